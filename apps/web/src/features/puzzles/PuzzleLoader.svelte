<!-- @component A puzzle's table, or the page that waits for it. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import type { LiveQuery } from '../../platform/live-query.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import type { Posed } from './posed.ts';
  import PuzzleTable from './PuzzleTable.svelte';

  interface Props {
    query: LiveQuery<Posed>;
    /** A daily puzzle's. */
    link?: string;
    onnext: () => unknown;
  }

  const { query, link, onnext }: Props = $props();
</script>

{#if query.value && !query.error}
  {#key query.value}<PuzzleTable puzzle={query.value} {link} {onnext} />{/key}
{:else}
  <Page title={t(link ? 'puzzle.daily' : 'puzzle.title')}>
    {#if query.error}
      <Failure error={query.error} retry={query.reload}>
        {#if link}<Button href="/puzzles">{t('puzzle.more')}</Button>{/if}
      </Failure>
    {:else}
      <Loading />
    {/if}
  </Page>
{/if}
