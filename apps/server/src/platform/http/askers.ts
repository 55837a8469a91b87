import { hasCode } from '../database/faults.ts';
import { Failure } from '../failure.ts';
import type { Identify } from './cookies.ts';
import { type Identity, noIdentity } from './identity.ts';

/** What the router needs to know about players. */
export interface Askers {
  identify: Identify;
  /** Notes that a token is in use, and on what. */
  seen(asker: Identity, userAgent: string | undefined): Promise<void>;
  isModerator(asker: Identity): Promise<boolean>;
  /** Whether the token has been revoked, or has passed to another player. */
  hasLeft(asker: Identity): Promise<boolean>;
  /** Removes what a request has stored for a player who was deleted while it ran. */
  sweepIfDeleted(playerId: string): Promise<void>;
}

/** A reference to a row that has gone and a deadlock, in Postgres's and Prisma's codes; a missing row; a duplicate. */
const CLASHES = ['23503', 'P2003', '40P01', 'P2034', 'P2025', 'P2002'];

/**
 * Any player may be merged with another, or deleted, while a request runs. Foreign keys then refuse what it would have
 * stored for them (see `lockPlayers`), and here that becomes an answer, so that no route has to think of it.
 */
export async function despiteLeavers<Reply>(
  askers: Askers,
  asker: Identity | null,
  writes: boolean,
  handler: () => Promise<Reply>,
): Promise<Reply> {
  try {
    return await handler();
  } catch (error) {
    if (asker && (await askers.hasLeft(asker).catch(() => false))) throw noIdentity();
    throw hasCode(error, CLASHES) ? new Failure('conflict', 'error.changedMeanwhile') : error;
  } finally {
    // What is committed must be acknowledged, even if the database has gone away since.
    if (asker && writes) await askers.sweepIfDeleted(asker.playerId).catch(() => undefined);
  }
}
