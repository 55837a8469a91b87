import type { LiveGame, LiveState } from '@spinneret/client';
import type { GameSummary, Race } from '@spinneret/protocol';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Rival } from '../../game/rivals/rival.ts';
import { serverTime } from '../../game/rivals/server-time.ts';
import { Fresh } from '../../platform/fresh.svelte.ts';
import { api, connection, session } from '../../platform/session.svelte.ts';

const SHORTEST_WAIT = 50;
/** News of a race can be lost between the server's nodes, so it is also asked for this often. */
const LONGEST_WAIT = 20_000;

/** Nothing is sent when a countdown ends, and a deadline is applied by whoever asks first. */
function nextLookIn({ status, startsAt, deadline, now }: Race): number {
  const due = status === 'countdown' ? startsAt : status === 'running' ? deadline : null;
  return Math.max(SHORTEST_WAIT, Math.min(LONGEST_WAIT, (due ?? Infinity) - now));
}

/** The race and the socket both tell of a game, and either may be ahead. */
function newer(listed: GameSummary, followed: GameSummary | null | undefined): GameSummary {
  const behind =
    !followed || followed.seq < listed.seq || (followed.status === 'playing' && listed.status !== 'playing');
  return behind ? listed : { ...followed, player: listed.player };
}

/** A race kept up to date, with each racer's game. Make it while a component starts. */
export class Room {
  readonly fresh: Fresh<Race>;
  readonly games = new SvelteMap<string, { live: LiveGame; state: LiveState }>();
  #clockOffset = $state(0);

  readonly #players = $derived.by(() => this.fresh.value?.players ?? []);
  readonly seat = $derived(this.#players.find(({ player }) => player.id === session.me?.id));
  readonly rivals = $derived(
    this.#players.flatMap(({ player, game, place, present }): Rival[] => {
      if (!game) return [];
      const state = this.games.get(game.id)?.state;
      const you = player.id === session.me?.id;
      const time = state?.log?.entries.at(-1)?.at ?? null;
      return [{ game: newer(game, state?.details), you, place, time, away: !present && !you }];
    }),
  );
  readonly you = $derived(this.rivals.find(({ you }) => you));

  constructor(id: string) {
    this.fresh = new Fresh(
      async () => {
        await session.load();
        const race = await api('GET /races/:id', { params: { id } });
        this.#clockOffset = race.now - Date.now();
        return race;
      },
      { topics: () => [`race:${id}`], nextIn: nextLookIn },
    );

    // Joined into one value, so that a fresh copy of the same race follows nothing anew.
    const gameIds = $derived(this.#players.flatMap(({ gameId }) => gameId ?? []).join(' '));
    const finished = $derived(this.fresh.value?.status === 'finished');
    const done = $derived(this.you !== undefined && this.you.game.status !== 'playing');

    $effect(() => {
      for (const gameId of gameIds ? gameIds.split(' ') : []) $effect(() => untrack(() => this.#follow(gameId)));
    });
    // Ending one's own game opens the others' tables, and the end of the race opens everything.
    $effect(() => {
      if (finished || done) untrack(() => this.games.forEach(({ live }) => live.resync()));
    });
  }

  /** Whole seconds until a time on the server's clock. */
  secondsUntil(time: number | null): number {
    return Math.max(0, Math.ceil(((time ?? 0) - serverTime(this.#clockOffset)) / 1000));
  }

  #follow(gameId: string): () => void {
    const live = connection.follow(gameId);
    const unsubscribe = live.subscribe((state) => this.games.set(gameId, { live, state }));
    return () => {
      unsubscribe();
      this.games.delete(gameId);
      live.close();
    };
  }
}
