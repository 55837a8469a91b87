<!-- @component Who is waiting, and for which game. One tap meets them. -->
<script lang="ts">
  import { ofKnownGames } from '@spinneret/engine';
  import { t, variantName } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Entry from '../../ui/Entry.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { startWaiting } from './queue.ts';

  const REFRESH_EVERY = 4000;
  const listing = new LiveQuery(() => api('GET /pairings'), { nextIn: () => REFRESH_EVERY });
  const others = $derived(listing.error ? [] : ofKnownGames(listing.value?.waiting ?? []));
</script>

{#if others.length > 0}
  <section>
    <h2 class="small muted">{t('pairing.others')}</h2>
    <div role="list" aria-label={t('pairing.others')}>
      {#each others as { player, variant, rating, provisional }, index (player?.id ?? index)}
        {const name = $derived(player?.name ?? t('pairing.someone'))}
        {const game = $derived(variantName(variant))}
        <Entry title={name}>
          {provisional ? t('pairing.otherNew', { game }) : t('pairing.other', { game, rating })}
          {#snippet action()}
            <TaskButton label={t('pairing.takeNamed', { name, game })} run={() => startWaiting(variant)}>
              {t('pairing.take')}
            </TaskButton>
          {/snippet}
        </Entry>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    padding: var(--space-2) var(--space-3) 0;
    border-radius: var(--radius);
    background: var(--accent-soft);
  }

  h2 {
    font-family: inherit;
  }
</style>
