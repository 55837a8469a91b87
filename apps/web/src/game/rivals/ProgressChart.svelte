<script lang="ts">
  import type { Progress } from '@spinneret/engine';
  import { formatDuration } from '../../i18n/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import LineChart from '../../ui/LineChart.svelte';
  import { percentDone } from './rival.ts';
  import { type Moment, stepsOf } from './timeline.ts';

  interface Props {
    lines: readonly { name: string; timeline: readonly Moment[] }[];
    allSets: number;
  }

  const { lines, allSets }: Props = $props();
  const OPTIONS = (['Progress', 'Sets', 'Score'] as const).map((name) => ({ value: name, label: name }));

  let chosen = $state<(typeof OPTIONS)[number]['value']>('Progress');
  const { measure, include, unit } = $derived(
    {
      Progress: { measure: (progress: Progress) => percentDone(progress, allSets), include: [0, 10], unit: '%' },
      Sets: { measure: ({ sets }: Progress) => sets, include: [0, allSets], unit: '' },
      Score: { measure: ({ score }: Progress) => score, include: [], unit: '' },
    }[chosen],
  );
  const series = $derived(lines.map(({ name, timeline }) => ({ name, points: stepsOf(timeline, measure) })));
  const endings = $derived(
    series.map(({ name, points }) => {
      const [at, value] = points.at(-1) ?? [0, 0];
      return `${name} ended on ${value}${unit} at ${formatDuration(at)}.`;
    }),
  );
</script>

<Choice label="Show" hideLabel options={OPTIONS} bind:value={chosen} />
<LineChart
  label="{chosen} over time. {endings.join(' ')}"
  {series}
  {include}
  formatX={formatDuration}
  formatY={(value) => `${value}${unit}`}
  stepped
/>
{#if chosen === 'Progress'}<p class="small muted">Progress counts the cards turned and the cards collected.</p>{/if}
