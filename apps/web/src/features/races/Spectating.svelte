<script lang="ts">
  import type { GameSummary, Race } from '@spinneret/protocol';
  import { untrack } from 'svelte';
  import Gallery from '../../game/rivals/Gallery.svelte';
  import Offline from '../../game/rivals/Offline.svelte';
  import ProgressBar from '../../game/rivals/ProgressBar.svelte';
  import { describeStatus, inOrder } from '../../game/rivals/rival.ts';
  import Standings from '../../game/rivals/Standings.svelte';
  import { ordinal } from '../../i18n/index.ts';
  import Page from '../../ui/Page.svelte';
  import type { Room } from './room.svelte.ts';
  import TimeLeft from './TimeLeft.svelte';
  import { describeTerms, describeWinner } from './words.ts';

  const { room, race }: { room: Room; race: Race } = $props();

  // Two tables are best seen side by side.
  let enlarged = $state(
    untrack(() => {
      const leader = inOrder(room.rivals).find(({ game }) => game.status === 'playing');
      return leader && (room.you || room.rivals.length > 2) ? leader.game.id : null;
    }),
  );

  function note({ id }: GameSummary): string {
    const rival = room.rivals.find(({ game }) => game.id === id);
    return rival ? `${rival.place ? `${ordinal(rival.place)}. ` : ''}${describeStatus(rival)}` : '';
  }
</script>

<Page
  title={describeWinner(room.rivals) ?? 'Live race'}
  lead={describeTerms(race)}
  width={room.you || race.spectators === 'tables' ? 'wide' : 'narrow'}
>
  {#snippet actions()}<TimeLeft seconds={room.secondsUntil(race.deadline)} />{/snippet}
  <Offline />
  {#if room.you || race.spectators === 'tables'}
    <Gallery games={room.rivals.map(({ game }) => game)} bind:enlarged {note} />
  {:else}
    <div class="panel">
      <Standings rivals={room.rivals}>
        {#snippet children({ game })}<div class="bar"><ProgressBar {game} /></div>{/snippet}
      </Standings>
    </div>
    <p class="muted">The host has chosen to show only progress. The replays open when the race has finished.</p>
  {/if}
</Page>

<style>
  .bar {
    flex: 0 0 25%;
  }
</style>
