// A few puzzles come with the page. Their solutions do too, so they are never rated.
import { readPuzzle } from '@spinneret/engine';
import lines from '@spinneret/solver/offline-puzzles.json' with { type: 'json' };
import { readStored, writeStored } from '../../platform/storage.ts';
import type { Posed } from './posed.ts';

const RATING = 'puzzle-rating';
const TRIED = 'offline-puzzles';

const stored = readStored(TRIED);
let tried: unknown[] = Array.isArray(stored) ? stored : [];

/** Keeps the player's rating, by which to choose when there is no connection. */
export function noteRating(rating: number): void {
  writeStored(RATING, rating);
}

/** The untried one that suits the player best. After the last they begin again. */
export function nextOnDevice(): Posed {
  const all = lines.map(readPuzzle);
  if (all.every(({ id }) => tried.includes(id))) tried = [];
  const wanted = Number(readStored(RATING)) || 0;
  const { id, solution, ...puzzle } = all
    .filter(({ id }) => !tried.includes(id))
    .sort((one, other) => Math.abs(one.rating - wanted) - Math.abs(other.rating - wanted))[0]!;
  return {
    ...puzzle,
    tried: false,
    answer() {
      if (!tried.includes(id)) writeStored(TRIED, (tried = [...tried, id]));
      return Promise.resolve({ solution });
    },
  };
}
