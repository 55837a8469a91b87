<script lang="ts">
  import { ofKnownGames } from '@spinneret/engine';
  import type { Race, Racer } from '@spinneret/protocol';
  import { withTotal } from '../../game/rivals/kept-race.ts';
  import { isDrawn, namesOf } from '../../game/rivals/race-words.ts';
  import { t, variantName } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Entry from '../../ui/Entry.svelte';
  import Load from '../../ui/Load.svelte';
  import { formatMoment } from '../../ui/moments.ts';

  const { id, mine }: { id: string; mine: boolean } = $props();
  const ISOLATE = String.fromCodePoint(0x2068);
  const END_ISOLATE = String.fromCodePoint(0x2069);

  function describe({ status, own, players, total, variant }: Race): string {
    const place = own?.place;
    const name = variantName(variant);
    if (isDrawn(players)) return t('player.races.drawn', { name });
    if (status === 'finished' && place) return t('player.races.placed', { place, racers: total, name });
    return t('player.races.title', { status, name });
  }

  /** Each name is set apart, so that one in a right-to-left script cannot reorder the others. */
  function rivalsIn({ players }: Race): Pick<Racer, 'player'>[] {
    return players
      .filter(({ player }) => player.id !== id)
      .map(({ player }) => ({ player: { ...player, name: ISOLATE + player.name + END_ISOLATE } }));
  }
</script>

<section class="panel stack" aria-label={t('player.races')}>
  <h2>{t('player.races')}</h2>
  <Load load={() => api('GET /players/:id/races', { params: { id } })}>
    {#snippet children({ races })}
      {#if races.length > 0}
        <div role="list">
          {#each ofKnownGames(races).map(withTotal) as race (race.id)}
            {const rivals = $derived(rivalsIn(race))}
            <Entry title={describe(race)}>
              {#if race.title}<bdi>{race.title}</bdi><br />{/if}
              {#if rivals.length > 0}{t('player.races.with', {
                  names: namesOf(rivals, undefined, race.total - 1),
                })}{/if}
              {#if race.startsAt}<br />{formatMoment(race.startsAt)}{/if}
              {#snippet action()}
                <Button href="/race/{race.id}">
                  {t(race.status === 'finished' ? 'player.races.results' : 'player.races.open')}
                </Button>
              {/snippet}
            </Entry>
          {/each}
        </div>
      {:else}
        <p class="muted">
          {t('player.races.empty')}
          {#if mine}<Sentence key="player.races.invite" race="/race" />{/if}
        </p>
      {/if}
    {/snippet}
  </Load>
</section>
