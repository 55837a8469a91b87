import type { LiveGame, LiveState } from '@spinneret/client';
import { hasPlayed } from '@spinneret/engine';
import type { Advance, GameSummary, Race, Racer } from '@spinneret/protocol';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { LiveQuery } from '../../platform/live-query.svelte.ts';
import { serverTime } from '../../platform/server-time.ts';
import { api, connection, session } from '../../platform/session.svelte.ts';
import { keepRace, readKeptRace, withTotal } from './kept-race.ts';
import { isLarge, racersShown } from './large-race.ts';
import { CROWD, type Rival } from './rival.ts';

const SHORTEST_WAIT = 50;
/** Nothing is sent when someone becomes absent, and other news can be lost between the server's nodes. */
const LONGEST_WAIT = 15_000;
/** A crowd's race changes often, and its pages may all share one address. It is still well within a countdown. */
const CROWD_REST = 1500;
/** A large race comes unasked. It is asked for only if it has not come this long after a change, and now and then. */
const LARGE_PATIENCE = 4000;
const LARGE_WAIT = 60_000;

/** Nothing is sent when a countdown ends, and a deadline is applied by whoever asks first. */
function nextLookIn(race: Race): number {
  if (isLarge(race)) return LARGE_WAIT;
  const { status, startsAt, deadline, now } = race;
  const due = status === 'countdown' ? startsAt : status === 'running' ? deadline : null;
  return Math.max(SHORTEST_WAIT, Math.min(LONGEST_WAIT, (due ?? Infinity) - now));
}

/** The race and the socket both tell of a game, and either may be ahead. */
function newer(listed: GameSummary, heard: Partial<GameSummary> | null | undefined): GameSummary {
  const ahead = listed.status === 'playing' && (heard?.seq ?? -1) >= listed.seq;
  return ahead ? { ...listed, ...heard, player: listed.player } : listed;
}

/** A race kept up to date. It follows only the viewer's own game. Make it while a component starts. */
export class LiveRace {
  readonly query: LiveQuery<Race>;
  own = $state.raw<{ live: LiveGame; state: LiveState }>();
  #kept = $state.raw<ReturnType<typeof readKeptRace>>();
  #sent = $state.raw<{ race: Race; after: Race | undefined }>();
  #clockOffset = $state(0);
  readonly #advances = new SvelteMap<string, Omit<Advance, 'gameId'>>();

  /** The later of what was asked for and what came unasked. */
  readonly race = $derived.by(() => {
    const [asked, sent] = [this.query.value, this.#sent];
    if (!asked) return this.query.refused ? undefined : this.#kept?.race;
    const later = sent && (sent.race.now === asked.now ? sent.after === asked : sent.race.now > asked.now);
    return later ? sent.race : asked;
  });
  readonly large = $derived.by(() => this.race !== undefined && isLarge(this.race));
  readonly racers = $derived.by(() => (this.race ? racersShown(this.race) : []));
  /** Someone who has linked two devices may have two seats, and plays on in one. */
  readonly seat = $derived.by(() => {
    const playerId = this.query.value ? session.me?.id : this.#kept?.playerId;
    const seats = this.racers.filter(({ player }) => player.id === playerId);
    return seats.find(({ game }) => game?.status !== 'expired') ?? seats[0];
  });
  readonly rivals = $derived(this.rivalsOf(this.racers));
  readonly you = $derived(this.rivals.find(({ you }) => you));
  /** How many have not finished, if all of them are absent. */
  readonly awaited = $derived.by(() => {
    const { playing = 0, playingAbsent } = this.race?.counts ?? {};
    return playing === playingAbsent ? playing : 0;
  });
  /** How many others have not finished. */
  readonly othersPlaying = $derived.by(() =>
    this.large
      ? (this.race?.counts.playing ?? 0) - Number(this.seat?.game?.status === 'playing')
      : this.rivals.filter(({ you, game }) => !you && game.status === 'playing').length,
  );
  readonly timeUp = $derived(Boolean(this.race?.deadline) && this.secondsUntil(this.race?.deadline ?? null) === 0);

  constructor(id: string) {
    const kept = (this.#kept = readKeptRace(id));
    this.#clockOffset = kept?.clockOffset ?? 0;
    this.query = new LiveQuery(
      async () => {
        const me = await session.load();
        const race = withTotal(await api('GET /races/:id', { params: { id } }));
        this.#clockOffset = race.now - Date.now();
        keepRace(race, me?.id, this.#clockOffset);
        return race;
      },
      { nextIn: nextLookIn },
    );

    $effect(() => untrack(() => this.#listen(id)));
    const gameId = $derived(this.seat?.gameId);
    $effect(() => {
      const followed = gameId;
      if (followed) return untrack(() => this.#follow(followed));
    });
    // A winner should not wait for the next standings to learn their place.
    const won = $derived(this.large && this.own?.state.details?.status === 'won');
    $effect(() => void (won && untrack(this.query.refresh)));
    $effect(() =>
      connection.onAdvance((_topic, advances) => {
        for (const { gameId, ...advance } of advances) this.#advances.set(gameId, advance);
      }),
    );
  }

  /** Whole seconds until a time on the server's clock. */
  secondsUntil(time: number | null): number {
    return Math.max(0, Math.ceil(((time ?? 0) - serverTime(this.#clockOffset)) / 1000));
  }

  rivalsOf(racers: readonly Racer[]): Rival[] {
    return racers.flatMap((racer) => this.#rivalOf(racer) ?? []);
  }

  #rivalOf(racer: Racer): Rival | undefined {
    if (!racer.game) return undefined;
    const { place, time, present, forfeited } = racer;
    const you = racer.gameId === this.seat?.gameId;
    const game = newer(racer.game, you ? this.own?.state.details : this.#advances.get(racer.game.id));
    const cutShort = game.status === 'expired' && time !== null && time < (this.race?.timeLimit ?? 0) * 1000;
    const cause = this.race?.rated && !forfeited ? 'stopped' : 'left';
    const unplayed = game.status !== 'playing' && !hasPlayed(game);
    return {
      game,
      you,
      place,
      time,
      rank: this.large ? racer.rank : undefined,
      away: !present && !you,
      ending: unplayed ? 'unplayed' : cutShort ? cause : undefined,
    };
  }

  #listen(id: string): () => void {
    let resting: ReturnType<typeof setTimeout> | undefined;
    let missed = false;
    const look = (): void => {
      missed = resting !== undefined;
      if (missed) return;
      void this.query.refresh();
      if (this.racers.length <= CROWD) return;
      resting = setTimeout(() => {
        resting = undefined;
        if (missed) look();
      }, CROWD_REST);
    };
    let expecting: ReturnType<typeof setTimeout> | undefined;
    const stopListening = connection.listen(`race:${id}`, () => {
      if (!this.large) return look();
      clearTimeout(expecting);
      expecting = setTimeout(look, LARGE_PATIENCE);
    });
    const stopTaking = connection.onStandings((_topic, race) => {
      if (race.id !== id) return;
      clearTimeout(expecting);
      this.#sent = { race, after: this.query.value };
      keepRace(race, session.me?.id, this.#clockOffset);
    });
    return () => {
      clearTimeout(resting);
      clearTimeout(expecting);
      stopListening();
      stopTaking();
    };
  }

  #follow(gameId: string): () => void {
    const live = connection.follow(gameId);
    const unsubscribe = live.subscribe((state) => (this.own = { live, state }));
    return () => {
      unsubscribe();
      this.own = undefined;
      live.close();
    };
  }
}
