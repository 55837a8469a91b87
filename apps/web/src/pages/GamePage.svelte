<!-- @component A game by its link: its owner plays it, others watch it, and once it has ended anyone replays it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import CoachedTable from '../game/coach/CoachedTable.svelte';
  import { serverDealer } from '../game/dealer/server-dealer.ts';
  import Waiting from '../game/play/Waiting.svelte';
  import WatchTable from '../game/play/WatchTable.svelte';
  import { messageOf } from '../i18n/index.ts';
  import { navigate, route } from '../platform/router.svelte.ts';
  import { connection } from '../platform/session.svelte.ts';
  import { writeStored } from '../platform/storage.ts';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';

  const { id }: { id: string } = $props();
  const live = connection.follow(untrack(() => id));
  const dealer = serverDealer(live);

  /** A game that ends in front of someone keeps its table, with the result on it. */
  let seenInPlay = $state(false);

  const { details, game, log, mine, error } = $derived($live);
  const playing = $derived(details?.status === 'playing');
  const atTable = $derived(playing || (seenInPlay && !route.query.has('replay')));
  const ownRace = $derived(mine && playing && details?.origin === 'race' ? details.raceId : null);

  $effect(() => live.close);
  // The copy kept in this browser may be of a game that has since ended.
  $effect(() => void (playing && $live.synced && (seenInPlay = true)));
  $effect(() => void (mine && writeStored('last-game', id)));
  $effect(() => void (ownRace && navigate(`/race/${ownRace}`, { replace: true })));
</script>

{#if error}
  <Waiting>
    <Failure title="This game cannot be shown" {error}><Button kind="primary" href="/">Play a game</Button></Failure>
  </Waiting>
{:else if !details}
  <Waiting>
    <Loading
      label={messageOf(
        $connection.cause ??
          $live.trouble ??
          ($connection.status === 'away' ? 'The server cannot be reached. Trying again…' : 'Loading…'),
      )}
    />
  </Waiting>
{:else if mine && game && atTable && details.ghostGameId}
  {#await import('../features/challenges/GhostTable.svelte')}
    <Waiting><Loading /></Waiting>
  {:then { default: GhostTable }}
    <GhostTable {dealer} {game} {details} ghostId={details.ghostGameId} clockOffset={$live.clockOffset} />
  {:catch}
    <CoachedTable {dealer} {game} />
  {/await}
{:else if mine && game && atTable}
  <CoachedTable {dealer} {game}>
    {#snippet result()}
      {#if details.origin === 'daily' && details.dailyDate && !playing}
        {#await import('../features/daily/AfterDaily.svelte') then { default: AfterDaily }}
          <AfterDaily gameId={id} date={details.dailyDate} variant={details.variant} />
        {:catch}
          <Button href="/daily">Results</Button>
        {/await}
      {:else if details.mayHaveRecord && !details.dailyDate}
        {#await import('../features/challenges/ChallengeButton.svelte') then { default: ChallengeButton }}
          <ChallengeButton gameId={id} />
        {:catch}
          <!-- The replay's menu offers it too. -->
        {/await}
      {/if}
    {/snippet}
  </CoachedTable>
{:else if log && !atTable}
  {#await import('./ReplayPage.svelte')}
    <Waiting><Loading /></Waiting>
  {:then { default: ReplayPage }}
    <ReplayPage {dealer} {details} {log} />
  {:catch}
    <Waiting><Failure error="The replay could not be fetched." retry={() => location.reload()} /></Waiting>
  {/await}
{:else}
  <WatchTable {dealer} {details} />
{/if}
