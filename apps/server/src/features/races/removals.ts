import type { Player, Race } from '@spinneret/protocol';
import type { Contest } from '../../core/contests/contests.ts';
import type { PlayerHooks } from '../../core/players/hooks.ts';
import { playerOf } from '../../core/players/names.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';

export async function requireNotRemoved(
  transaction: Transaction,
  { seriesId }: Contest,
  playerId: string,
): Promise<void> {
  if (await transaction.removedRacer.count({ where: { seriesId, playerId } })) {
    throw new Failure('forbidden', 'error.removedFromRace');
  }
}

/** The host is told of everyone who was removed, and anyone else only of themselves. */
export async function listRemoved(transaction: Transaction, race: Race, viewerId: string | null): Promise<Player[]> {
  const hosting = race.hostId === viewerId;
  if (!viewerId || (!hosting && race.players.some(({ player }) => player.id === viewerId))) return [];
  const removed = await transaction.removedRacer.findMany({
    where: { seriesId: race.seriesId, playerId: hosting ? undefined : viewerId },
    include: { player: true },
    orderBy: { player: { name: 'asc' } },
  });
  return removed.map(({ player }) => playerOf(player));
}

export const removalHooks: PlayerHooks = {
  async mergePlayers(transaction, fromId, intoId) {
    const removals = await transaction.removedRacer.findMany({ where: { playerId: fromId } });
    const data = removals.map(({ seriesId }) => ({ seriesId, playerId: intoId }));
    await transaction.removedRacer.createMany({ data, skipDuplicates: true });
  },
  async deleting(transaction, playerId) {
    await transaction.removedRacer.deleteMany({ where: { playerId } });
  },
  async download(database, playerId) {
    const removals = await database.removedRacer.findMany({ where: { playerId } });
    return { removedFromRaces: removals.map(({ seriesId }) => seriesId) };
  },
};
