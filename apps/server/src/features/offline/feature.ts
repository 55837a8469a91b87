import type { Feature } from '../../core/core.ts';
import { deleteGames } from '../../core/games/changes.ts';
import { findGames } from '../../core/games/queries.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { uploadRoutes } from './uploads.ts';

/**
 * A device that lost an answer, and then its cookie, has sent one game as two players. Once they are merged the first
 * copy stands. The second stays only if others were challenged to it.
 */
async function dropSecondCopies(transaction: Transaction, _fromId: string, intoId: string): Promise<void> {
  const own = { game: { playerId: intoId } };
  const twice = await transaction.offlineGame.groupBy({
    by: 'key',
    where: own,
    having: { key: { _count: { gt: 1 } } },
  });
  for (const offline of twice) {
    const copies = await findGames(transaction, { playerId: intoId, offline }, undefined, 'asc');
    const later = copies.filter((copy) => copy !== copies.find(({ dealId }) => dealId === copy.dealId));
    await deleteGames(transaction, { id: { in: later.map(({ id }) => id) }, offered: false });
  }
}

export const offline: Feature = { hooks: { mergePlayers: dropSecondCopies }, serve: uploadRoutes };
