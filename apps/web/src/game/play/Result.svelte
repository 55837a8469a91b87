<!-- @component How a game ended. It lies beside the web of cards, not over it. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { type Game, isNoUndoWin, scoreOf } from '@spinneret/engine';
  import { traitsOf } from '@spinneret/protocol/constants';
  import type { Snippet } from 'svelte';
  import { formatDuration, formatNumber, t } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { isWide } from '../../table/geometry.ts';
  import type { Dealer } from '../dealer/dealer.ts';
  import { describeAchievement } from './achievements.ts';
  import { movesMade } from './moves.ts';
  import NextStep from './NextStep.svelte';

  interface Props {
    game: Game;
    dealer: Dealer;
    /** The game's time, as its history and the boards give it. Absent until it is saved, and for practice. */
    time?: number;
    /** What the clock on the table read. */
    ownClock?: number;
    heading?: string;
    coachScore?: Snippet;
    children: Snippet;
  }

  const { game, dealer, time, ownClock, heading, coachScore, children }: Props = $props();
  /** The two clocks differ by less than this when the game was never paused. */
  const NOTICEABLE = 5000;

  let width = $state(0);
  let height = $state(0);

  const traits = $derived($dealer.details && traitsOf($dealer.details));
  const won = $derived(game.status === 'won');
  const title = $derived(
    won
      ? t('play.result.won')
      : $dealer.details?.status === 'expired'
        ? t('play.result.expired')
        : t('play.result.resigned'),
  );
  // The dealer times an action when it arrives, so its clock counts pauses and any wait for a connection.
  const differs = $derived(time !== undefined && ownClock !== undefined && Math.abs(time - ownClock) > NOTICEABLE);
  const shownTime = $derived(time ?? ownClock);
  const hints = $derived($dealer.details?.hints);
  const savedWin = $derived($dealer.details?.status === 'won' && traits?.playedHere ? $dealer.details.id : undefined);
  const achievements = new LiveQuery(async () => (savedWin ? dealer.achievements() : undefined));
  const achievement = $derived(achievements.value && describeAchievement(achievements.value));
  // A game played against others has more to say already.
  const nextStep = $derived(traits?.compared || traits?.dailyResult ? null : achievements.value?.nextStep);
  const coached = $derived($dealer.details?.mayHaveRecord && traits?.playedHere && !traits.contest && game.plays > 0);
</script>

<div class={['frame', { beside: isWide({ width, height }) }]} bind:clientWidth={width} bind:clientHeight={height}>
  <section class={['result panel stack', { won }]} aria-labelledby="result-title">
    <div>
      <h2 id="result-title" tabindex="-1" {@attach (node) => node.focus({ preventScroll: true })}>
        {heading ?? title}
      </h2>
      <div aria-live="polite">
        {#if achievement}<p class="award"><Sparkles size="1.2em" aria-hidden="true" />{achievement}</p>{/if}
      </div>
      {#if isNoUndoWin(game)}
        <p class={['award', { hinted: hints }]}>
          <Award size="1.2em" aria-hidden="true" />{hints ? t('mark.noUndoWinHinted', { hints }) : t('ui.noUndoWin')}
        </p>
      {/if}
    </div>
    <dl>
      <div>
        <dt>{t('play.score')}</dt>
        <dd>{formatNumber(scoreOf(game))}</dd>
      </div>
      {#if traits?.playedHere}<div>
          <dt>{t(time === undefined && ownClock !== undefined ? 'play.result.clock' : 'play.time')}</dt>
          <dd>{shownTime === undefined ? '…' : formatDuration(shownTime)}</dd>
        </div>{/if}
      <div>
        <dt>{t('play.result.moves')}</dt>
        <dd>{formatNumber(movesMade(game))}</dd>
      </div>
      <div>
        <dt>{t('play.result.undos')}</dt>
        <dd>{formatNumber(game.undos)}</dd>
      </div>
    </dl>
    {#if coached}{@render coachScore?.()}{/if}
    {#if $dealer.pending > 0}
      <p class="small muted">{t('play.result.saving')}</p>
    {:else if differs}
      <p class="small muted">{t('play.result.ownClock', { time: formatDuration(ownClock ?? 0) })}</p>
    {:else if won && traits?.contest}
      <p class="small muted">{t('play.result.raceTime')}</p>
    {/if}
    {#if nextStep}<NextStep {dealer} {...nextStep} />{/if}
    {@render children()}
    {#if !traits?.contest && $dealer.pending === 0}
      {#await import('../../ui/WaitingLine.svelte') then { default: WaitingLine }}
        <WaitingLine />
      {:catch}
        <!-- The badge says it too. -->
      {/await}
    {/if}
  </section>
</div>

<style>
  .frame {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: end center;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--space-3);
    overflow: var(--clip);
    pointer-events: none;
  }

  .result {
    gap: var(--space-3);
    width: min(26rem, 100%);
    max-height: 100%;
    overflow-y: auto;
    text-align: center;
    box-shadow: 0 12px 40px #0007;
    pointer-events: auto;
  }

  .won {
    animation: rise 500ms 900ms ease-out backwards;
  }

  .beside .result {
    place-self: center end;
    width: min(26rem, 46%);
    margin-right: max(0px, (42% - 26rem) * 0.7);
  }

  h2 {
    font-size: var(--text-xl);
    outline: none;
  }

  .award :global(svg) {
    margin-right: var(--space-1);
    vertical-align: -0.25em;
  }

  .award {
    color: var(--gold);
    font-size: var(--text-s);
    font-weight: 600;
  }

  .award :global(svg) {
    flex: none;
  }

  .hinted {
    color: var(--muted);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: var(--space-1) var(--space-3);
  }

  dt {
    color: var(--muted);
    font-size: var(--text-xs);
  }

  dd {
    font: 600 var(--text-l) var(--font-display);
  }

  .result :global(.row) {
    justify-content: center;
  }

  .result :global(.row > .button) {
    flex-grow: 1;
  }

  /* A phone on its side gives up part of the web, so that the buttons show without scrolling. */
  @media (max-height: 32rem) {
    .frame {
      padding: var(--space-1);
    }

    .beside .result {
      gap: var(--space-2);
      width: min(26rem, 72%);
      padding: var(--space-2) var(--space-3);
    }

    .result :global(.row > .button) {
      flex: 1 1 0;
      min-width: min-content;
      padding-inline: var(--space-2);
    }

    .result p {
      line-height: 1.25;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      pointer-events: none;
      transform: translateY(1.5rem);
    }
  }
</style>
