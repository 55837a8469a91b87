<!-- @component What a line that was not played is: a win, or the better plan at a mistake. -->
<script lang="ts">
  import { scoreOf } from '@spinneret/engine';
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { formatChance } from '../coach/advice.ts';
  import PlanSteps from '../coach/PlanSteps.svelte';
  import { describeBetter } from './review-words.ts';
  import Panel from './Panel.svelte';
  import type { Line, Study } from './study.svelte.ts';
  import Timeline from './Timeline.svelte';

  const { study, line }: { study: Study; line: Line } = $props();
  const { playback } = $derived(line);
  const { nextMistake } = $derived(study);
</script>

<Panel {playback}>
  {#snippet figure()}
    {#if line.kind === 'better'}
      <b>{t('replay.chance', { chance: formatChance(line.mistake.chance) })}</b>
    {:else}
      <b data-testid="verdict">
        {t(playback.game.status === 'won' ? 'replay.verdict.won' : 'replay.verdict.winnable')}
      </b>
    {/if}
  {/snippet}
  {#snippet slider()}<Timeline {playback} />{/snippet}
  {#snippet words()}
    {#if line.kind === 'better'}
      <p>{describeBetter(line.mistake)}</p>
      <PlanSteps steps={line.mistake.steps} made={playback.index} />
    {:else}
      {const score = $derived(scoreOf(playback.games.at(-1) ?? playback.game))}
      <p>{t(`replay.line.${line.kind}`, { from: study.played.index, moves: playback.last, score })}</p>
    {/if}
  {/snippet}

  <Button onclick={() => study.backToGame()}>{t('replay.backToGame')}</Button>
  {#if line.kind === 'better' && nextMistake}
    <Button kind="primary" onclick={() => study.goTo(nextMistake)}>{t('replay.nextMistake')}</Button>
  {/if}
</Panel>

<style>
  [data-testid='verdict'] {
    color: var(--winnable);
    text-transform: capitalize;
  }
</style>
