<!-- @component The streak, and a month of dailies. Each day leads to its games. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Flame from '@lucide/svelte/icons/flame';
  import type { ReplyOf } from '@spinneret/protocol';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { addMonths, formatDate, monthOf, weeksOf } from '../../ui/dates.ts';
  import { plural } from '../../ui/format.ts';
  import Load from '../../ui/Load.svelte';

  const { chosen, today, onstreak }: { chosen: string; today: string; onstreak: (days: number) => void } = $props();
  const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
  const MARKS = { 'won-no-undo': 'won with no undo', won: 'won', tried: 'tried', missed: 'missed' };

  let month = $derived(monthOf(chosen));
  /** The latest answer, whose streak and first date hold for every month. */
  let known = $state.raw<ReplyOf<'GET /calendar/:month'>>();

  async function load(): Promise<ReplyOf<'GET /calendar/:month'>> {
    known = await api('GET /calendar/:month', { params: { month } });
    onstreak(known.streak.current);
    return known;
  }
</script>

<section class="panel stack" aria-label="Calendar">
  <div class="streak">
    <span class={['flame', { lit: known?.streak.current }]}><Flame size={26} aria-hidden="true" /></span>
    {#if known}
      {const { current, best } = $derived(known.streak)}
      <div>
        <h2>{current > 0 ? `${current}-day streak` : 'No streak yet'}</h2>
        <p class="small muted">
          {best > current ? `Your best is ${plural(best, 'day')}.` : 'Win any one daily each day.'}
        </p>
      </div>
    {/if}
  </div>
  <div class="month">
    <Button
      kind="quiet"
      icon={ChevronLeft}
      label="Previous month"
      disabled={!known || month <= monthOf(known.firstDate)}
      onclick={() => (month = addMonths(month, -1))}
    />
    <b aria-live="polite">{formatDate(month, 'month')}</b>
    <Button
      kind="quiet"
      icon={ChevronRight}
      label="Next month"
      disabled={month >= monthOf(today)}
      onclick={() => (month = addMonths(month, 1))}
    />
  </div>
  <div class="days">
    <Load {load}>
      {#snippet children({ days, firstDate })}
        <table aria-label={formatDate(month, 'month')}>
          <thead>
            <tr>
              {#each WEEKDAYS as name (name)}<th scope="col" abbr={name}>{name.slice(0, 2)}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each weeksOf(month) as week, row (row)}
              <tr>
                {#each week as date, weekday (weekday)}
                  {const played = $derived(days.find((day) => day.date === date)?.mark)}
                  <td>
                    {#if date && date >= firstDate && (date <= today || played)}
                      {const mark = $derived(played ?? (date < today ? 'missed' : undefined))}
                      <a
                        class={['day', mark, { chosen: date === chosen }]}
                        href={date === today ? '/daily' : `/daily/${date}`}
                        aria-current={date === today ? 'date' : undefined}
                        aria-label="{formatDate(date, 'full')}: {mark ? MARKS[mark] : 'not played yet'}"
                      >
                        {Number(date.slice(8))}
                      </a>
                    {:else if date}
                      <span class="day muted">{Number(date.slice(8))}</span>
                    {/if}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {/snippet}
    </Load>
  </div>
  <p class="legend row muted" aria-hidden="true">
    {#each Object.entries(MARKS) as [mark, name] (mark)}
      <span><i class={mark}></i>{mark === 'won-no-undo' ? 'no undo' : name}</span>
    {/each}
  </p>
</section>

<style>
  section {
    gap: var(--space-2);
  }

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
    min-height: 14rem;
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
