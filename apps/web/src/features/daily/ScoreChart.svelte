<!-- @component How a daily's ranked games scored, with the player's own band marked. -->
<script lang="ts">
  import type { ReplyOf } from '@spinneret/protocol';
  import { formatNumber, t } from '../../i18n/index.ts';

  const { step, bands, own }: ReplyOf<'GET /dailies/:date/:variant/scores'> & { own?: number } = $props();
  /** With fewer, a lone bar would fill the chart. */
  const FEWEST_BARS = 9;
  const MOST_BARS = 60;

  const bars = $derived.by(() => {
    const [low, high] = [bands[0]?.from ?? 0, bands.at(-1)?.from ?? 0];
    // A score has no floor, so the first bar takes in any that lie far below the rest.
    const needed = Math.min(MOST_BARS, (high - low) / step + 1);
    const length = Math.max(FEWEST_BARS, needed);
    const last = high + Math.floor((length - needed) / 2) * step;
    return Array.from({ length }, (_, index) => {
      const from = last - (length - 1 - index) * step;
      const holds = (score: number): boolean => (score >= from || index === 0) && score < from + step;
      const held = bands.filter((band) => holds(band.from));
      const sum = (key: 'games' | 'wins'): number => held.reduce((total, band) => total + band[key], 0);
      return { from, games: sum('games'), wins: sum('wins'), mine: own !== undefined && holds(own) };
    });
  });
  const tallest = $derived(Math.max(1, ...bars.map(({ games }) => games)));
  const spoken = $derived(bars.filter(({ games }) => games).map(describe));

  function describe({ from, games, wins, mine }: (typeof bars)[number]): string {
    return t(mine ? 'daily.chart.ownBand' : 'daily.chart.band', { from, to: from + step - 1, games, wins });
  }
</script>

<figure>
  <div class="bars" role="img" aria-label={t('daily.chart.label', { bands: spoken.join(' ') })}>
    {#each bars as bar (bar.from)}
      <div class={['bar', { mine: bar.mine }]} style:height="{(100 * bar.games) / tallest}%" title={describe(bar)}>
        {#if bar.mine}<b class="whole">{t('daily.chart.you')}</b>{/if}
        <span class="rest" style:flex-grow={bar.games - bar.wins}></span>
        <span class="wins" style:flex-grow={bar.wins}></span>
      </div>
    {/each}
  </div>
  <figcaption class="muted">
    <span>{formatNumber(bars[0]?.from ?? 0)}</span>
    <span><i class="wins"></i> {t('daily.legend.won')} <i class="rest"></i> {t('daily.chart.notWon')}</span>
    <span>{formatNumber((bars.at(-1)?.from ?? 0) + step)}</span>
  </figcaption>
</figure>

<style>
  .bars {
    display: flex;
    align-items: end;
    gap: 2px;
    height: 8.5rem;
    padding-top: 1.75rem;
    border-bottom: 1px solid var(--line-strong);
  }

  .bar {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  .bar > span:first-of-type {
    border-radius: 3px 3px 0 0;
  }

  .wins {
    background: var(--accent);
  }

  .rest {
    background: var(--line-strong);
  }

  .mine {
    min-height: 4px;
    box-shadow: 0 0 0 2px var(--highlight-strong);
  }

  b {
    position: absolute;
    bottom: calc(100% + 5px);
    left: 50%;
    padding: 0 var(--space-2);
    border-radius: 1em;
    background: var(--highlight);
    color: var(--on-highlight);
    font-size: var(--text-xs);
    transform: translate(-50%);
  }

  figcaption {
    display: flex;
    justify-content: space-between;
    margin-top: var(--space-1);
    font-size: var(--text-xs);
  }

  i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-left: var(--space-2);
  }
</style>
