import { readCode } from '@spinneret/protocol';
import { lockAsker } from '../../core/players/locks.ts';
import type { Database, Transaction } from '../../platform/database/database.ts';
import type { Code, CodeKind, Player } from '../../platform/database/generated/client.ts';
import { Failure } from '../../platform/failure.ts';
import type { Identity } from '../../platform/http/identity.ts';
import { hashOf, randomText } from '../../platform/random.ts';

/** 60 bits for a code that lives ten minutes, and 100 for one that lasts. */
const LENGTHS: Record<CodeKind, number> = { transfer: 12, recovery: 20 };

/** Makes a code in place of all that the player has of its kind. Only its hash is kept. */
export async function issueCode(
  database: Database,
  asker: Identity,
  kind: CodeKind,
  expiresAt: Date | null,
): Promise<string> {
  const code = randomText(LENGTHS[kind]);
  const { playerId } = asker;
  await database.$transaction(async (transaction) => {
    await lockAsker(transaction, asker);
    await transaction.code.deleteMany({ where: { playerId, kind } });
    await transaction.code.create({ data: { playerId, kind, hash: hashOf(code), expiresAt } });
  });
  return code.toUpperCase().replace(/(.{4})(?=.)/g, '$1-');
}

export async function findCode(
  transaction: Transaction,
  typed: string,
  now: number,
): Promise<Code & { player: Player }> {
  const code = await transaction.code.findUnique({
    where: { hash: hashOf(readCode(typed)) },
    include: { player: true },
  });
  if (code && now < (code.expiresAt?.getTime() ?? Infinity)) return code;
  throw new Failure('not_found', 'error.wrongCode');
}
