import {
  type Game,
  type Goal,
  type Puzzle,
  type StoredPuzzle,
  meetsGoal,
  solvesPuzzle,
  unwrap,
  viewOf,
} from '@spinneret/engine';
import { PuzzleSearch, firstRating, greedyLength } from '@spinneret/solver/bench';
import { type Collection, idOf } from './collection.ts';

/** The moves that one proof may try. */
const PROOF_WORK = 40_000;
/** A position is worth a search if the game itself met the goal within this many plays. */
const HORIZON = 16;
/** Plays between a game's puzzles of one goal, so that none is the tail of another. */
const SPACING = 30;
/** Plays to pass over after a search that found nothing, since the next would fare no better. */
const AFTER_FAILURE = 3;

function isPromising(games: Game[], index: number, goal: Goal): boolean {
  if (goal === 'win') return true;
  const { table } = games[index]!;
  const ahead = games.slice(index + 1, index + 1 + HORIZON);
  return ahead.some((game) => game.table.stock.length === table.stock.length && meetsGoal(goal, table, game.table));
}

/** Adds the puzzles in a game's positions that the collection wants, and returns them. */
export function mineGame(games: Game[], goal: Goal, collection: Collection): StoredPuzzle[] {
  const found: StoredPuzzle[] = [];
  for (let index = 0; index < games.length; index++) {
    const { variant, table } = games[index]!;
    const longest = collection.longestWanted(variant.id, goal);
    if (longest === 0 || !isPromising(games, index, goal)) continue;
    const view = viewOf(table);
    const search = new PuzzleSearch(variant, view, goal);
    const greedy = greedyLength(search, longest);
    const solution = search.shortest(Math.min(longest, greedy - 1), PROOF_WORK);
    if (!solution) {
      if (greedy === Infinity) index += AFTER_FAILURE;
      continue;
    }
    const puzzle: Puzzle = { variant: variant.id, view, goal, moves: solution.length };
    if (!collection.wants(puzzle)) continue;
    if (!unwrap(solvesPuzzle(puzzle, solution))) throw new Error(`The engine refuses ${JSON.stringify(puzzle)}.`);
    const stored = { ...puzzle, id: idOf(puzzle), rating: firstRating(search, solution), solution };
    collection.add(stored);
    found.push(stored);
    index += SPACING;
  }
  return found;
}
