<!-- @component How a game ended. It lies beside the web of cards, not over it. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import { type Game, isNoUndoWin, scoreOf } from '@spinneret/engine';
  import { traitsOf } from '@spinneret/protocol/constants';
  import type { Snippet } from 'svelte';
  import { formatDuration, formatNumber, t } from '../../i18n/index.ts';
  import type { Dealer } from '../dealer/dealer.ts';
  import { movesMade } from './moves.ts';

  interface Props {
    game: Game;
    dealer: Dealer;
    /** By the player's own clock. */
    elapsed?: number;
    heading?: string;
    children: Snippet;
  }

  const { game, dealer, elapsed, heading, children }: Props = $props();
  /** The two clocks differ by less than this when the game was never paused. */
  const NOTICEABLE = 5000;

  const traits = $derived($dealer.details && traitsOf($dealer.details));
  const won = $derived(game.status === 'won');
  const title = $derived(
    won
      ? t('play.result.won')
      : $dealer.details?.status === 'expired'
        ? t('play.result.expired')
        : t('play.result.resigned'),
  );
  const duration = $derived($dealer.details?.duration ?? 0);
  // The server times an action when it arrives, so its clock counts pauses and is wrong about play offline.
  const differs = $derived(elapsed !== undefined && ($dealer.pending > 0 || Math.abs(duration - elapsed) > NOTICEABLE));
  let frame = $state<DOMRectReadOnly>();
  const wide = $derived(frame && frame.width > 1.2 * frame.height);
</script>

<div class={['frame', { wide }]} bind:contentRect={frame}>
  <section class={['result panel stack', { won }]} aria-labelledby="result-title">
    <div>
      <h2 id="result-title" tabindex="-1" {@attach (node) => node.focus({ preventScroll: true })}>
        {heading ?? title}
      </h2>
      {#if isNoUndoWin(game)}<p class="award"><Award size="1.2em" aria-hidden="true" />{t('ui.noUndoWin')}</p>{/if}
    </div>
    <dl>
      <div>
        <dt>{t('play.score')}</dt>
        <dd>{formatNumber(scoreOf(game))}</dd>
      </div>
      {#if traits?.playedHere}<div>
          <dt>{t('play.time')}</dt>
          <dd>{formatDuration(differs ? (elapsed ?? 0) : duration)}</dd>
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
    {#if $dealer.pending > 0}
      <p class="small muted">{t('play.result.saving')}</p>
    {:else if differs && $dealer.details?.ranked}
      <p class="small muted">{t('play.result.rankedTime', { time: formatDuration(duration) })}</p>
    {/if}
    {@render children()}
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

  .wide .result {
    place-self: center end;
    width: min(26rem, 42%);
    margin-right: max(0px, (42% - 26rem) * 0.7);
  }

  h2 {
    font-size: var(--text-xl);
    outline: none;
  }

  .award {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    color: var(--gold);
    font-size: var(--text-s);
    font-weight: 600;
  }

  dl {
    display: flex;
    justify-content: space-around;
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

  @keyframes rise {
    from {
      opacity: 0;
      pointer-events: none;
      transform: translateY(1.5rem);
    }
  }
</style>
