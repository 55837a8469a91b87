<!-- @component A day's games beside the calendar. With no date it is the player's own today, and turns at midnight. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { DAILY_VARIANT_IDS, type VariantId } from '@spinneret/engine';
  import type { ReplyOf } from '@spinneret/protocol';
  import { chosenAmong } from '../../game/rivals/among.ts';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { formatDuration, t } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { sentLate } from '../../platform/sent-late.svelte.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import { formatDate, isDate, untilMidnight } from '../../ui/dates.ts';
  import Load from '../../ui/Load.svelte';
  import NotFound from '../../ui/NotFound.svelte';
  import Page from '../../ui/Page.svelte';
  import RemindersLink from '../../ui/RemindersLink.svelte';
  import { now, today } from '../../ui/today.ts';
  import Calendar from './Calendar.svelte';
  import DayGames from './DayGames.svelte';
  import { type Month, promptFor } from './streak.ts';
  import StreakAtStake from './StreakAtStake.svelte';

  const { date: asked }: { date?: string } = $props();
  const TOPICS = DAILY_VARIANT_IDS.map((variant) => `boards:${variant}` as const);

  let month = $state.raw<Month>();
  const current = $derived(today());
  const date = $derived(asked ?? current);
  const among = $derived(chosenAmong());
  const favourite = session.refresh().then(
    (me) => me?.favourite ?? settings.variant,
    () => settings.variant,
  );

  function load(): Promise<[ReplyOf<'GET /dailies/:date'>, VariantId]> {
    void sentLate.count;
    return Promise.all([api('GET /dailies/:date', { params: { date }, query: { among } }), favourite]);
  }
</script>

{#if isDate(date)}
  <Page
    title={t('daily.title')}
    lead={formatDate(date, date === current ? 'long' : 'full')}
    description={t('daily.description')}
  >
    {#snippet actions()}
      {#if date === current}
        <p class="next small muted">
          <Hourglass size="1.1em" aria-hidden="true" />
          <Sentence key="daily.nextIn" values={{ time: formatDuration(untilMidnight(now())) }}>
            {#snippet timer(text)}<b role="timer">{text}</b>{/snippet}
          </Sentence>
        </p>
      {/if}
    {/snippet}
    <div class="columns">
      <div class="stack">
        {#if month}<StreakAtStake {month} {date} />{/if}
        <Load {load} topics={TOPICS}>
          {#snippet children([{ open, dailies }, favourite])}
            {const prompt = $derived(month ? promptFor(month, date) : t('daily.oneTry'))}
            <DayGames {date} {dailies} {favourite} kicker={open ? prompt : t('daily.past')} />
            <p class="small muted">{t(open ? 'daily.aboutOpen' : 'daily.aboutClosed')}</p>
          {/snippet}
        </Load>
        <div class="row"><RemindersLink /></div>
      </div>
      <Calendar chosen={date} today={current} bind:known={month} />
    </div>
  </Page>
{:else}
  <NotFound />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }

  .columns > .stack {
    min-height: 18rem;
  }

  .next {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-variant-numeric: tabular-nums;
  }

  b {
    color: var(--ink);
  }

  @media (min-width: 52rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 22rem;
      gap: var(--space-5);
    }
  }
</style>
