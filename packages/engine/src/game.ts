import type { Action, Play } from './actions.ts';
import { isCleared, playRefusal } from './legality.ts';
import { type Outcome, accept, refuse } from './outcome.ts';
import { type Step, reverseStep, takeStep } from './steps.ts';
import { type Reveal, type Table, type View, faceDownCount, tableOf } from './table.ts';
import type { Variant } from './variants.ts';

/** A stack of steps, the latest first. Games share their older steps, so an action takes the same time however long the game. */
interface History extends Step {
  readonly earlier: History | null;
}

export interface Game {
  readonly variant: Variant;
  readonly table: Table;
  readonly status: 'playing' | 'won' | 'resigned';
  /** How many actions have been taken. */
  readonly seq: number;
  /** Moves, stock deals and redos made. */
  readonly plays: number;
  readonly undos: number;
  readonly peeked: boolean;
  readonly faceDownAtStart: number;
  /** What can be undone. */
  readonly done: History | null;
  /** What can be redone. */
  readonly undone: History | null;
}

/** What anyone may know about a game. */
export interface Progress {
  readonly sets: number;
  readonly hidden: number;
  readonly turned: number;
  readonly stock: number;
  /** The fewest deals that would use up the stock. */
  readonly dealsLeft: number;
  readonly score: number;
}

const START_SCORE = 500;
export const SET_SCORE = 100;

export function startGame(variant: Variant, opening: View): Game {
  const table = tableOf(opening);
  return {
    variant,
    table,
    status: isCleared(table) ? 'won' : 'playing',
    seq: 0,
    plays: 0,
    undos: 0,
    peeked: false,
    faceDownAtStart: faceDownCount(table),
    done: null,
    undone: null,
  };
}

function push({ play, effects }: Step, earlier: History | null): History {
  return { play, effects, earlier };
}

type Stepped = Pick<Game, 'table' | 'plays' | 'undos' | 'done' | 'undone'>;

/** Names every field: V8 gives each spread of a spread a new shape, which slows all code that reads a game. */
function afterStep(game: Game, { table, plays, undos, done, undone }: Stepped): Outcome<Game> {
  const { variant, peeked, faceDownAtStart } = game;
  const status = isCleared(table) ? 'won' : 'playing';
  return accept({ variant, table, status, seq: game.seq + 1, plays, undos, peeked, faceDownAtStart, done, undone });
}

function advance(game: Game, play: Play, undone: History | null, reveal: Reveal): Outcome<Game> {
  const refusal = playRefusal(game.variant, game.table, play);
  if (refusal) return refusal;
  const { table, step } = takeStep(game.variant, game.table, play, reveal);
  return afterStep(game, { table, plays: game.plays + 1, undos: game.undos, done: push(step, game.done), undone });
}

function undo(game: Game): Outcome<Game> {
  if (!game.done) return refuse('refusal.nothingToUndo');
  return afterStep(game, {
    table: reverseStep(game.table, game.done),
    plays: game.plays,
    undos: game.undos + 1,
    done: game.done.earlier,
    undone: push(game.done, game.undone),
  });
}

/** The game after an action. Without `reveal`, a card that has not been seen is turned up with no face. */
export function applyAction(game: Game, action: Action, reveal: Reveal = () => null): Outcome<Game> {
  if (game.status !== 'playing') return refuse('refusal.ended');
  switch (action.kind) {
    case 'move':
    case 'deal':
      return advance(game, action, null, reveal);
    case 'undo':
      return undo(game);
    case 'redo':
      if (!game.undone) return refuse('refusal.nothingToRedo');
      return advance(game, game.undone.play, game.undone.earlier, reveal);
    case 'resign':
      return accept({ ...game, status: 'resigned', seq: game.seq + 1 });
    case 'peek':
      return accept({ ...game, peeked: true, seq: game.seq + 1 });
  }
}

export function scoreOf({ plays, undos, table }: Game): number {
  return START_SCORE - plays - undos + SET_SCORE * table.sets.length;
}

export function progressOf(game: Game): Progress {
  const { sets, stock, columns } = game.table;
  const hidden = faceDownCount(game.table);
  return {
    sets: sets.length,
    hidden,
    turned: game.faceDownAtStart - hidden,
    stock: stock.length,
    dealsLeft: Math.ceil(stock.length / columns.length),
    score: scoreOf(game),
  };
}

/** The plays that lead from the start to the present table, without those that were undone. */
export function lineOf(game: Game): Play[] {
  const plays: Play[] = [];
  for (let step = game.done; step; step = step.earlier) plays.push(step.play);
  return plays.reverse();
}
