import { VARIANTS, dealFromSeed, parsePosition, parseSeed } from '@spinneret/engine';
import { type GameReply, type RequestOf, traitsOf } from '@spinneret/protocol';
import { readRecord } from '@spinneret/reading';
import { Failure, valid } from '../../platform/failure.ts';
import type { Handle } from '../../platform/http/router.ts';
import { Lanes } from '../../platform/lanes.ts';
import type { Parts } from '../../core/core.ts';
import { randomDeal } from '../../core/solving/random-deal.ts';
import type { Waiter } from '../../core/solving/solver.ts';
import type { NewDeal } from '../../core/games/deals.ts';
import { type NewGame, insertDealAndGame } from '../../core/games/new-game.ts';
import { bringPast, untimed } from '../../core/games/past.ts';
import { nextGradedDeal } from './graded.ts';

type Start = Pick<NewGame, 'origin' | 'past' | 'undoAllowed' | 'difficulty'> & { deal: NewDeal };

/** The ways to begin a game alone, on a deal of its own. */
export function startRoutes(
  handle: Handle,
  parts: Parts<'dealGuard' | 'database' | 'direct' | 'clock' | 'limits' | 'reader' | 'readyDeals'>,
): void {
  const { dealGuard, database, direct, clock, limits, reader, readyDeals } = parts;
  /** A graded deal is chosen by counting the player's earlier ones, so each waits for the last to be stored. */
  const gradedStarts = new Lanes(1);

  async function begin(playerId: string, id: string, { deal, ...rest }: Start): Promise<string> {
    // Only a deal that the server picked can rank. Any other is the player's own bringing.
    const admitted = traitsOf(rest).ranks ? deal : await dealGuard.admit(playerId, deal);
    return insertDealAndGame(direct, admitted, { ...rest, id, playerId, beganAt: clock() });
  }

  async function chooseDeal(playerId: string, body: RequestOf<'POST /games'>['body'], waiter: Waiter): Promise<Start> {
    const { variant, seed: typed, start: given = null, difficulty } = body;
    if (difficulty) {
      if (typeof typed === 'string' || given !== null) throw new Failure('invalid_input', 'error.gradedAndGiven');
      return { origin: 'new', difficulty, deal: await nextGradedDeal(database, playerId, variant, difficulty) };
    }
    if (typeof typed === 'string') {
      if (given !== null) throw new Failure('invalid_input', 'error.seedAndStart');
      const seed = valid(parseSeed(typed));
      return { origin: 'seed', deal: { variant, seed, start: dealFromSeed(VARIANTS[variant], seed), solution: null } };
    }
    if (given !== null) {
      const start =
        typeof given === 'string'
          ? valid(readRecord({ variant, start: given })).start
          : valid(parsePosition(VARIANTS[variant], given));
      return { origin: 'import', deal: { variant, seed: null, start, solution: null } };
    }
    return { origin: 'new', deal: body.winnable ? await readyDeals.take(variant, waiter) : randomDeal(variant) };
  }

  handle('POST /games', async ({ asker: { playerId }, body, address, signal, createOnce }) => {
    await limits.spend('games', playerId);
    async function create(): Promise<GameReply> {
      const start = { ...(await chooseDeal(playerId, body, { address, signal })), undoAllowed: body.undoAllowed };
      return createOnce(
        (id) => begin(playerId, id, start),
        (id) => reader.game(id, playerId),
      );
    }
    return body.difficulty ? gradedStarts.run(playerId, create) : create();
  });

  handle('POST /imports', async ({ asker: { playerId }, body, query, address, createOnce }) => {
    await limits.spend('games', playerId);
    const { variant, start, actions } = valid(readRecord(body, query));
    const deal = { variant: variant.id, start, seed: null, solution: null };
    const past = await bringPast(limits, address, { variant, start }, untimed(actions));
    return createOnce(
      (id) => begin(playerId, id, { origin: 'import', deal, past }),
      (id) => reader.game(id, playerId),
    );
  });
}
