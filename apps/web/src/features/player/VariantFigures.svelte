<!-- @component A player's figures at one game. -->
<script lang="ts">
  import type { VariantStatistics } from '@spinneret/protocol';
  import { formatDuration, formatNumber, formatPercent, t, variantName } from '../../i18n/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import { formatDate } from '../../ui/dates.ts';
  import LineChart from '../../ui/LineChart.svelte';
  import Tiles from './Tiles.svelte';
  import { type Trend, trendOf, winRate } from './trend.ts';

  const { figures }: { figures: VariantStatistics } = $props();
  const TRENDS = [
    { value: 'rate', label: t('player.figure.winRate') },
    { value: 'score', label: t('player.figure.bestScore') },
    { value: 'wins', label: t('player.figure.wins') },
  ] as const;
  const MOST_DOTS = 30;

  let trend = $state<Trend>('rate');
  const name = $derived(TRENDS.find(({ value }) => value === trend)?.label ?? '');
  const points = $derived(trendOf(figures.days, trend));
  const ofWins = $derived({
    noUndoWins: figures.noUndoWins,
    noUndoRate: winRate(figures.noUndoWins, figures.played),
    bestScore: figures.bestScore ?? '–',
    bestTime: figures.bestTime === null ? '–' : formatDuration(figures.bestTime),
    winStreak: figures.winStreak.current,
    bestStreak: figures.winStreak.best,
  });
  const formatY = (value: number): string => (trend === 'rate' ? formatPercent(value / 100) : formatNumber(value));
  const formatX = (time: number): string => formatDate(new Date(time).toISOString(), 'short');
  const summary = $derived.by(() => {
    const [[began, first] = [0, 0], [ended, last] = [0, 0]] = [points[0], points.at(-1)];
    const ends = { first: formatY(first), began: formatX(began), last: formatY(last), ended: formatX(ended) };
    return t('player.chart.label', { name, ...ends });
  });
</script>

<section class="panel stack">
  <h2>{variantName(figures.variant)}</h2>
  <Tiles
    across={3}
    figures={{
      played: figures.played,
      won: figures.won,
      winRate: winRate(figures.won, figures.played),
      ...(figures.won > 0 && ofWins),
    }}
  />
  {#if figures.days.length > 1}
    <Choice label={t('player.chart')} hideLabel options={TRENDS} bind:value={trend} />
    {#if points.length > 0}
      <LineChart
        label={summary}
        series={[{ name, points }]}
        include={{ rate: [0, 100], wins: [0], score: [] }[trend]}
        dots={points.length <= MOST_DOTS}
        {formatX}
        {formatY}
      />
    {:else}
      <p class="small muted">{t('player.chart.noWin')}</p>
    {/if}
  {:else}
    <p class="small muted">{t('player.chart.oneDay')}</p>
  {/if}
</section>
