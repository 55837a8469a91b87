<!-- @component The trophy that a month has earned so far, and how far off the next is. -->
<script lang="ts">
  import { trophyDays } from '@spinneret/protocol/constants';
  import { t } from '../../i18n/index.ts';
  import TrophyIcon from '../../ui/TrophyIcon.svelte';
  import type { Month } from './streak.ts';

  const { month, played }: { month: string; played: Month['days'] } = $props();

  const days = $derived(played.filter(({ mark }) => mark !== 'tried').length);
  const earned = $derived(trophyDays(month).findLast((trophy) => trophy.days <= days));
  const next = $derived(trophyDays(month).find((trophy) => trophy.days > days));
</script>

<p class="small">
  <TrophyIcon metal={earned?.metal} size={24} />
  <span>
    {#if earned}<b>{t(`trophy.${earned.metal}`)}</b>{/if}
    {#if next}<span class="muted">{t('trophy.next', { days, needed: next.days, metal: next.metal })}</span>{/if}
  </span>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    margin-top: var(--space-2);
    line-height: 1.25;
  }

  b {
    display: block;
  }
</style>
