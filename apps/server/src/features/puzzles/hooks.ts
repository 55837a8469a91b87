import type { Hooks } from '../../core/core.ts';
import { afterAttempts, readPuzzler, storePuzzler } from './ratings.ts';

const IN_ORDER = [{ at: 'asc' }, { puzzleId: 'asc' }] as const;

export const hooks: Hooks = {
  keeps: { players: { puzzleAttempts: { some: {} } } },

  // One person has one first attempt at a puzzle. Their rating is worked out again from those, so merging sheds no failure.
  async mergePlayers(transaction, fromId, intoId) {
    const [from, into] = [await readPuzzler(transaction, fromId), await readPuzzler(transaction, intoId)];
    const where = { playerId: { in: [fromId, intoId] } };
    const all = await transaction.puzzleAttempt.findMany({ where, orderBy: [...IN_ORDER] });
    const tried = new Set<string>();
    const firsts = all.filter(({ puzzleId }) => !tried.has(puzzleId) && tried.add(puzzleId));
    const unansweredId = [into.unansweredId, from.unansweredId].find((id) => id !== null && !tried.has(id)) ?? null;
    if (firsts.length === 0 && unansweredId === null) return;
    await transaction.puzzleAttempt.deleteMany({ where });
    await transaction.puzzleAttempt.createMany({ data: firsts.map((attempt) => ({ ...attempt, playerId: intoId })) });
    await storePuzzler(transaction, intoId, { ...afterAttempts(firsts), unansweredId });
  },

  async deleting(transaction, playerId) {
    await transaction.puzzleAttempt.deleteMany({ where: { playerId } });
    await transaction.puzzler.deleteMany({ where: { playerId } });
  },

  async download(database, playerId) {
    const { mean, unansweredId } = await readPuzzler(database, playerId);
    const rows = await database.puzzleAttempt.findMany({ where: { playerId }, orderBy: [...IN_ORDER] });
    const attempts = rows.map(({ puzzleId, at, solved, puzzleMean }) => ({
      puzzleId,
      at: at.getTime(),
      solved,
      puzzleRating: Math.round(puzzleMean),
    }));
    return { puzzles: { rating: Math.round(mean), unansweredId, attempts } };
  },
};
