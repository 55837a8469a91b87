<!-- @component How well a player chooses, game by game, and the kind of mistake that they make most. -->
<script lang="ts">
  import { formatDate, formatPercent, t } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import LineChart from '../../ui/LineChart.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Tiles from './Tiles.svelte';

  const { id }: { id: string } = $props();
  /** The server reviews games only while somebody asks. */
  const POLL = 3000;
  const MOST_DOTS = 30;

  const accuracy = new LiveQuery(() => api('GET /players/:id/accuracy', { params: { id } }), {
    nextIn: ({ pending }) => (pending > 0 ? POLL : undefined),
  });
  const games = $derived(accuracy.value?.games ?? []);
  const percent = (figure: number): string => formatPercent(figure / 100);
  // Games are spaced evenly, since those of one evening would otherwise lie on top of each other.
  const dateOf = (order: number): string => formatDate(games[order]?.endedAt ?? 0, { dateStyle: 'medium' });
</script>

<section class="panel stack" aria-label={t('player.accuracy')}>
  <h2>{t('player.accuracy')}</h2>
  {#if accuracy.value}
    {const { average, mistakes, pending } = $derived(accuracy.value)}
    {const [first, latest, commonest] = $derived([games[0], games.at(-1), mistakes[0]])}
    {#if first && latest && average !== null}
      <Tiles
        across={3}
        figures={{ average: percent(average), latest: percent(latest.accuracy), reviewed: games.length }}
      />
      {#if games.length > 1}
        <LineChart
          label={t('player.chart.label', {
            name: t('player.accuracy'),
            first: percent(first.accuracy),
            began: dateOf(0),
            last: percent(latest.accuracy),
            ended: dateOf(games.length - 1),
          })}
          series={[{ name: t('player.accuracy'), points: games.map((game, order) => [order, game.accuracy]) }]}
          include={[0, 100]}
          dots={games.length <= MOST_DOTS}
          formatX={dateOf}
          formatY={percent}
        />
      {/if}
      {#if commonest}
        <div class="lesson">
          <h3 class="small muted">{t('player.accuracy.commonest', { count: commonest.count })}</h3>
          <p><b>{t(`mistake.kind.${commonest.kind}`)}</b></p>
          <p>{t(`mistake.advice.${commonest.kind}`)}</p>
        </div>
        {#if session.me?.id === id}
          <Button kind="primary" href="/learn/mistakes">{t('player.accuracy.practise')}</Button>
        {/if}
      {/if}
      <Button href="/game/{latest.gameId}">{t('player.accuracy.latest')}</Button>
    {:else if pending === 0}
      <p>{t('player.accuracy.empty')}</p>
    {/if}
    <p class="small muted" role="status">
      {pending > 0 ? t('player.accuracy.pending', { pending }) : t('player.accuracy.about')}
    </p>
  {:else if accuracy.error}
    <Failure error={accuracy.error} retry={accuracy.reload} />
  {:else}
    <Loading />
  {/if}
</section>

<style>
  .lesson {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
  }

  h3 {
    font-size: var(--text-s);
    font-weight: 400;
  }
</style>
