import type { LiveGame, LiveState } from '@spinneret/client';
import { hasPlayed } from '@spinneret/engine';
import type { Advance, GameSummary, Race } from '@spinneret/protocol';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { LiveQuery } from '../../platform/live-query.svelte.ts';
import { serverTime } from '../../platform/server-time.ts';
import { api, connection, session } from '../../platform/session.svelte.ts';
import { keepRace, readKeptRace } from './kept-race.ts';
import { CROWD, type Rival } from './rival.ts';

const SHORTEST_WAIT = 50;
/** Nothing is sent when someone becomes absent, and other news can be lost between the server's nodes. */
const LONGEST_WAIT = 15_000;
/** A crowd's race changes often, and its pages may all share one address. It is still well within a countdown. */
const CROWD_REST = 1500;

/** Nothing is sent when a countdown ends, and a deadline is applied by whoever asks first. */
function nextLookIn({ status, startsAt, deadline, now }: Race): number {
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
  #clockOffset = $state(0);
  readonly #advances = new SvelteMap<string, Omit<Advance, 'gameId'>>();

  readonly race = $derived.by(() => this.query.value ?? (this.query.refused ? undefined : this.#kept?.race));
  readonly #players = $derived(this.race?.players ?? []);
  /** Someone who has linked two devices may have two seats, and plays on in one. */
  readonly seat = $derived.by(() => {
    const playerId = this.query.value ? session.me?.id : this.#kept?.playerId;
    const seats = this.#players.filter(({ player }) => player.id === playerId);
    return seats.find(({ game }) => game?.status !== 'expired') ?? seats[0];
  });
  readonly rivals = $derived(this.#players.flatMap((racer) => this.#rivalOf(racer) ?? []));
  readonly you = $derived(this.rivals.find(({ you }) => you));
  /** The racers who have not finished, if all of them are absent. */
  readonly awaited = $derived.by(() => {
    const playing = this.#players.filter(({ game }) => game?.status === 'playing');
    return playing.every(({ absent }) => absent) ? playing : [];
  });
  readonly timeUp = $derived(Boolean(this.race?.deadline) && this.secondsUntil(this.race?.deadline ?? null) === 0);

  constructor(id: string) {
    const kept = (this.#kept = readKeptRace(id));
    this.#clockOffset = kept?.clockOffset ?? 0;
    this.query = new LiveQuery(
      async () => {
        const me = await session.load();
        const race = await api('GET /races/:id', { params: { id } });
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

  #rivalOf(racer: Race['players'][number]): Rival | undefined {
    if (!racer.game) return undefined;
    const { place, time, present, forfeited } = racer;
    const you = racer === this.seat;
    const game = newer(racer.game, you ? this.own?.state.details : this.#advances.get(racer.game.id));
    const cutShort = game.status === 'expired' && time !== null && time < (this.race?.timeLimit ?? 0) * 1000;
    const cause = this.race?.rated && !forfeited ? 'stopped' : 'left';
    const unplayed = game.status !== 'playing' && !hasPlayed(game);
    return {
      game,
      you,
      place,
      time,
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
      if (this.#players.length <= CROWD) return;
      resting = setTimeout(() => {
        resting = undefined;
        if (missed) look();
      }, CROWD_REST);
    };
    const stop = connection.listen(`race:${id}`, look);
    return () => {
      clearTimeout(resting);
      stop();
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
