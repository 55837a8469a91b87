import { type Action, type Move, formatAction, parseAction } from './actions.ts';
import { type Game, applyAction, lineOf, startGame } from './game.ts';
import { knownOf, viewOfKnown } from './known.ts';
import { isCleared } from './legality.ts';
import { type Outcome, accept, unwrap } from './outcome.ts';
import { formatTableCode, parseTableCode } from './table-code.ts';
import { type Table, type View, faceDownCount, tableOf } from './table.ts';
import { VARIANTS, type VariantId } from './variants.ts';

export const GOALS = ['set', 'empty', 'turn', 'win'] as const;
export type Goal = (typeof GOALS)[number];

export interface Puzzle {
  readonly variant: VariantId;
  readonly view: View;
  readonly goal: Goal;
  /** The most that may be used. */
  readonly moves: number;
}

/** A puzzle as it is shipped. */
export interface StoredPuzzle extends Puzzle {
  readonly id: string;
  /** Before anyone has tried it. */
  readonly rating: number;
  readonly solution: readonly Move[];
}

/** The last three are the ways to fail. */
export type PuzzleStatus = 'open' | 'solved' | 'outOfMoves' | 'dealt' | 'turned';

const emptyCount = ({ columns }: Table): number => columns.filter(({ cards }) => cards.length === 0).length;

export function meetsGoal(goal: Goal, start: Table, table: Table): boolean {
  switch (goal) {
    case 'set':
      return table.sets.length > start.sets.length;
    case 'empty':
      return emptyCount(table) > emptyCount(start);
    case 'turn':
      return faceDownCount(table) < faceDownCount(start);
    case 'win':
      return isCleared(table);
  }
}

/** How a try stands. Ask after every action, since it is over at the first answer but `open`. */
export function puzzleStatus({ view, goal, moves }: Puzzle, game: Game): PuzzleStatus {
  const start = tableOf(view);
  if (game.table.stock.length < start.stock.length) return 'dealt';
  if (meetsGoal(goal, start, game.table)) return 'solved';
  if (lineOf(game).length >= moves) return 'outOfMoves';
  return meetsGoal('turn', start, game.table) ? 'turned' : 'open';
}

/** Whether these actions solve a puzzle. An illegal one is refused, unless the try was over before it. */
export function solvesPuzzle(puzzle: Puzzle, actions: readonly Action[]): Outcome<boolean> {
  let game = startGame(VARIANTS[puzzle.variant], puzzle.view);
  for (const action of actions) {
    const next = applyAction(game, action);
    if (!next.ok) return next;
    game = next.value;
    const status = puzzleStatus(puzzle, game);
    if (status !== 'open') return accept(status === 'solved' && actions.length <= puzzle.moves);
  }
  return accept(false);
}

/** One line of words. The solution is as long as the limit, and the table holds only what the view shows. */
export function formatPuzzle({ id, variant, goal, rating, view, solution }: StoredPuzzle): string {
  const table = formatTableCode(knownOf(VARIANTS[variant], tableOf(view)));
  return [id, variant, goal, rating, table, ...solution.map(formatAction)].join(' ');
}

/** Reads a line that `formatPuzzle` wrote. The table is read when it is wanted, since a server lists thousands. */
export function readPuzzle(line: string): StoredPuzzle {
  const [id = '', game = '', goal, rating, table = '', ...moves] = line.split(' ');
  return {
    id,
    variant: game as VariantId,
    get view() {
      return viewOfKnown(unwrap(parseTableCode(game, table)));
    },
    goal: goal as Goal,
    moves: moves.length,
    rating: Number(rating),
    solution: moves.map((move) => unwrap(parseAction(move)) as Move),
  };
}
