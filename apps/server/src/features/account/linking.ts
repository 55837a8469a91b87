import { VARIANT_IDS } from '@spinneret/engine';
import type { GameSummary } from '@spinneret/protocol';
import { countGames, listGames } from '../../core/games/queries.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Handle } from '../../platform/http/router.ts';
import { lockAsker } from '../../core/players/locks.ts';
import { issueToken, makeRoomForToken, revokeToken } from '../../core/players/tokens.ts';
import type { Parts } from '../../core/core.ts';
import { findOverlaps } from '../../core/games/merging.ts';
import { MINUTE } from '../../platform/time.ts';
import { deletePlayer, mergePlayers } from '../../core/players/changes.ts';
import { topicsShowing } from '../../core/players/hooks.ts';
import { findCode, issueCode } from './codes.ts';

const TRANSFER_LIFETIME = 10 * MINUTE;

export function linkingRoutes(
  handle: Handle,
  parts: Parts<'database' | 'clock' | 'endings' | 'hooks' | 'limits' | 'news'>,
): void {
  const { database, clock, endings, hooks, limits, news } = parts;

  function announce(playerId: string): void {
    news.disconnect(playerId);
    news.accessChanged(playerId);
    for (const variant of VARIANT_IDS) news.changed(`boards:${variant}`);
  }

  async function gamesToBring(transaction: Transaction, viewerId: string | null, intoId: string): Promise<number> {
    if (!viewerId || viewerId === intoId) return 0;
    return countGames(transaction, { playerId: viewerId, plays: { gt: 0 } });
  }

  async function resultsToLose(viewerId: string | null, intoId: string): Promise<GameSummary[]> {
    if (!viewerId || viewerId === intoId) return [];
    const ids = (await findOverlaps(database, [viewerId, intoId])).flatMap(({ id, losesRank }) =>
      losesRank ? id : [],
    );
    return listGames(database, { id: { in: ids }, seq: { gt: 0 } });
  }

  handle('POST /me/transfer-code', async ({ asker }) => {
    const expiresAt = clock() + TRANSFER_LIFETIME;
    return { code: await issueCode(database, asker, 'transfer', new Date(expiresAt)), expiresAt };
  });

  handle('POST /me/recovery-code', async ({ asker }) => ({
    code: await issueCode(database, asker, 'recovery', null),
  }));

  handle('POST /codes/check', async ({ viewerId, address, body }) => {
    const { player } = await limits.guess(address, () => findCode(database, body.code, clock()));
    return {
      player: { id: player.id, name: player.name },
      gamesHere: await gamesToBring(database, viewerId, player.id),
      losingRank: await resultsToLose(viewerId, player.id),
    };
  });

  handle('POST /codes/use', async ({ asker, viewerId, address, body, cookie }) => {
    const { id, name } = (await limits.guess(address, () => findCode(database, body.code, clock()))).player;
    const merges = viewerId !== null && viewerId !== id;
    const { token, gamesJoined, displaced } = await database.$transaction(async (transaction) => {
      await lockAsker(transaction, asker, id);
      // Found again under the lock, so that a code that works once cannot be used twice at once.
      const { kind, hash, playerId } = await findCode(transaction, body.code, clock());
      if (playerId !== id) throw new Failure('conflict', 'error.changedMeanwhile');
      const gamesJoined = await gamesToBring(transaction, viewerId, id);
      if (kind === 'transfer') await transaction.code.delete({ where: { hash } });
      // The new token takes the place of the one that asked.
      if (asker) await revokeToken(transaction, asker);
      if (merges) await mergePlayers(transaction, hooks, viewerId, id);
      const displaced = await makeRoomForToken(transaction, id);
      return { ...(await issueToken(transaction, id, clock())), gamesJoined, displaced };
    });
    cookie.set(token);
    if (displaced) news.disconnect(id);
    if (merges) {
      await endings.expireOverdue({ playerId: id });
      announce(viewerId);
      // Having the other's games can change what this player may see, and what others may see of them.
      announce(id);
      for (const topic of await topicsShowing(database, hooks, id)) news.changed(topic);
    }
    return { id, name, token, gamesJoined };
  });

  handle('DELETE /me', async ({ asker, cookie }) => {
    const { playerId } = asker;
    const topics = await topicsShowing(database, hooks, playerId);
    await database.$transaction(async (transaction) => {
      await lockAsker(transaction, asker);
      await deletePlayer(transaction, hooks, playerId, clock());
    });
    for (const topic of topics) news.changed(topic);
    cookie.clear();
    announce(playerId);
    return {};
  });
}
