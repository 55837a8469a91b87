import { type Transaction, lock } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { type Identity, noIdentity } from '../../platform/http/identity.ts';
import { isSignedIn } from './tokens.ts';

/**
 * Locks players until the transaction ends. Postgres checks a foreign key by locking the row that it names, so
 * whatever is being stored for them, in any table, is either committed before this returns or waits for the end.
 */
export async function lockPlayers(transaction: Transaction, ids: string[]): Promise<void> {
  for (const id of ids.toSorted()) await lock(transaction, 'player', id);
  await transaction.$executeRaw`SELECT FROM players WHERE id = ANY (${ids}) ORDER BY id FOR UPDATE`;
}

/** Keeps the players that a query selects from being merged or deleted until the transaction ends. */
export async function keepPlayers(transaction: Transaction, ids: Prisma.Sql): Promise<void> {
  await transaction.$executeRaw`SELECT FROM players WHERE id IN (${ids}) ORDER BY id FOR KEY SHARE`;
}

/** Locks the asker and some others, and refuses an asker who has left since their request came in. */
export async function lockAsker(transaction: Transaction, asker: Identity | null, ...others: string[]): Promise<void> {
  await lockPlayers(transaction, asker ? [asker.playerId, ...others] : others);
  if (asker && !(await isSignedIn(transaction, asker))) throw noIdentity();
}
