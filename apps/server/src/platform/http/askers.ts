import { Failure } from '../failure.ts';
import type { Identify } from './cookies.ts';
import { type Identity, noIdentity } from './identity.ts';

/** What the router needs to know about players. */
export interface Askers {
  identify: Identify;
  /** Notes that a token is in use, and on what. */
  seen(asker: Identity, userAgent: string | undefined): Promise<void>;
  /** Whether the token has been revoked, or has passed to another player. */
  hasLeft(asker: Identity): Promise<boolean>;
  /** Removes what a request has stored for a player who was deleted while it ran. */
  sweepIfDeleted(playerId: string): Promise<void>;
}

/** Prisma's codes for a reference to a row that has gone, a row that is there already, a missing row and a deadlock. */
const CLASHES = ['P2003', 'P2002', 'P2025', 'P2034'];
/** Postgres's, for the first and the last. Prisma's error for a raw query has them in its message. */
const RAW_CLASHES = /\b(23503|40P01)\b|deadlock detected/;

function isClash(error: unknown): boolean {
  if (!(error instanceof Error) || error instanceof Failure) return false;
  const code = 'code' in error ? String(error.code) : '';
  return CLASHES.includes(code) || RAW_CLASHES.test(`${code} ${error.message}`);
}

/**
 * Any player may be merged with another, or deleted, while a request runs. Foreign keys then refuse what it would have
 * stored for them (see `holdPlayers`), and here that becomes an answer, so that no route has to think of it.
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
    throw isClash(error) ? new Failure('conflict', 'error.changedMeanwhile') : error;
  } finally {
    // What is committed must be acknowledged, even if the database has gone away since.
    if (asker && writes) await askers.sweepIfDeleted(asker.playerId).catch(() => undefined);
  }
}
