import type { Fault, LiveGame, LiveState } from '@spinneret/client';
import { type Refusal, awaitsFaces, ofKnownGames, refuse } from '@spinneret/engine';
import { phrase } from '@spinneret/words';
import { on } from 'svelte/events';
import { derived, readable } from 'svelte/store';
import { t } from '../../i18n/index.ts';
import { api, connection, session } from '../../platform/session.svelte.ts';
import type { Deal, Dealer } from './dealer.ts';
import { countHint } from './hint-count.ts';
import { awaitsRow, followRows } from './rows.ts';
import { noteTable } from './last-table.ts';

// Taken from here, it stays in this file's chunk, and a first visit fetches no file more.
export { countHint };

export const dealOnServer: Deal = async (body, signal) => {
  const { id } = await session.asPlayer(() => api('POST /games', { body, signal }), signal);
  return `/game/${id}`;
};

export async function playFromOnServer(id: string, fromSeq: number, plays: string[]): Promise<string> {
  const copy = await session.asPlayer(() =>
    api('POST /games/:id/copies', { params: { id }, body: { fromSeq, plays } }),
  );
  return `/game/${copy.id}`;
}

function troubleOf({ synced, overdue, trouble, error }: LiveState, cause: Fault | null): Fault | null {
  if (synced) return overdue ? phrase('connection.silent') : null;
  return cause ?? trouble ?? error ?? phrase('connection.away');
}

/** Nobody should deal cards that they cannot be shown, or deal on top of a row that they have not seen. */
function dealRefusal(state: LiveState): Refusal | undefined {
  const { game, details, overdue } = state;
  if (!details || game?.table.stock[0]?.face !== null) return undefined;
  if (overdue || connection.state.status === 'away') return refuse('connection.noBlindDeal');
  return awaitsRow(state) ? refuse('connection.rowAwaited') : undefined;
}

/** The dealer of a game whose cards are on the server. */
export function serverDealer(live: LiveGame): Dealer {
  const params = { id: live.id };
  const settled = (): Promise<LiveState> => live.until(({ pending, synced }) => pending === 0 || !synced);

  async function saved(): Promise<void> {
    if (!(await settled()).synced) throw new Error(t('connection.noSolver'));
  }

  /** The game's state, for as long as a table shows it. */
  const shown = readable(live.state, (set) => {
    const stops = [followRows(live, set), live.subscribe(noteTable), on(window, 'storage', () => live.catchUp())];
    return () => stops.forEach((stop) => stop());
  });

  return {
    ...derived([shown, connection], ([state, { status, cause }]) => ({
      ...state,
      trouble: troubleOf(state, cause),
      blind: status === 'away',
    })),
    id: live.id,
    path: `/game/${live.id}`,
    // A private player's link shows others nothing, except in a race.
    get shareable() {
      return !(session.me?.private && live.state.mine) || Boolean(live.state.details?.raceId);
    },
    deal: dealOnServer,
    act: (action) => (action.kind === 'deal' ? dealRefusal(live.state) : undefined) ?? live.act(action),
    faces: () => live.until(({ game, synced }) => !synced || !game || !awaitsFaces(game.table)),
    countHint: () => countHint(live.id),
    async restart() {
      // The last moves belong in the log before the resignation does.
      const { pending } = await live.until((state) => state.pending === 0 || troubleOf(state, null));
      if (pending > 0) throw new Error(t('connection.noRestart'));
      return `/game/${(await api('POST /games/:id/restart', { params, body: {} })).id}`;
    },
    playFrom: (seq, plays) => playFromOnServer(live.id, seq, plays),
    async otherGames() {
      const me = await session.load();
      if (!me) return [];
      const { games } = await api('GET /players/:id/games', { params: { id: me.id }, query: { status: 'playing' } });
      return ofKnownGames(games)
        .filter(({ id }) => id !== live.id)
        .map((game) => ({ ...game, path: `/game/${game.id}` }));
    },
    async verdict() {
      // A peek made offline would wait in the queue, and unrank the game with no answer given.
      await saved();
      if (!live.state.game?.peeked) live.act({ kind: 'peek' });
      await saved();
      return api('GET /games/:id/verdict', { params });
    },
    achievements: () => api('GET /games/:id/achievements', { params }),
    async disclose() {
      const [{ start }, { solution }] = await Promise.all([
        api('GET /games/:id/record', { params }),
        api('GET /games/:id/solution', { params }),
      ]);
      return { start, solution };
    },
  };
}
