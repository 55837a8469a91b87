import type { Player, Race } from '@spinneret/protocol';
import type { Contest } from '../../core/contests/contests.ts';
import { shownAs } from '../../core/contests/entrants.ts';
import type { ContestView } from '../../core/contests/view.ts';
import type { PlayerHooks } from '../../core/players/hooks.ts';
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

interface Removal {
  playerId: string;
  shown: Player;
}

/** Everyone who was removed from a race, or only one player if they were. */
export async function readRemovals(transaction: Transaction, race: Contest, playerId?: string): Promise<Removal[]> {
  const rows = await transaction.removedRacer.findMany({
    where: { seriesId: race.seriesId, playerId },
    include: { player: true },
    orderBy: race.madeUpNames ? { alias: 'asc' } : { player: { name: 'asc' } },
  });
  return rows.map((row) => ({ playerId: row.playerId, shown: shownAs(race, row) }));
}

/** A lobby's host is told of everyone who was removed, and anyone else only of themselves. */
export function withRemoved(race: Race, view: ContestView, viewerId: string | null, removals: Removal[]): Race {
  if (view.status !== 'waiting') return race;
  const told = removals.filter(({ playerId }) => viewerId === view.hostId || viewerId === playerId);
  return { ...race, removed: told.map(({ shown }) => shown) };
}

export const removalHooks: PlayerHooks = {
  async mergePlayers(transaction, fromId, intoId) {
    const removals = await transaction.removedRacer.findMany({ where: { playerId: fromId } });
    const data = removals.map((removal) => ({ ...removal, playerId: intoId }));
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
