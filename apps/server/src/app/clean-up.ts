import { deleteUnusedDeals } from '../core/games/deals.ts';
import { deleteIdleVisitors } from '../core/players/changes.ts';
import { type PlayerHooks, keptBy } from '../core/players/hooks.ts';
import type { Database, Transaction } from '../platform/database/database.ts';
import { hasCode } from '../platform/database/faults.ts';

/** Prisma's codes for a row that has gained a reference, and for one that has changed. */
const TAKEN_UP = ['P2003', 'P2034'];

/**
 * A plain removal would wait for a transaction that takes one of its rows up again, and then cascade over what that
 * had committed. In a snapshot Postgres refuses instead, and the rest wait for the next turn.
 */
async function unlessTakenUp(database: Database, remove: (snapshot: Transaction) => Promise<unknown>): Promise<void> {
  try {
    await database.$transaction(remove, { isolationLevel: 'RepeatableRead' });
  } catch (error) {
    if (!hasCode(error, TAKEN_UP)) throw error;
  }
}

/** Removes what nobody can come back to. */
export async function cleanUp(database: Database, hooks: readonly PlayerHooks[], now: number): Promise<void> {
  for (const each of hooks) await each.cleanUp?.(database, now);
  await unlessTakenUp(database, (snapshot) => deleteIdleVisitors(snapshot, hooks, now));
  await unlessTakenUp(database, (snapshot) => deleteUnusedDeals(snapshot, keptBy(hooks, 'deals')));
}
