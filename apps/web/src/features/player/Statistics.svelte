<!-- @component A player's record at one game. -->
<script lang="ts">
  import type { VariantStatistics } from '@spinneret/protocol';
  import { formatDuration, variantName } from '../../i18n/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import { formatDate } from '../../ui/dates.ts';
  import LineChart from '../../ui/LineChart.svelte';
  import Tiles from './Tiles.svelte';
  import { type Trend, trendOf, winRate } from './trend.ts';

  const { record }: { record: VariantStatistics } = $props();
  const TRENDS = [
    { value: 'rate', label: 'Win rate' },
    { value: 'score', label: 'Best score' },
    { value: 'wins', label: 'Wins' },
  ] as const;
  const MOST_DOTS = 30;

  let trend = $state<Trend>('rate');
  const name = $derived(TRENDS.find(({ value }) => value === trend)?.label ?? '');
  const points = $derived(trendOf(record.days, trend));
  const formatY = (value: number): string => (trend === 'rate' ? `${value}%` : String(value));
  const formatX = (time: number): string => formatDate(new Date(time).toISOString(), 'short');
  const ends = $derived(
    points
      .filter((_, index) => index === 0 || index === points.length - 1)
      .map(([time, value]) => `${formatY(value)} on ${formatX(time)}`),
  );
</script>

<section class="panel stack">
  <h2>{variantName(record.variant)}</h2>
  <Tiles
    figures={{
      Played: record.played,
      Won: record.won,
      'Win rate': winRate(record.won, record.played),
      'No-undo wins': record.noUndoWins,
      'Best score': String(record.bestScore ?? '–'),
      'Best time': record.bestTime === null ? '–' : formatDuration(record.bestTime),
      'Win streak': record.winStreak.current,
      'Best streak': record.winStreak.best,
    }}
  />
  {#if record.days.length > 1}
    <Choice label="Chart" hideLabel options={TRENDS} bind:value={trend} />
    {#if points.length > 0}
      <LineChart
        label="{name} over time: {ends.join(', to ')}"
        series={[{ name, points }]}
        include={{ rate: [0, 100], wins: [0], score: [] }[trend]}
        dots={points.length <= MOST_DOTS}
        {formatX}
        {formatY}
      />
    {:else}
      <p class="small muted">The first win will start this line.</p>
    {/if}
  {:else}
    <p class="small muted">A chart over time begins on the second day of play.</p>
  {/if}
</section>
