import type { Transaction } from '../../platform/database/database.ts';
import { type Player as PlayerRow, Prisma } from '../../platform/database/generated/client.ts';
import { found } from '../../platform/failure.ts';
import type { PlayerHooks } from './hooks.ts';

/** Deleted players whose rows have stayed are found too. The oldest come first. */
export function findPlayers(
  database: Transaction,
  where: Prisma.PlayerWhereInput,
  take?: number,
): Promise<PlayerRow[]> {
  return database.player.findMany({ where, orderBy: { createdAt: 'asc' }, take });
}

/** For going through them all, a page at a time. */
export function playersAfter(database: Transaction, id: string, take: number): Promise<PlayerRow[]> {
  return database.player.findMany({ where: { id: { gt: id } }, orderBy: { id: 'asc' }, take });
}

export function countPlayers(database: Transaction, where: Prisma.PlayerWhereInput): Promise<number> {
  return database.player.count({ where });
}

export async function requirePlayer(database: Transaction, id: string): Promise<PlayerRow> {
  return found(await database.player.findUnique({ where: { id, deletedAt: null } }), 'error.noSuch.player');
}

/** For use inside another table's statement. */
export const nameOfPlayer = (id: Prisma.Sql): Prisma.Sql => Prisma.sql`(SELECT name FROM players WHERE id = ${id})`;

/** Does nothing if the player is there already. */
export async function createPlayer(database: Transaction, data: Prisma.PlayerCreateManyInput): Promise<void> {
  await database.player.createMany({ data, skipDuplicates: true });
}

/** Whoever changes `unlisted` or `program` holds the player. */
export async function changePlayer(
  database: Transaction,
  hooks: readonly PlayerHooks[],
  id: string,
  data: Partial<Omit<PlayerRow, 'id' | 'createdAt' | 'deletedAt'>>,
): Promise<PlayerRow> {
  const changed = await database.player.update({ where: { id, deletedAt: null }, data });
  if ('unlisted' in data || 'program' in data) for (const each of hooks) await each.relisted?.(database, id);
  return changed;
}
