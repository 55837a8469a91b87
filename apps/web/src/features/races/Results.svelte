<script lang="ts">
  import type { Race } from '@spinneret/protocol';
  import CarryOn from '../../game/rivals/CarryOn.svelte';
  import Offline from '../../game/rivals/Offline.svelte';
  import ProgressChart from '../../game/rivals/ProgressChart.svelte';
  import { inOrder, setsToWin } from '../../game/rivals/rival.ts';
  import Standings from '../../game/rivals/Standings.svelte';
  import { timelineOf } from '../../game/rivals/timeline.ts';
  import { session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import ShareButton from '../../ui/ShareButton.svelte';
  import Rematch from './Rematch.svelte';
  import type { Room } from './room.svelte.ts';
  import Tally from './Tally.svelte';
  import { describeTerms, describeWinner } from './words.ts';

  const { room, race }: { room: Room; race: Race } = $props();

  const lines = $derived(
    inOrder(room.rivals).flatMap(({ game }) => {
      const log = room.games.get(game.id)?.state.log;
      return log ? { name: game.player.name, timeline: timelineOf(race.variant, log, 'start') } : [];
    }),
  );
  const unwon = $derived(room.rivals.filter(({ game }) => game.status !== 'won').length);
</script>

<Page title={describeWinner(room.rivals) ?? 'Results'} lead={describeTerms(race)} width="narrow">
  <Offline />
  <div class="row">
    <Rematch {race} racer={Boolean(room.you)} />
    {#if room.you?.game.status === 'expired'}<CarryOn gameId={room.you.game.id} />{/if}
    {#if !room.you}<Button href="/race">Make your own race</Button>{/if}
    <ShareButton url={session.link(`/race/${race.id}`)} />
  </div>
  <section class="panel">
    <h2 class="visually-hidden">Places</h2>
    <Standings rivals={room.rivals} replays>
      {#snippet badge({ game })}
        <Tally wins={race.players.find(({ gameId }) => gameId === game.id)?.tally ?? 0} />
      {/snippet}
    </Standings>
    {#if unwon > 1}<p class="small muted">Unfinished games are placed by sets, then cards turned, then score.</p>{/if}
  </section>
  <section class="panel stack">
    <h2>How it went</h2>
    {#if lines.length === room.rivals.length}<ProgressChart {lines} allSets={setsToWin(race)} />{:else}<Loading />{/if}
  </section>
</Page>
