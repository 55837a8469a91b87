import type { StoredPuzzle } from '@spinneret/engine';
import { requirePlayer } from '../../core/players/players.ts';
import { type Transaction, lock } from '../../platform/database/database.ts';
import { type Skill, afterAttempt, readPuzzleSkill, readPuzzler, storePuzzler } from './ratings.ts';

/** Whether a player's first attempt solved a puzzle, or null if they have made none. */
export async function firstOutcome(database: Transaction, playerId: string, puzzleId: string): Promise<boolean | null> {
  const attempt = await database.puzzleAttempt.findUnique({ where: { playerId_puzzleId: { playerId, puzzleId } } });
  return attempt?.solved ?? null;
}

async function rateFirstAttempt(
  transaction: Transaction,
  attempt: { playerId: string; solved: boolean; at: Date },
  skill: Skill,
  puzzle: StoredPuzzle,
): Promise<Skill> {
  const puzzleId = puzzle.id;
  await lock(transaction, 'puzzle', puzzleId);
  const before = await readPuzzleSkill(transaction, puzzle);
  const after = afterAttempt(skill, before, attempt.solved);
  const data = { ...attempt, puzzleId, puzzleMean: before.mean, puzzleDeviation: before.deviation };
  await transaction.puzzleAttempt.create({ data });
  // What a program finds easy says nothing of what people do.
  if (!(await requirePlayer(transaction, attempt.playerId)).program) {
    const create = { puzzleId, ...after.puzzle };
    await transaction.puzzleRating.upsert({ where: { puzzleId }, create, update: after.puzzle });
  }
  return after.player;
}

/** Stores an attempt if it is the player's first at the puzzle, and gives their skill. The caller locks the player. */
export async function storeAttempt(
  transaction: Transaction,
  attempt: { playerId: string; solved: boolean; at: Date },
  puzzle: StoredPuzzle,
): Promise<Skill> {
  const { playerId } = attempt;
  const { unansweredId, ...before } = await readPuzzler(transaction, playerId);
  const isFirst = (await firstOutcome(transaction, playerId, puzzle.id)) === null;
  const skill = isFirst ? await rateFirstAttempt(transaction, attempt, before, puzzle) : before;
  await storePuzzler(transaction, playerId, {
    ...skill,
    unansweredId: unansweredId === puzzle.id ? null : unansweredId,
  });
  return skill;
}
