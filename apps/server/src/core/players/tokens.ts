import type { Transaction } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Token } from '../../platform/database/generated/client.ts';
import { Failure } from '../../platform/failure.ts';
import type { Identity } from '../../platform/http/identity.ts';
import { MAX_TOKENS } from '../../platform/limits.ts';
import { hashOf, randomId, randomText } from '../../platform/random.ts';

export async function issueToken(
  transaction: Transaction,
  playerId: string,
  now: number,
): Promise<{ id: string; token: string }> {
  const id = randomId();
  const token = randomText(48);
  await transaction.token.create({ data: { id, hash: hashOf(token), playerId, createdAt: new Date(now) } });
  return { id, token };
}

export async function requireRoomForToken(transaction: Transaction, playerId: string): Promise<void> {
  if ((await transaction.token.count({ where: { playerId } })) < MAX_TOKENS) return;
  throw new Failure('conflict', 'error.tooManyTokens', { most: MAX_TOKENS });
}

/**
 * Someone who has lost their device cannot revoke a token, so at the limit the one unused for longest makes way.
 * Tells whether any did. The caller holds the player.
 */
export async function makeRoomForToken(transaction: Transaction, playerId: string): Promise<boolean> {
  const removed = await transaction.$executeRaw`
    DELETE FROM tokens WHERE id IN (
      SELECT id FROM tokens WHERE player_id = ${playerId}
      ORDER BY coalesce(used_at, created_at) DESC, used_at IS NULL, id OFFSET ${MAX_TOKENS - 1})`;
  return removed > 0;
}

export function tokensOf(database: Transaction, playerId: string): Promise<Token[]> {
  return database.token.findMany({ where: { playerId }, orderBy: { createdAt: 'asc' } });
}

/** Tells whether the player held it. */
export async function revokeToken(database: Transaction, { tokenId, playerId }: Identity): Promise<boolean> {
  return (await database.token.deleteMany({ where: { id: tokenId, playerId } })).count > 0;
}

export async function isSignedIn(transaction: Transaction, { tokenId, playerId }: Identity): Promise<boolean> {
  return (await transaction.token.count({ where: { id: tokenId, playerId } })) > 0;
}

export async function identify(queries: Queries, tokens: string[]): Promise<(Identity | null)[]> {
  const rows = await queries.$queryRaw<{ identity: Identity | null }[]>`
    SELECT (SELECT json_build_object('playerId', player_id, 'tokenId', id) FROM tokens WHERE hash = asked.hash) AS identity
    FROM unnest(${tokens.map(hashOf)}::text[]) WITH ORDINALITY AS asked (hash, place) ORDER BY place`;
  return rows.map(({ identity }) => identity);
}
