<!-- @component A game by its link: its owner plays it, others watch it, and once it has ended anyone replays it. -->
<script lang="ts">
  import type { GameReply, WithheldGame } from '@spinneret/protocol';
  import { traitsOf } from '@spinneret/protocol/constants';
  import { untrack } from 'svelte';
  import TodaysDaily from '../features/daily/TodaysDaily.svelte';
  import CoachedTable from '../game/coach/CoachedTable.svelte';
  import { serverDealer } from '../game/dealer/server-dealer.ts';
  import Waiting from '../game/play/Waiting.svelte';
  import { messageOf, t } from '../i18n/index.ts';
  import { navigate, route } from '../platform/router.svelte.ts';
  import { connection } from '../platform/session.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';

  const { id }: { id: string } = $props();
  const live = connection.follow(untrack(() => id));
  const dealer = serverDealer(live);

  /** A game that ends in front of someone keeps its table, with the result on it. */
  let seenInPlay = $state(false);

  const { details, withheld, log, mine, error } = $derived($live);
  const game = $derived($dealer.game);
  const playing = $derived(details?.status === 'playing');
  const atTable = $derived(playing || (seenInPlay && !route.query.has('replay')));
  const traits = $derived(details && traitsOf(details));
  const ownRace = $derived(mine && playing && traits?.contest ? details?.raceId : null);
  const delay = $derived(
    $connection.cause ?? $live.trouble ?? ($connection.status === 'away' ? t('dealing.retrying') : null),
  );

  $effect(() => live.close);
  // The copy kept in this browser may be of a game that has since ended.
  $effect(() => void (playing && $live.synced && (seenInPlay = true)));
  $effect(() => void (ownRace && navigate(`/race/${ownRace}`, { replace: true })));
</script>

{#snippet watched(shown: Omit<GameReply, 'view'> | WithheldGame)}
  {#await import('../game/play/WatchTable.svelte')}
    <Waiting><Loading /></Waiting>
  {:then { default: WatchTable }}
    <WatchTable {dealer} details={shown} />
  {:catch}
    <Waiting><Failure error={t('ui.pageUnfetched')} retry={() => location.reload()} /></Waiting>
  {/await}
{/snippet}

{#if error}
  <Waiting>
    <Failure title={t('dealing.cannotShow')} {error}>
      <Button kind="primary" href="/">{t('ui.playAGame')}</Button>
    </Failure>
  </Waiting>
{:else if withheld}
  {@render watched(withheld)}
{:else if !details}
  <Waiting>
    <Loading label={delay ? messageOf(delay) : undefined} />
  </Waiting>
{:else if mine && game && atTable && traits?.ghost}
  {#await import('../features/challenges/GhostTable.svelte')}
    <Waiting><Loading /></Waiting>
  {:then { default: GhostTable }}
    <GhostTable {dealer} {game} {details} ghostId={details.ghostGameId} />
  {:catch}
    <CoachedTable {dealer} {game} />
  {/await}
{:else if mine && game && atTable && traits?.round}
  {#await import('../features/clubs/RoundTable.svelte')}
    <Waiting><Loading /></Waiting>
  {:then { default: RoundTable }}
    <RoundTable {dealer} {game} {details} />
  {:catch}
    <CoachedTable {dealer} {game} />
  {/await}
{:else if mine && game && atTable}
  <CoachedTable {dealer} {game}>
    {#snippet status()}{#if !traits?.dailyResult}<TodaysDaily shape="chip" />{/if}{/snippet}
    {#snippet result()}
      {#if details.marks?.length}
        {#await import('../game/rivals/OwnMarks.svelte') then { default: OwnMarks }}
          <OwnMarks hints={details.hints} marks={details.marks} />
        {:catch}
          <!-- The boards say it too. -->
        {/await}
      {/if}
      {#if game.status === 'won' && !traits?.dailyResult}<TodaysDaily shape="line" />{/if}
      {#if traits?.dailyResult && details.dailyDate && !playing}
        {#await import('../features/daily/AfterDaily.svelte') then { default: AfterDaily }}
          <AfterDaily
            gameId={id}
            date={details.dailyDate}
            variant={details.variant}
            marksTold={details.marks?.length ?? 0}
          />
        {:catch}
          <Button href="/daily">{t('dealing.dailyResults')}</Button>
        {/await}
      {:else if details.mayShare}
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
    <Waiting><Failure error={t('dealing.replayFailed')} retry={() => location.reload()} /></Waiting>
  {/await}
{:else}
  {@render watched(details)}
{/if}
