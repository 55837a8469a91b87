<!-- @component A quiet way from a table to the daily: a `chip` in the top bar, or a `line` under a win. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Flame from '@lucide/svelte/icons/flame';
  import { formatNumber, t } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import { monthOf } from '../../ui/dates.ts';
  import { today } from '../../ui/today.ts';

  const { shape }: { shape: 'chip' | 'line' } = $props();
  const date = $derived(today());
  // If it cannot be had, the link simply shows no streak.
  const month = new LiveQuery(() => api('GET /calendar/:month', { params: { month: monthOf(date) } }));

  const days = $derived(month.value?.streak.current ?? 0);
  const won = $derived(month.value?.days.some((day) => day.date === date && day.mark !== 'tried'));
  const due = $derived(days > 0 && (month.value?.streakDay?.date ?? date) <= date);
  const text = $derived(due ? t('today.keep', { days }) : days > 0 && won ? t('today.won', { days }) : t('today.play'));
</script>

<a class={[shape, { lit: days > 0 && !due }]} href="/daily" aria-label={shape === 'chip' ? text : undefined}>
  {#if shape === 'chip'}
    <span class={{ spare: days > 0 }}>{t('ui.site.daily')}</span>
    {#if days > 0}<Flame size="1.1em" aria-hidden="true" />{formatNumber(days)}{/if}
  {:else}
    {const Icon = $derived(days > 0 ? Flame : CalendarDays)}
    <Icon size="1.2em" aria-hidden="true" />{text}
  {/if}
</a>

<style>
  a {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    font-size: var(--text-s);
    font-weight: 600;
  }

  .chip {
    height: 1.625rem;
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: 1em;
    color: var(--ink);
    font-size: var(--text-xs);
    text-decoration: none;
  }

  /* The game's name needs the room. */
  @media (max-width: 26rem) {
    .spare {
      display: none;
    }
  }

  .lit :global(svg) {
    fill: var(--highlight);
  }
</style>
