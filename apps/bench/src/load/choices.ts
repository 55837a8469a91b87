import {
  type Action,
  type Game,
  type Position,
  type RecordNotation,
  VARIANTS,
  applyAction,
  formatRecord,
  legalMoves,
  playRefusal,
  revealFrom,
  startGame,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import { dealOf } from '@spinneret/training/games';

export const VARIANT = VARIANTS['spider-2'];

/** The actions in a usual game. */
export const USUAL_LENGTH = 200;

const DEAL = { kind: 'deal' } as const;

/** A legal action: mostly a move, with a deal now and then, and an undo for about one in ten. */
export function chooseAction({ variant, table, done }: Game): Action {
  const chance = Math.random();
  if (done && chance < 0.1) return { kind: 'undo' };
  const mayDeal = !playRefusal(variant, table, DEAL);
  if (mayDeal && chance > 0.96) return DEAL;
  const moves = legalMoves(variant, table);
  return moves[Math.floor(Math.random() * moves.length)] ?? (mayDeal ? DEAL : { kind: 'undo' });
}

/** Legal actions from a start position, which do not end the game. */
export function actionsOn(start: Position, length: number): Action[] {
  const reveal = revealFrom(start);
  let game = startGame(VARIANT, viewOfPosition(start));
  return Array.from({ length }, () => {
    const action = chooseAction(game);
    game = unwrap(applyAction(game, action, reveal));
    return action;
  });
}

/** An unfinished game of this many actions. */
export function recordOf(length: number, deal = length): RecordNotation {
  const start = dealOf(VARIANT, 'load', deal);
  return formatRecord({ variant: VARIANT, start, actions: actionsOn(start, length) });
}
