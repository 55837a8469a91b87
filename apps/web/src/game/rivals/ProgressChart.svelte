<script lang="ts">
  import type { Progress } from '@spinneret/engine';
  import { formatDuration, formatNumber, formatPercent, t } from '../../i18n/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import LineChart from '../../ui/LineChart.svelte';
  import { percentDone } from './rival.ts';
  import { type Moment, stepsOf } from './timeline.ts';

  interface Props {
    lines: readonly { name: string; timeline: readonly Moment[] }[];
    allSets: number;
  }

  const { lines, allSets }: Props = $props();
  const OPTIONS = (['progress', 'sets', 'score'] as const).map((value) => ({
    value,
    label: t(`rival.chart.${value}`),
  }));

  let chosen = $state<(typeof OPTIONS)[number]['value']>('progress');
  const { measure, include } = $derived(
    {
      progress: { measure: (progress: Progress) => percentDone(progress, allSets), include: [0, 10] },
      sets: { measure: ({ sets }: Progress) => sets, include: [0, allSets] },
      score: { measure: ({ score }: Progress) => score, include: [] },
    }[chosen],
  );
  const series = $derived(lines.map(({ name, timeline }) => ({ name, points: stepsOf(timeline, measure) })));
  const endings = $derived(
    series.map(({ name, points }) => {
      const [at, value] = points.at(-1) ?? [0, 0];
      return t('rival.chart.ending', { name, value: formatY(value), time: formatDuration(at) });
    }),
  );

  function formatY(value: number): string {
    return chosen === 'progress' ? formatPercent(value / 100) : formatNumber(value);
  }
</script>

<Choice label={t('rival.chart.show')} hideLabel options={OPTIONS} bind:value={chosen} />
<LineChart
  label={t(`rival.chart.label.${chosen}`, { endings: endings.join(' ') })}
  {series}
  {include}
  formatX={formatDuration}
  {formatY}
  stepped
/>
{#if chosen === 'progress'}<p class="small muted">{t('rival.chart.note')}</p>{/if}
