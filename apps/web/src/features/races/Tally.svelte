<!-- @component Races won in a run of rematches. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { t } from '../../i18n/index.ts';

  const { wins }: { wins: number } = $props();
  const label = $derived(t('race.tally', { wins }));
</script>

{#if wins > 0}<span role="img" aria-label={label} title={label}>
    <Trophy size="1em" aria-hidden="true" />{wins}
  </span>{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0 var(--space-2);
    border-radius: var(--radius-large);
    background: var(--gold-soft);
    color: var(--gold);
    font-size: var(--text-s);
    font-weight: 700;
  }
</style>
