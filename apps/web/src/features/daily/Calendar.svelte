<!-- @component The streak, and a month of dailies. Each day leads to its games. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Flame from '@lucide/svelte/icons/flame';
  import { firstWeekday, formatDate as formatDay, formatNumber, t } from '../../i18n/index.ts';
  import { sentLate } from '../../platform/sent-late.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { addMonths, formatDate, monthOf, weeksOf } from '../../ui/dates.ts';
  import Load from '../../ui/Load.svelte';
  import { now } from '../../ui/today.ts';
  import MonthTrophy from './MonthTrophy.svelte';
  import { type Month, markOfDay } from './streak.ts';

  interface Props {
    chosen: string;
    today: string;
    /** The latest answer, whose streak and first date hold for every month. */
    known?: Month;
  }

  let { chosen, today, known = $bindable() }: Props = $props();
  const LEGEND = ['won-no-undo', 'won', 'hinted', 'tried', 'missed', 'forgiven'] as const;
  const FIRST = firstWeekday();
  /** Any whole week will do to name the days. */
  const WEEKDAYS = weeksOf('2027-02', FIRST)[1] as string[];

  let month = $derived(monthOf(chosen));
  const afternoon = $derived(now().getUTCHours() >= 12);

  async function load(): Promise<Month> {
    // A day closes at noon, UTC, and a streak may end with it.
    void [today, afternoon, sentLate.count];
    return (known = await api('GET /calendar/:month', { params: { month } }));
  }
</script>

<section class="panel stack gap-2" aria-label={t('daily.calendar')}>
  <div class="streak">
    <span class={['flame', { lit: known?.streak.current }]}><Flame size={26} aria-hidden="true" /></span>
    {#if known}
      {const { current, best } = $derived(known.streak)}
      <div>
        <h2>
          {current > 0
            ? t('daily.streak.days', { days: current })
            : t(best > 0 ? 'daily.streak.ended' : 'daily.streak.none')}
        </h2>
        <p class="small muted">{best > current ? t('daily.streak.best', { days: best }) : t('daily.streak.how')}</p>
        {#if current > 0}
          <p class="small muted">{t(known.mayMissADay ? 'daily.streak.mayMiss' : 'daily.streak.earn')}</p>
        {/if}
      </div>
    {/if}
  </div>
  <div class="month">
    <Button
      kind="quiet"
      icon={ChevronLeft}
      label={t('daily.previousMonth')}
      disabled={!known || month <= monthOf(known.firstDate)}
      onclick={() => (month = addMonths(month, -1))}
    />
    <b aria-live="polite">{formatDate(month, 'month')}</b>
    <Button
      kind="quiet"
      icon={ChevronRight}
      label={t('daily.nextMonth')}
      disabled={month >= monthOf(today)}
      onclick={() => (month = addMonths(month, 1))}
    />
  </div>
  <div class="days">
    <Load {load}>
      {#snippet children(loaded)}
        <table aria-label={formatDate(month, 'month')}>
          <thead>
            <tr>
              {#each WEEKDAYS as day (day)}
                <th scope="col" abbr={formatDay(day, { weekday: 'long' })}>{formatDay(day, { weekday: 'short' })}</th>
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each weeksOf(month, FIRST) as week, row (row)}
              <tr>
                {#each week as date, weekday (weekday)}
                  <td>
                    {#if date}
                      {const mark = $derived(markOfDay(loaded, date, today))}
                      {const number = $derived(formatNumber(Number(date.slice(8))))}
                      {#if date >= loaded.firstDate && (date <= today || mark !== 'unplayed')}
                        <a
                          class={['day', mark, { chosen: date === chosen }]}
                          href={date === today ? '/daily' : `/daily/${date}`}
                          aria-current={date === today ? 'date' : undefined}
                          aria-label={t(`daily.day.${mark}`, { date: formatDate(date, 'full') })}
                        >
                          {number}
                        </a>
                      {:else}
                        <span class="day muted">{number}</span>
                      {/if}
                    {/if}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
        <MonthTrophy {month} played={loaded.days} />
      {/snippet}
    </Load>
  </div>
  <p class="legend row muted" aria-hidden="true">
    {#each LEGEND as mark (mark)}<span><i class={mark}></i>{t(`daily.legend.${mark}`)}</span>{/each}
  </p>
</section>

<style>
  .streak,
  .month,
  .legend span {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .flame {
    display: grid;
    padding: var(--space-3);
    border-radius: 50%;
    background: var(--sunken);
    color: var(--muted);
  }

  .lit {
    background: var(--gold-soft);
    color: var(--gold);
  }

  .lit :global(svg) {
    fill: var(--highlight);
  }

  .month {
    justify-content: space-between;
    margin-top: var(--space-2);
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }

  .days {
    min-height: 16rem;
  }

  table {
    table-layout: fixed;
  }

  th,
  td {
    padding: 2px;
    border: 0;
    text-align: center;
  }

  .day {
    display: grid;
    place-items: center;
    max-width: 2.6rem;
    aspect-ratio: 1;
    margin: auto;
    border-radius: 50%;
    font-size: var(--text-s);
    text-decoration: none;
  }

  a.day {
    color: var(--ink);
    font-weight: 600;
  }

  .chosen {
    box-shadow:
      0 0 0 1px var(--surface),
      0 0 0 3px var(--ink);
  }

  .missed {
    background: var(--sunken);
  }

  .forgiven {
    border: 2px dotted var(--gold);
    background: var(--gold-soft);
  }

  .hinted {
    border: 2px solid var(--accent);
    background: var(--accent-soft);
  }

  .open {
    text-decoration: underline;
  }

  .tried {
    border: 2px dashed var(--accent);
  }

  :is(a.day, i).won {
    background: var(--accent);
    color: var(--on-accent);
  }

  /* Its shape differs too, for those who cannot tell the colours apart. */
  :is(a.day, i).won-no-undo {
    border: 1px solid var(--gold);
    border-radius: 22%;
    background: var(--highlight);
    color: var(--on-highlight);
  }

  .legend {
    justify-content: center;
    column-gap: var(--space-3);
    font-size: var(--text-xs);
  }

  .legend span {
    gap: var(--space-1);
  }

  i {
    width: 0.875rem;
    height: 0.875rem;
    border-radius: 50%;
  }
</style>
