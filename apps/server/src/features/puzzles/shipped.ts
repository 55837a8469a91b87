import { type StoredPuzzle, readPuzzle } from '@spinneret/engine';
import lines from '@spinneret/solver/puzzles.json' with { type: 'json' };
import { DAY } from '../../platform/time.ts';

/** Dailies come from this many of the first puzzles, so that mining more changes no day's. */
const DAILY_POOL = 2000;
const DAILY_MOVES = { least: 3, most: 6 };

interface Shipped {
  byId: Map<string, StoredPuzzle>;
  dailies: StoredPuzzle[];
  /** A JSON object of each id's first rating. */
  firstRatings: string;
}

function read(): Shipped {
  const puzzles = lines.map(readPuzzle);
  return {
    byId: new Map(puzzles.map((puzzle) => [puzzle.id, puzzle])),
    // An id is a hash, so this order mixes the games and the goals.
    dailies: puzzles
      .slice(0, DAILY_POOL)
      .filter(({ moves }) => moves >= DAILY_MOVES.least && moves <= DAILY_MOVES.most)
      .sort((one, other) => (one.id < other.id ? -1 : 1)),
    firstRatings: JSON.stringify(Object.fromEntries(puzzles.map(({ id, rating }) => [id, rating]))),
  };
}

let kept: Shipped | undefined;

/** Read when first asked for, since most commands never need them. */
export function shipped(): Shipped {
  return (kept ??= read());
}

export function puzzleOfDay(date: string): StoredPuzzle {
  const { dailies } = shipped();
  return dailies.at((Date.parse(date) / DAY) % dailies.length)!;
}
