import type { LiveGame, LiveState } from '@spinneret/client';
import { awaitsFaces, refuse } from '@spinneret/engine';
import { phrase } from '@spinneret/words';
import { derived } from 'svelte/store';
import { api, connection, session } from '../../platform/session.svelte.ts';
import type { Deal, Dealer } from './dealer.ts';

export const dealOnServer: Deal = async (body, signal) => {
  await session.ensurePlayer();
  return `/game/${(await api('POST /games', { body, signal })).id}`;
};

/** The dealer of a game whose cards are on the server. */
export function serverDealer(live: LiveGame): Dealer {
  const params = { id: live.id };
  const settled = (): Promise<LiveState> => live.until(({ pending, synced }) => pending === 0 || !synced);

  async function saved(): Promise<void> {
    if (!(await settled()).synced) throw new Error('The solver is on the server, which cannot be reached just now.');
  }

  return {
    ...derived([live, connection], ([state, { status, cause }]) => ({
      ...state,
      trouble: state.synced ? null : (cause ?? state.trouble ?? state.error ?? phrase('connection.away')),
      blind: status === 'away',
    })),
    id: live.id,
    path: `/game/${live.id}`,
    shareable: true,
    deal: dealOnServer,
    act(action) {
      const unseen = action.kind === 'deal' && live.state.game?.table.stock[0]?.face === null;
      const blind = unseen && connection.state.status === 'away';
      return blind ? refuse('connection.noBlindDeal') : live.act(action);
    },
    faces: () => live.until(({ game, synced }) => !synced || !game || !awaitsFaces(game.table)),
    async restart() {
      // The last moves belong in the log before the resignation does.
      await settled();
      return `/game/${(await api('POST /games/:id/restart', { params, body: {} })).id}`;
    },
    async verdict() {
      // A peek made offline would wait in the queue, and unrank the game with no answer given.
      await saved();
      if (!live.state.game?.peeked) live.act({ kind: 'peek' });
      await saved();
      return api('GET /games/:id/verdict', { params });
    },
    async disclose() {
      const [{ start }, { solution }] = await Promise.all([
        api('GET /games/:id/record', { params }),
        api('GET /games/:id/solution', { params }),
      ]);
      return { start, solution };
    },
  };
}
