<!-- @component One lesson, a sentence at a time. Mount it afresh for each. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { untrack } from 'svelte';
  import { PositionDealer } from '../../game/position/position-dealer.svelte.ts';
  import PositionTable from '../../game/position/PositionTable.svelte';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { setUp, standingAfter } from './following.ts';
  import { LESSONS, type Lesson } from './lessons.ts';

  const { lesson }: { lesson: Lesson } = $props();
  const { start, reveal } = untrack(() => setUp(lesson));
  const dealer = new PositionDealer(start, { reveal });

  const number = $derived(LESSONS.indexOf(lesson) + 1);
  const next = $derived(LESSONS[number]);
  const standing = $derived(standingAfter(lesson, dealer.line));

  function takeBack(undos: number): void {
    for (let undone = 0; undone < undos; undone++) dealer.act({ kind: 'undo' });
  }

  $effect(() => {
    if (standing.kind !== 'finished') return;
    settings[lesson.learnt] = true;
    // The table's own guide would only say it all again.
    if (!next) settings.guided = true;
  });
</script>

<PositionTable
  {dealer}
  title={t(lesson.title)}
  open={standing.kind !== 'finished'}
  highlight={standing.kind === 'step' ? standing.play : null}
>
  {#snippet status()}<span class="small">{t('learn.number', { number, of: LESSONS.length })}</span>{/snippet}
  {#snippet words()}
    {#if standing.kind === 'finished'}
      <p><span class="tick"><CircleCheck size="1.2em" aria-label={t('learn.finished')} /></span> {t(lesson.moral)}</p>
    {:else if standing.kind === 'step'}
      {const { step, play } = $derived(standing)}
      {const holds = $derived(play.kind === 'move' && dealer.hand.selection?.column === play.from)}
      <p>{t((holds && step.held) || step.say)}</p>
    {:else}
      <p>{t('learn.astray')}</p>
    {/if}
  {/snippet}

  {#if standing.kind === 'astray'}
    {const undos = $derived(standing.undos)}
    <Button kind="primary" onclick={() => takeBack(undos)}>{t('learn.takeBack')}</Button>
  {:else if standing.kind === 'finished'}
    <Button kind="primary" href="/learn/{next?.id ?? 'easy-game'}">
      {t(next ? 'learn.next' : 'learn.play')}
    </Button>
  {/if}
</PositionTable>

<style>
  .tick :global(svg) {
    display: inline;
    color: var(--highlight);
    vertical-align: -0.25em;
  }
</style>
