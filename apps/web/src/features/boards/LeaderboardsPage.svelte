<script lang="ts">
  import { VARIANTS, VARIANT_IDS } from '@spinneret/engine';
  import type { Measure } from '@spinneret/protocol';
  import type { Snippet } from 'svelte';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { t, variantName } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { openNew } from '../../platform/open-new.ts';
  import { route } from '../../platform/router.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import ClockNote from '../../ui/ClockNote.svelte';
  import Page from '../../ui/Page.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { today } from '../../ui/today.ts';
  import VariantPicker from '../../ui/VariantPicker.svelte';
  import PagedBoard from './PagedBoard.svelte';
  import { setQuery } from './query.ts';

  interface Props {
    /** Keeps the members of this club. */
    club?: string;
    /** The choice of that club. */
    children?: Snippet;
  }

  const { club, children: filter }: Props = $props();
  const PERIODS = (['daily', 'week', 'all', 'ratings'] as const).map((value) => ({
    value,
    label: t(`board.period.${value}`),
  }));
  const MEASURES = (['score', 'time', 'wins', 'no-undo-wins'] satisfies Measure[]).map((value) => ({
    value,
    label: t(`board.measure.${value}`),
  }));

  const variant = $derived(VARIANT_IDS.find((id) => id === route.query.get('game')) ?? settings.variant);
  const periods = $derived(PERIODS.filter(({ value }) => value !== 'daily' || VARIANTS[variant].daily));
  const period = $derived(
    (periods.find(({ value }) => value === route.query.get('period')) ?? periods[0])?.value ?? 'all',
  );
  const measure = $derived(MEASURES.find(({ value }) => value === route.query.get('by'))?.value ?? 'score');
  const date = $derived(today());

  function play(): Promise<void> {
    const { winnable, undoAllowed } = settings;
    return openNew('game', () => api('POST /games', { body: { variant, winnable, undoAllowed } }));
  }

  function choose(name: string, value: string): void {
    // The game is always named, so that the link shows a friend the same board.
    setQuery({ game: variant, [name]: value, page: null });
  }
</script>

<Page title={t('board.title')} description={t('board.description')} width="narrow" hideTitle>
  <div class="choices">
    <VariantPicker bare value={variant} onchange={(value) => choose('game', value)} />
    {#if period === 'week' || period === 'all'}
      <select aria-label={t('board.measure')} bind:value={() => measure, (value) => choose('by', value)}>
        {#each MEASURES as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    {/if}
    <Choice
      label={t('board.period')}
      hideLabel
      options={periods}
      value={period}
      onchange={(value) => choose('period', value)}
    />
  </div>
  {#if period === 'daily'}
    <PagedBoard
      title={t('board.today')}
      {variant}
      {filter}
      filtered={club !== undefined}
      load={(query) =>
        api('GET /dailies/:date/:variant/leaderboard', { params: { date, variant }, query: { ...query, club } })}
    >
      <Button kind="primary" href="/daily/{date}/{variant}">{t('board.beFirst')}</Button>
    </PagedBoard>
    <p class="small muted">
      <Sentence key="board.aboutDaily" earlier="/daily" />
    </p>
  {:else if period === 'ratings'}
    <PagedBoard
      title={t('board.period.ratings')}
      {variant}
      {filter}
      filtered={club !== undefined}
      measure="rating"
      load={(query) => api('GET /ratings/:variant', { params: { variant }, query: { ...query, club } })}
    >
      <Button kind="primary" href="/race">{t('board.beFirst')}</Button>
    </PagedBoard>
    <p class="small muted"><Sentence key="board.aboutRatings" /></p>
  {:else}
    <PagedBoard
      title={t(`board.best.${measure}`, { period })}
      {variant}
      {filter}
      filtered={club !== undefined}
      {measure}
      load={(query) =>
        api('GET /leaderboards/:variant/:measure', { params: { variant, measure }, query: { ...query, period, club } })}
    >
      <TaskButton kind="primary" run={play}>{t('board.beFirst')}</TaskButton>
    </PagedBoard>
    <p class="small muted">
      {t(VARIANTS[variant].daily ? 'board.aboutWins' : 'board.aboutWins.noDaily', { name: variantName(variant) })}
    </p>
    <ClockNote {variant} />
  {/if}
</Page>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .choices > :global(*) {
    flex: 1 1 9rem;
  }

  .choices > select {
    flex: 0 1 auto;
    field-sizing: content;
  }

  /* The periods take a line of their own before they would wrap. */
  .choices > :global(fieldset) {
    flex: 1 1 19rem;
  }

  .choices :global(.options label) {
    padding-inline: var(--space-1);
  }
</style>
