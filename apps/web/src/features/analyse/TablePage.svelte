<!-- @component The table that a link holds. -->
<script lang="ts" module>
  import { needArea } from '../../i18n/index.ts';

  void needArea('notation');
</script>

<script lang="ts">
  import { type Game, type KnownTable, analysePath, parseTableCode } from '@spinneret/engine';
  import { messageOf, t } from '../../i18n/index.ts';
  import { navigate, route } from '../../platform/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Page from '../../ui/Page.svelte';
  import { formatEntry, formatProgress, parseEntry, parseProgress } from './address.ts';
  import Editor from './Editor.svelte';
  import { entryOf, goToHidden } from './entry.ts';
  import { corrected, tableOf } from './following.ts';
  import PlayAlong from './PlayAlong.svelte';

  const { variant, code }: { variant: string; code: string } = $props();

  const linked = $derived(parseTableCode(variant, code));
  const game = $derived(linked.ok ? parseProgress(route.hash, linked.value) : undefined);
  const entry = $derived(parseEntry(route.hash));

  function edit(now: Game, cards: 'showing' | 'hidden'): void {
    const draft = entryOf(tableOf(now));
    navigate(`#${formatProgress(now)}&${formatEntry(cards === 'hidden' ? goToHidden(draft, 0) : draft)}`);
  }

  function show(next: Game): void {
    navigate(`#${formatProgress(next)}`, { replace: true });
  }
</script>

{#key route.hash}
  {#if !linked.ok}
    <Page title={t('analyse.title')}>
      <Failure error={messageOf(linked)}>
        <Button kind="primary" href="/analyse">{t('analyse.another')}</Button>
      </Failure>
    </Page>
  {:else if !game}
    <Editor
      first={entry ?? entryOf(linked.value, linked.value.columns.length)}
      hashOf={formatEntry}
      ondone={(table: KnownTable) => navigate(analysePath(table), { replace: true })}
      oncancel={() => navigate('/analyse')}
    />
  {:else if entry?.table.variant === game.variant}
    <Editor
      first={entry}
      hashOf={(draft) => `${formatProgress(game)}&${formatEntry(draft)}`}
      ondone={(table) => show(corrected(game, table))}
      oncancel={() => show(game)}
    />
  {:else}
    <PlayAlong first={game} onedit={edit} />
  {/if}
{/key}
