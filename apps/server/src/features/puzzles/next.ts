import type { StoredPuzzle } from '@spinneret/engine';
import type { Transaction } from '../../platform/database/database.ts';
import { readPuzzler, storePuzzler } from './ratings.ts';
import { shipped } from './shipped.ts';

/** A puzzle this far below a player's rating is solved about six times in ten. */
const KINDNESS = 70;
/** In points. Without it, all newcomers would get the same puzzles. */
const SPREAD = 300;

/** One near a rating, by the ratings as they now stand. A player meets none twice until they have tried them all. */
async function choose(transaction: Transaction, playerId: string, rating: number): Promise<StoredPuzzle> {
  const { byId, firstRatings } = shipped();
  const [{ id }] = await transaction.$queryRaw<[{ id: string }]>`
    SELECT shipped.key AS id
    FROM json_each_text(${firstRatings}::json) AS shipped
    LEFT JOIN puzzle_ratings AS rated ON rated.puzzle_id = shipped.key
    LEFT JOIN puzzle_attempts AS tried ON tried.puzzle_id = shipped.key AND tried.player_id = ${playerId}
    ORDER BY tried.puzzle_id IS NOT NULL,
      abs(coalesce(rated.mean, shipped.value::float8) - ${rating}::float8) + random() * ${SPREAD}::float8
    LIMIT 1`;
  return byId.get(id)!;
}

/** The player's unanswered puzzle, or a new one that then is. The caller locks the player. */
export async function nextPuzzle(transaction: Transaction, playerId: string): Promise<StoredPuzzle> {
  const puzzler = await readPuzzler(transaction, playerId);
  const unanswered = puzzler.unansweredId && shipped().byId.get(puzzler.unansweredId);
  if (unanswered) return unanswered;
  const puzzle = await choose(transaction, playerId, puzzler.mean - KINDNESS);
  await storePuzzler(transaction, playerId, { ...puzzler, unansweredId: puzzle.id });
  return puzzle;
}
