<!-- @component A race for a room to watch: it fills the screen, needs no hand, and goes on to each rematch. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import X from '@lucide/svelte/icons/x';
  import { MAX_RACERS } from '@spinneret/protocol/constants';
  import { untrack } from 'svelte';
  import { FeaturedTables } from '../../game/rivals/featured-tables.svelte.ts';
  import Offline from '../../game/rivals/Offline.svelte';
  import { describeOutcome, describeRace, describeRules } from '../../game/rivals/race-words.ts';
  import { LiveRace } from '../../game/rivals/live-race.svelte.ts';
  import Tile from '../../game/rivals/Tile.svelte';
  import TimeLeft from '../../game/rivals/TimeLeft.svelte';
  import { formatNumber, t } from '../../i18n/index.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Head from '../../ui/Head.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Notices from '../../ui/Notices.svelte';
  import TelevisionLobby from './TelevisionLobby.svelte';
  import TelevisionPlaces from './TelevisionPlaces.svelte';

  const { id }: { id: string } = $props();
  const TABLES = 4;
  /** Milliseconds for which the places stay up, even if someone has asked for a rematch. */
  const RESULTS_SHOWN_FOR = 15_000;

  const liveRace = new LiveRace(untrack(() => id));
  // The screen is everyone's, whoever's browser it is.
  const rivals = $derived(liveRace.rivals.map((rival) => ({ ...rival, you: false })));
  const featured = new FeaturedTables(() => rivals, TABLES);
  let visibility = $state(document.visibilityState);
  let fullScreen = $state<Element | null>(null);

  const { race } = $derived(liveRace);
  const rematchId = $derived(race?.rematchId);
  // A browser whose player is still racing is sent no rival's cards.
  const tables = $derived(
    race?.status === 'running' && race.spectators === 'tables' && liveRace.you?.game.status !== 'playing',
  );
  const open = $derived(race !== undefined && !race.locked && race.total < MAX_RACERS);
  const title = $derived.by(() => {
    if (race?.status === 'waiting') return race.title ?? t(open ? 'watch.television.lobby' : 'watch.television.ready');
    if (race?.status === 'countdown') return t('watch.television.ready');
    return (race && describeOutcome(race, rivals)) ?? t('watch.television.live');
  });

  $effect(() => {
    if (!rematchId) return;
    const timer = setTimeout(() => navigate(`/watch/${rematchId}`, { replace: true }), RESULTS_SHOWN_FOR);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    // A browser lets go of the lock whenever the page is hidden, and has none over plain HTTP.
    if (visibility !== 'visible' || !('wakeLock' in navigator)) return;
    const awake = navigator.wakeLock.request().catch(() => undefined);
    return () => void awake.then((lock) => lock?.release());
  });
</script>

<svelte:document bind:visibilityState={visibility} bind:fullscreenElement={fullScreen} />
<Head {title} />

<main class="on-felt" tabindex="-1">
  <header>
    <h1>{title}</h1>
    <p class="terms muted">{race && (race.status === 'waiting' ? describeRules(race) : describeRace(race))}</p>
    {#if race?.status === 'running'}<div class="clock">
        <TimeLeft seconds={liveRace.secondsUntil(race.deadline)} />
      </div>{/if}
    <div class="row">
      {#if document.fullscreenEnabled && !fullScreen}
        <Button icon={Maximize} onclick={() => document.documentElement.requestFullscreen()}>
          {t('watch.television.fullScreen')}
        </Button>
      {/if}
      <Button
        kind="quiet"
        icon={X}
        label={t('watch.television.leave')}
        href="/race/{id}"
        onclick={() => fullScreen && document.exitFullscreen()}
      />
    </div>
  </header>
  <Notices />
  <Offline />
  <div class={['stage', { tables }]}>
    {#if !race && liveRace.query.error}
      {const missing = $derived(liveRace.query.refused ? t('watch.television.missing') : undefined)}
      <Failure title={missing} error={liveRace.query.error} retry={liveRace.query.refresh} />
    {:else if !race}
      <Loading />
    {:else if race.status === 'waiting'}
      <TelevisionLobby {race} {open} />
    {:else if race.status === 'countdown'}
      <p class="count" role="timer">{formatNumber(liveRace.secondsUntil(race.startsAt))}</p>
    {:else}
      {#if tables}
        <ul class="plain-list" aria-label={t('rival.tables')}>
          {#each featured.games() as game (game.id)}
            <Tile summary={game} href="/game/{game.id}" note={() => ''} />
          {/each}
        </ul>
      {/if}
      <TelevisionPlaces {rivals} />
    {/if}
  </div>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.75em;
    min-height: var(--screen-height);
    padding: 0.75em 1em 1em;
    background: var(--felt-edge);
    font-size: max(1rem, min(1.4vw, 2.5vh));
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 1em;
  }

  h1 {
    font-size: 1.75em;
    overflow-wrap: anywhere;
  }

  .terms {
    flex: 1 1 auto;
  }

  .clock {
    --text-s: 1.75em;
  }

  .row {
    font-size: 1rem;
  }

  .stage {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
    min-height: 0;
  }

  .count {
    place-self: center;
    color: var(--accent);
    font: 600 50vmin / 1 var(--font-display);
  }

  ul {
    --text-xs: 0.8em;
    --text-s: 1.5em;
    display: grid;
    gap: 0.5em;
  }

  @media (min-width: 46rem) and (min-height: 26rem) and (orientation: landscape) {
    main {
      position: fixed;
      inset: 0;
      overflow: auto;
    }

    .stage {
      grid-template-rows: minmax(0, 1fr);
    }

    .tables {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    ul {
      --shape: auto;
      grid-auto-rows: minmax(0, 1fr);
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
