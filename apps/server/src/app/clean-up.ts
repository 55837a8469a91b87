import { type PlayerHooks, keptBy } from '../core/players/hooks.ts';
import type { Database, Transaction } from '../platform/database/database.ts';
import { Prisma } from '../platform/database/generated/client.ts';
import { DAY } from '../platform/time.ts';

const VISITOR_LIFETIME = 30 * DAY;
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
    if (!(error instanceof Prisma.PrismaClientKnownRequestError && TAKEN_UP.includes(error.code))) throw error;
  }
}

/** Removes what nobody can come back to. */
export async function cleanUp(database: Database, hooks: readonly PlayerHooks[], now: number): Promise<void> {
  for (const each of hooks) await each.cleanUp?.(database, now);

  const longAgo = new Date(now - VISITOR_LIFETIME);
  const idle = {
    createdAt: { lt: longAgo },
    games: { none: { OR: [{ plays: { gt: 0 } }, { beganAt: { gte: longAgo } }] } },
    NOT: keptBy(hooks, 'players'),
  };
  await unlessTakenUp(database, (snapshot) => snapshot.player.deleteMany({ where: idle }));
  const unused = { games: { none: {} }, NOT: keptBy(hooks, 'deals') };
  await unlessTakenUp(database, (snapshot) => snapshot.deal.deleteMany({ where: unused }));
}
