<!-- @component What a player's months of dailies have earned. -->
<script lang="ts">
  import type { Trophy } from '@spinneret/protocol';
  import { t } from '../../i18n/index.ts';
  import { formatDate } from '../../ui/dates.ts';
  import TrophyIcon from '../../ui/TrophyIcon.svelte';

  // An answer that the browser has kept from an earlier release has none.
  const { trophies = [] }: { trophies?: Trophy[] } = $props();
</script>

{#if trophies.length > 0}
  <section class="panel stack" aria-label={t('trophy.title')}>
    <h2>{t('trophy.title')}</h2>
    <ul>
      {#each trophies as { month, metal, days, hintedDays: hinted } (month)}
        <li>
          <TrophyIcon {metal} size={36} />
          <p>
            <b>{t(`trophy.${metal}`)}</b><br />{formatDate(month, 'month')}<br />
            <span class="small muted">
              {hinted > 0 ? t('trophy.daysHinted', { days, hinted }) : t('trophy.days', { days })}
            </span>
          </p>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-3);
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    line-height: 1.3;
  }
</style>
