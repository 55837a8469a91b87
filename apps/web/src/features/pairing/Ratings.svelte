<!-- @component A player's rating at each game, with its graph. Someone who has played no match has nothing here. -->
<script lang="ts">
  import { ofKnownGames } from '@spinneret/engine';
  import { formatNumber, t, variantName } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Failure from '../../ui/Failure.svelte';
  import LineChart from '../../ui/LineChart.svelte';

  const { id }: { id: string } = $props();
  const query = new LiveQuery(() => api('GET /players/:id/ratings', { params: { id } }));
  const ratings = $derived(ofKnownGames(query.value?.ratings ?? []));
</script>

{#if ratings.length > 0 || query.error}
  <section class="panel stack" aria-label={t('pairing.ratings')}>
    <h2>{t('pairing.ratings')}</h2>
    {#if query.error}<Failure error={query.error} retry={query.reload} />{/if}
    {#each ratings as { variant, rating, provisional, matches, history } (variant)}
      {const game = $derived(variantName(variant))}
      {const first = $derived(history[0]?.before ?? rating)}
      {const points = $derived(
        [first, ...history.map(({ after }) => after)].map((y, x) => [matches - history.length + x, y] as const),
      )}
      <div>
        <p class="row">
          <a href="/leaderboards?game={variant}&period=ratings">{game}</a>
          <strong>{formatNumber(rating)}</strong>
          {#if provisional}<span class="small muted">{t('pairing.provisional')}</span>{/if}
        </p>
        <p class="small muted">{t('pairing.rating.matches', { matches })}</p>
        <LineChart
          label={t('pairing.rating.graph', { game, first, last: rating })}
          series={[{ name: game, points }]}
          formatX={(match) => t('pairing.rating.match', { match })}
        />
      </div>
    {/each}
  </section>
{/if}
