<script lang="ts">
  import { ofKnownGames } from '@spinneret/engine';
  import type { Race } from '@spinneret/protocol';
  import { ordinal, variantName } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Entry from '../../ui/Entry.svelte';
  import Load from '../../ui/Load.svelte';
  import { formatMoment } from '../../ui/moments.ts';

  const { id, mine }: { id: string; mine: boolean } = $props();

  function describe({ status, players }: Race): string {
    const place = players.find(({ player }) => player.id === id)?.place;
    if (status === 'finished') return place ? `${ordinal(place)} of ${players.length}` : 'Finished';
    return status === 'waiting' ? 'Waiting' : 'Under way';
  }
</script>

<section class="panel stack" aria-label="Races">
  <h2>Races</h2>
  <Load load={() => api('GET /players/:id/races', { params: { id } })}>
    {#snippet children({ races })}
      {#if races.length > 0}
        <div role="list">
          {#each ofKnownGames(races) as race (race.id)}
            {const rivals = $derived(race.players.filter(({ player }) => player.id !== id))}
            <Entry title="{describe(race)}: {variantName(race.variant)}">
              {#each rivals as { player }, index (index)}{index ? ', ' : 'With '}<bdi>{player.name}</bdi>{/each}
              {#if race.startsAt}<br />{formatMoment(race.startsAt)}{/if}
              {#snippet action()}
                <Button href="/race/{race.id}">{race.status === 'finished' ? 'Results' : 'Open'}</Button>
              {/snippet}
            </Entry>
          {/each}
        </div>
      {:else}
        <p class="muted">
          No races yet. {#if mine}<a href="/race">Race a friend</a> on the same deal.{/if}
        </p>
      {/if}
    {/snippet}
  </Load>
</section>
