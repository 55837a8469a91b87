<!-- @component The player's own mistakes, one after another. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import type { Exercise } from '@spinneret/protocol';
  import { untrack } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import ExerciseTable from './ExerciseTable.svelte';

  /** The server reviews games only while somebody asks. */
  const POLL = 2000;

  /** It stays on the table until the player asks for the next, whatever else the server finds meanwhile. */
  let exercise = $state.raw<Exercise | null>(null);

  const next = new LiveQuery(() => api('GET /me/exercises/next'), {
    nextIn: ({ pending }) => (pending > 0 && !exercise ? POLL : undefined),
  });

  async function showNext(): Promise<void> {
    const { exercise: following } = await api('GET /me/exercises/next');
    if (!following) next.reload();
    exercise = following;
  }

  $effect(() => {
    const found = next.value?.exercise ?? null;
    untrack(() => (exercise ??= found));
  });
</script>

{#if exercise}
  {#key exercise}<ExerciseTable {exercise} onnext={showNext} />{/key}
{:else}
  <Page title={t('learn.mistakes')} width="narrow">
    {#if next.value?.pending}
      <Loading label={t('exercise.searching')} />
    {:else if next.value}
      {const { returning } = $derived(next.value)}
      <Empty
        icon={CircleCheck}
        title={t('exercise.none')}
        text={returning > 0 ? t('exercise.returning', { returning }) : t('exercise.none.text')}
      >
        <Button kind="primary" href="/">{t('ui.playAGame')}</Button>
        <Button href="/puzzles">{t('learn.puzzles')}</Button>
      </Empty>
    {:else if next.error}
      <Failure error={next.error} retry={next.reload} />
    {:else}
      <Loading />
    {/if}
  </Page>
{/if}
