import type { StoredPuzzle } from '@spinneret/engine';
import { rate } from 'openskill';
import type { Transaction } from '../../platform/database/database.ts';

/** What is believed about a player or a puzzle. */
export interface Skill {
  mean: number;
  deviation: number;
}

/** Low, so that the first puzzles are easy; and unsure, so that a strong player soon leaves them behind. */
const NEWCOMER: Skill = { mean: 900, deviation: 350 };
const FIRST_PUZZLE_DEVIATION = 150;
/** As in chess, 400 points are odds of about ten to one. `tau` keeps a rating able to follow a player who improves. */
const SCALE = { beta: 125, tau: 12 };

/** An attempt is a match between a player and a puzzle. */
export function afterAttempt(player: Skill, puzzle: Skill, solved: boolean): { player: Skill; puzzle: Skill } {
  const side = ({ mean, deviation }: Skill): [{ mu: number; sigma: number }] => [{ mu: mean, sigma: deviation }];
  const [[own], [its]] = rate([side(player), side(puzzle)] as const, { ...SCALE, rank: solved ? [1, 2] : [2, 1] });
  return { player: { mean: own.mu, deviation: own.sigma }, puzzle: { mean: its.mu, deviation: its.sigma } };
}

export function afterAttempts(attempts: { solved: boolean; puzzleMean: number; puzzleDeviation: number }[]): Skill {
  return attempts.reduce(
    (player, { solved, puzzleMean: mean, puzzleDeviation: deviation }) =>
      afterAttempt(player, { mean, deviation }, solved).player,
    NEWCOMER,
  );
}

export interface Puzzler extends Skill {
  unansweredId: string | null;
}

export async function readPuzzler(database: Transaction, playerId: string | null): Promise<Puzzler> {
  const row =
    playerId === null ? null : await database.puzzler.findUnique({ where: { playerId }, omit: { playerId: true } });
  return row ?? { ...NEWCOMER, unansweredId: null };
}

export async function storePuzzler(transaction: Transaction, playerId: string, puzzler: Puzzler): Promise<void> {
  await transaction.puzzler.upsert({ where: { playerId }, create: { playerId, ...puzzler }, update: puzzler });
}

export async function readPuzzleSkill(database: Transaction, { id, rating }: StoredPuzzle): Promise<Skill> {
  const row = await database.puzzleRating.findUnique({ where: { puzzleId: id } });
  return row ?? { mean: rating, deviation: FIRST_PUZZLE_DEVIATION };
}
