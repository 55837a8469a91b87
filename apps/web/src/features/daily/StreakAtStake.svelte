<!-- @component Points back to an earlier day that is still open, when that is the day that keeps the streak. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { formatDuration, t } from '../../i18n/index.ts';
  import { formatDate } from '../../ui/dates.ts';
  import { now, today } from '../../ui/today.ts';
  import type { Month } from './streak.ts';

  const { month, date }: { month: Month; date: string } = $props();
  const day = $derived(month.streakDay);
  const left = $derived((day?.closesAt ?? 0) - now().getTime());
</script>

{#if day && day.date < date && left > 0 && !month.mayMissADay}
  <a class="callout" href={day.date === today() ? '/daily' : `/daily/${day.date}`}>
    <Flame aria-hidden="true" />
    <span>
      <b>{t('daily.streak.keep', { days: month.streak.current })}</b>
      {t('daily.streak.atStake', { date: formatDate(day.date, 'long'), time: formatDuration(left) })}
    </span>
  </a>
{/if}

<style>
  a {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-3);
    color: var(--gold);
    text-decoration: none;
  }

  span {
    color: var(--ink);
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
  }

  b {
    display: block;
    font-size: var(--text-m);
    text-decoration: underline;
  }
</style>
