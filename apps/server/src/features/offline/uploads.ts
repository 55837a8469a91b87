import { type Action, parseRecord } from '@spinneret/engine';
import type { RequestOf } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { storeDeal } from '../../core/games/deals.ts';
import { insertGame } from '../../core/games/new-game.ts';
import { type Past, bringPast } from '../../core/games/past.ts';
import { lockAsker } from '../../core/players/locks.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { Failure, valid } from '../../platform/failure.ts';
import type { Identity } from '../../platform/http/identity.ts';
import type { Handle } from '../../platform/http/router.ts';

type Upload = RequestOf<'PUT /offline-games/:key'>['body'];

/** No game is older than this. A clock that says so has been reset. */
const EARLIEST = Date.UTC(2020, 0);

/** A game keeps its dates unless they cannot be true. It then keeps its times, and ends now. */
function timed(actions: readonly Action[], upload: Upload, now: number): { beganAt: number; log: Past['log'] } {
  const { times } = upload;
  if (times.length !== actions.length) {
    throw new Failure('invalid_input', 'error.timesCount', { times: times.length, actions: actions.length });
  }
  const backwards = times.findIndex((at, index) => at < (times[index - 1] ?? 0));
  if (backwards >= 0) throw new Failure('invalid_input', 'error.timesOrder', { number: backwards + 1 });
  const log = actions.map((action, index) => ({ action, at: Math.round(times[index] ?? 0) }));
  const latest = now - (log.at(-1)?.at ?? 0);
  return { log, beganAt: upload.beganAt < EARLIEST ? latest : Math.min(Math.round(upload.beganAt), latest) };
}

async function findGame(transaction: Transaction, playerId: string, key: string): Promise<string | undefined> {
  const where = { key, game: { playerId } };
  return (await transaction.offlineGame.findFirst({ where, orderBy: { game: { number: 'asc' } } }))?.gameId;
}

export function uploadRoutes(
  handle: Handle,
  parts: Parts<'dealGuard' | 'database' | 'clock' | 'limits' | 'reader'>,
): void {
  const { dealGuard, database, clock, limits, reader } = parts;

  async function store(asker: Identity, address: string, key: string, upload: Upload): Promise<string> {
    const { playerId } = asker;
    const { variant, start, actions } = valid(parseRecord(upload.record));
    const { beganAt, log } = timed(actions, upload, clock());
    const past = await bringPast(limits, address, { variant, start }, log);
    if (past.head.status === 'playing') throw new Failure('invalid_input', 'error.offlineUnfinished');
    const game = { beganAt, past, playerId, hints: upload.hints ?? null, difficulty: upload.difficulty };
    const admitted = await dealGuard.admit(playerId, { variant: variant.id, start, seed: null, solution: null });
    return database.$transaction(async (transaction) => {
      const deal = await storeDeal(transaction, admitted);
      await lockAsker(transaction, asker);
      // Another request, here or on another node, may have been first to the lock.
      const stored = await findGame(transaction, playerId, key);
      if (stored) return stored;
      const gameId = await insertGame(transaction, { ...game, deal, origin: 'offline' });
      await transaction.offlineGame.create({ data: { gameId, key } });
      return gameId;
    });
  }

  handle('PUT /offline-games/:key', async ({ asker, address, params, body }) => {
    const { playerId } = asker;
    const key = params.key.toLowerCase();
    await limits.spend('uploads', playerId);
    return reader.game((await findGame(database, playerId, key)) ?? (await store(asker, address, key, body)), playerId);
  });
}
