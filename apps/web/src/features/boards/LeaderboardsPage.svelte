<script lang="ts">
  import { VARIANTS, VARIANT_IDS } from '@spinneret/engine';
  import type { Measure } from '@spinneret/protocol';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { variantName } from '../../i18n/index.ts';
  import { route } from '../../platform/router.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Page from '../../ui/Page.svelte';
  import { today } from '../../ui/today.ts';
  import VariantPicker from '../../ui/VariantPicker.svelte';
  import PagedBoard from './PagedBoard.svelte';
  import { setQuery } from './query.ts';

  const PERIODS = [
    { value: 'daily', label: 'Today’s daily' },
    { value: 'week', label: 'This week' },
    { value: 'all', label: 'All time' },
  ] as const;
  const MEASURES: { value: Measure; label: string; title: string }[] = [
    { value: 'score', label: 'Score', title: 'Best score' },
    { value: 'time', label: 'Time', title: 'Fastest win' },
    { value: 'wins', label: 'Wins', title: 'Most wins' },
    { value: 'no-undo-wins', label: 'No-undo wins', title: 'Most no-undo wins' },
  ];

  const variant = $derived(VARIANT_IDS.find((id) => id === route.query.get('game')) ?? settings.variant);
  const periods = $derived(PERIODS.filter(({ value }) => value !== 'daily' || VARIANTS[variant].daily));
  const period = $derived(
    (periods.find(({ value }) => value === route.query.get('period')) ?? periods[0])?.value ?? 'all',
  );
  const chosen = $derived(MEASURES.find(({ value }) => value === route.query.get('by')));
  const measure = $derived(chosen?.value ?? 'score');
  const date = $derived(today());

  function choose(name: string, value: string): void {
    // The game is always named, so that the link shows a friend the same board.
    setQuery({ game: variant, [name]: value, page: null });
  }
</script>

<Page
  title="Leaderboards"
  description="The best ranked games of Spider solitaire, each with its replay."
  width="narrow"
>
  <div class="choices">
    <VariantPicker compact value={variant} onchange={(value) => choose('game', value)} />
    <Choice label="Board" hideLabel options={periods} value={period} onchange={(value) => choose('period', value)} />
  </div>
  {#if period === 'daily'}
    <PagedBoard
      title="Today’s daily"
      {variant}
      load={(query) => api('GET /dailies/:date/:variant/leaderboard', { params: { date, variant }, query })}
    >
      <Button kind="primary" href="/daily/{date}/{variant}">Be the first</Button>
    </PagedBoard>
    <p class="small muted">
      Wins come first, by score and then time. The other games follow, by sets, cards turned and score. Each player’s
      first game counts. <a href="/daily">Earlier days</a>
    </p>
  {:else}
    <Choice label="Rank by" hideLabel options={MEASURES} value={measure} onchange={(value) => choose('by', value)} />
    <PagedBoard
      title="{chosen?.title ?? 'Best score'} {period === 'week' ? 'this week' : 'of all time'}"
      {variant}
      {measure}
      load={(query) =>
        api('GET /leaderboards/:variant/:measure', { params: { variant, measure }, query: { ...query, period } })}
    >
      <Button kind="primary" href="/">Play a game</Button>
    </PagedBoard>
    <p class="small muted">
      Wins of {variantName(variant)} on a new deal or at a daily’s first try, timed by the server. A week begins on Monday
      at 00:00 UTC.
    </p>
  {/if}
</Page>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-3);
  }

  /* Equal halves would be too narrow for the periods to stay on one line. */
  .choices > :global(*) {
    flex: auto;
  }
</style>
