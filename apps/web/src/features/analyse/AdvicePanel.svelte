<!-- @component What is known of the table on show, the next move of the plan, and the way to other plans. -->
<script lang="ts">
  import type { Game, Play } from '@spinneret/engine';
  import type { Snippet } from 'svelte';
  import { describePlay, explain, formatChance } from '../../game/coach/advice.ts';
  import PlanSteps from '../../game/coach/PlanSteps.svelte';
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import type { Adviser } from './adviser.svelte.ts';

  interface Props {
    game: Game;
    adviser: Adviser;
    onplay: (play: Play) => void;
    oncompare: () => void;
    /** More buttons. */
    children: Snippet;
  }

  const { game, adviser, onplay, oncompare, children }: Props = $props();

  const { advice, plan, hints } = $derived(adviser);
  const answer = $derived(advice.kind === 'answer' ? advice : undefined);
  const verdict = $derived(answer?.analysis.kind);
  const won = $derived(game.status === 'won');
  const thinking = $derived(advice.kind === 'thinking' && !won);
</script>

<div class="advice">
  <div class="words" role="status" aria-busy={thinking}>
    {#if won}
      <p class="move">{t('analyse.won')}</p>
    {:else if advice.kind === 'thinking'}
      <p>{t('coach.thinking')}</p>
    {:else if advice.kind === 'failed'}
      <p>{advice.message}</p>
    {:else if advice.kind === 'withheld'}
      <p>{t(advice.own.hintsAllowed ? 'analyse.own.ask' : 'analyse.own.refused')}</p>
    {:else if verdict === 'lost' || verdict === 'deadEnd'}
      <p class="move">{t('analyse.lost')}</p>
      <p>{t(verdict === 'lost' ? 'analyse.lost.proof' : 'coach.deadEnd')}</p>
    {:else}
      {#if verdict === 'undecided'}
        <p>{t('analyse.undecided')}</p>
      {:else if plan?.hint}
        <p class="verdict">{t('coach.chance', { chance: formatChance(plan.hint.chance) })}</p>
      {:else if plan}
        <p class="verdict">{t('analyse.winnable')}</p>
      {/if}
      {#if plan}
        <p class="move">{describePlay(game, plan.play)}</p>
        <p>
          {plan.hint ? explain(plan.hint) : t('analyse.winnable.move', { move: plan.made + 1, moves: plan.length })}
        </p>
        {#if plan.hint}<PlanSteps steps={plan.hint.steps} made={plan.made} />{/if}
      {:else}
        <p>{t('coach.noHint')}</p>
      {/if}
    {/if}
  </div>
  <div class="buttons">
    {@render children()}
    {#if verdict === 'undecided' && !answer?.searchedLong}
      <Button onclick={() => adviser.ask('long')}>{t('analyse.searchLonger')}</Button>
    {/if}
    {#if hints.length > 1 && plan?.made === 0}
      <Button onclick={oncompare}>{t('analyse.otherPlans')}</Button>
    {/if}
    {#if won}
      <Button kind="primary" href="/analyse">{t('analyse.another')}</Button>
    {:else if advice.kind === 'failed'}
      <Button kind="primary" onclick={() => adviser.ask()}>{t('ui.tryAgain')}</Button>
    {:else if advice.kind === 'withheld' && advice.own.hintsAllowed}
      <Button kind="primary" onclick={() => adviser.agree()}>{t('analyse.own.agree')}</Button>
    {:else if plan || thinking}
      <!-- It stays while the next plan is worked out, and so keeps the focus. -->
      <Button kind="primary" data-single-tap aria-disabled={!plan} onclick={() => plan && onplay(plan.play)}>
        {t('analyse.makeMove')}
      </Button>
    {/if}
  </div>
</div>

<style>
  .advice {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: var(--space-1);
    font-size: var(--text-s);
    line-height: 1.25;
  }

  /* It has room for the most that it usually holds, so that the cards stay still. */
  .words {
    flex: 1 0 auto;
    min-height: 6.6rem;
    padding: var(--space-1) var(--space-2) 0;
  }

  .verdict {
    color: var(--highlight);
    font-weight: 600;
  }

  .move {
    font-size: 1.125rem;
    font-weight: 600;
  }

  .move::first-letter {
    text-transform: uppercase;
  }

  .buttons {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: var(--space-1);
    min-height: var(--target);
    background: var(--bar);
  }

  .buttons :global(.button) {
    flex: 1 1 0;
    padding: 0 var(--space-2);
    line-height: 1.1;
  }

  /* It keeps its place under the thumb, whatever comes and goes beside it. */
  .buttons :global(.primary) {
    flex: 0 0 max(46%, 9rem);
    font-size: var(--text-m);
  }

  .buttons :global([aria-disabled='true']) {
    opacity: 0.5;
  }

  @media (max-height: 32rem) and (orientation: landscape) {
    .buttons :global(.primary) {
      flex-basis: 100%;
    }
  }

  @media (min-width: 62rem) and (min-height: 32.01rem) {
    .advice {
      flex-grow: 0;
      font-size: var(--text-m);
      line-height: 1.4;
    }

    .words {
      min-height: 11rem;
    }
  }
</style>
