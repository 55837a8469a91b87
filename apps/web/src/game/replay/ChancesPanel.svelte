<!-- @component The fair review at the move on show: the graph, and the mistake if one was made here. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { describePlay } from '../coach/advice.ts';
  import ChanceGraph from './ChanceGraph.svelte';
  import { describeChance, describeCost, describeFindings, nameMistake } from './review-words.ts';
  import Panel from './Panel.svelte';
  import type { Study } from './study.svelte.ts';

  interface Props {
    study: Study;
    /** Whether the deal is no longer secret. */
    reviewable: boolean;
    /** Opens the summary, unless that is on show already. */
    onsummary?: () => void;
  }

  const { study, reviewable, onsummary }: Props = $props();
  const { played, mistake, nextMistake } = $derived(study);
  const { findings, failure } = $derived(study.analysis.fair);
</script>

<Panel playback={played}>
  {#snippet figure()}
    {#if findings}<b data-testid="chance">{describeChance(findings, played.index)}</b>{/if}
  {/snippet}
  {#snippet slider()}<ChanceGraph playback={played} review={findings} />{/snippet}

  {#snippet words()}
    {#if !reviewable || failure}
      <p>{failure ?? t('replay.secret')}</p>
    {:else if mistake}
      {const [first] = $derived(mistake.played)}
      <p><b class="mistake">{nameMistake(mistake)}</b></p>
      {#if first}
        <p>{t('replay.played', { play: describePlay(played.game, first), more: mistake.played.length - 1 })}</p>
      {/if}
      <p>{describeCost(mistake)}</p>
    {:else}
      <p><b>{describeFindings(findings)}</b></p>
      <p class="legend muted" aria-hidden="true">
        <span class="choices">{t('replay.choices')}</span><span class="luck">{t('replay.luck')}</span>
      </p>
    {/if}
  {/snippet}

  {#if failure}
    <Button onclick={() => study.analysis.fair.start()}>{t('ui.tryAgain')}</Button>
  {:else if reviewable}
    {#if mistake}
      {#if mistake.kind === 'resigned'}
        <Button kind="primary" onclick={() => study.playFromHere()}>{t('replay.try.playOn')}</Button>
      {:else}
        <Button kind="primary" onclick={() => study.tryAgain(mistake)}>{t('replay.try')}</Button>
      {/if}
      <Button onclick={() => study.showBetter(mistake)}>{t('replay.showBetter')}</Button>
    {:else}
      {#if onsummary}<Button onclick={onsummary}>{t('replay.summary')}</Button>{/if}
      {#if played.game.status === 'playing'}
        <Button onclick={() => study.playFromHere()}>{t('replay.playFrom')}</Button>
      {/if}
    {/if}
    {#if nextMistake}
      <Button kind={mistake ? 'secondary' : 'primary'} data-single-tap onclick={() => study.goTo(nextMistake)}>
        {t(played.index === 0 && !mistake ? 'replay.firstMistake' : 'replay.nextMistake')}
      </Button>
    {/if}
  {/if}
</Panel>

<style>
  .mistake {
    color: var(--lost);
  }

  .legend {
    margin-top: var(--space-1);
  }

  .legend span {
    display: inline-block;
    margin-inline-end: var(--space-3);
  }

  .legend span::before {
    display: inline-block;
    margin-inline-end: 0.4em;
    vertical-align: middle;
    content: '';
  }

  .choices::before {
    height: 0.9em;
    border-left: 4px solid var(--lost);
  }

  .luck::before {
    width: 1.1em;
    border-top: 2px solid var(--luck);
    transform: rotate(-25deg);
  }
</style>
