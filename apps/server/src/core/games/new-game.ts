import { type Action, type Game, formatAction, replayRecord } from '@spinneret/engine';
import { type GameOrigin, MAX_ACTIONS, fitsActionLimit, traitsOf } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import { Failure, valid } from '../../platform/failure.ts';
import { giveWay } from '../../platform/give-way.ts';
import { randomId } from '../../platform/random.ts';
import type { StoredDeal } from './deals.ts';
import { resultOf } from './endings.ts';
import { SLICE } from './replays.ts';
import { headOf } from './rows.ts';

export interface NewGame {
  playerId: string;
  deal: StoredDeal;
  origin: GameOrigin;
  beganAt: number;
  /** Keeps a game of a kind that ranks off the boards. */
  practice?: boolean;
  deadline?: number;
  undoAllowed?: boolean;
  hintsAllowed?: boolean;
  /** How many went into its `past`. */
  hints?: number | null;
  ghostGameId?: string | null;
  /** The game that this one restarts or carries on. */
  source?: { id: string; origin: string; cameFrom: string | null };
  /** Actions that were taken elsewhere, each with its time since the game began. Such a game is never ranked. */
  past?: { action: Action; at: number }[];
}

async function replayInSlices(deal: StoredDeal, actions: Action[]): Promise<Game> {
  let game: Game | undefined;
  do {
    if (game) await giveWay();
    const done = game?.seq ?? 0;
    const slice = { ...deal, actions: actions.slice(done, done + SLICE) };
    game = valid(replayRecord(slice, undefined, game), 'illegal_action');
  } while (game.seq < actions.length);
  return game;
}

/** Stores a new game, and gives its id. */
export async function insertGame(transaction: Transaction, game: NewGame): Promise<string> {
  const { playerId, deal, origin, beganAt, deadline, undoAllowed, ghostGameId, source, past = [] } = game;
  const { hintsAllowed, hints = 0 } = game;
  const actions = past.map(({ action }) => action);
  if (!fitsActionLimit(actions)) throw new Failure('too_large', 'error.tooManyActions', { most: MAX_ACTIONS });
  const played = await replayInSlices(deal, actions);
  const timeOf = (taken?: { at: number }): Date | undefined => taken && new Date(beganAt + taken.at);
  const row = await transaction.game.create({
    data: {
      id: randomId(),
      playerId,
      dealId: deal.id,
      variant: deal.variant.id,
      origin,
      ranked: traitsOf(game).ranks && !game.practice && past.length === 0,
      undoAllowed,
      hintsAllowed,
      hints,
      ghostGameId,
      sourceGameId: source?.id,
      cameFrom: source?.cameFrom ?? source?.origin,
      beganAt: new Date(beganAt),
      deadline: deadline === undefined ? null : new Date(deadline),
      firstActionAt: timeOf(past[0]),
      lastActionAt: timeOf(past.at(-1)),
      ...headOf(played),
    },
  });
  for (let stored = 0; stored < past.length; stored += SLICE) {
    if (stored > 0) await giveWay();
    const slice = past
      .slice(stored, stored + SLICE)
      .map((taken, index) => ({ seq: stored + index + 1, action: formatAction(taken.action), at: timeOf(taken) }));
    await transaction.$executeRaw`
      INSERT INTO actions (game_id, seq, action, at)
      SELECT ${row.id}, * FROM json_to_recordset(${JSON.stringify(slice)}::json)
        AS log (seq int, action text, at timestamp)`;
  }
  if (row.status !== 'playing') await transaction.result.create({ data: resultOf(row) });
  return row.id;
}
