import { isNoUndoWin } from '@spinneret/engine';
import type { traitsOf } from '@spinneret/protocol';
import { type Game as GameRow, Prisma, type Result } from '../../platform/database/generated/client.ts';
import { durationOf } from './rows.ts';

/** Whether a game's log is its player's own doing, and so can earn marks. */
export function isJudged({ witnessed, byPerson }: ReturnType<typeof traitsOf>): boolean {
  return witnessed && byPerson;
}

export function resultOf(game: GameRow): Result {
  const { id, status, score, deadline, lastActionAt, beganAt } = game;
  return {
    gameId: id,
    status,
    score,
    noUndoWin: isNoUndoWin(game),
    duration: durationOf(game),
    endedAt: (status === 'expired' ? deadline : lastActionAt) ?? beganAt,
  };
}

export function storingResult(game: GameRow): Prisma.Sql {
  const { gameId, status, score, noUndoWin, duration, endedAt } = resultOf(game);
  return Prisma.sql`
    INSERT INTO results (game_id, status, score, no_undo_win, duration, ended_at)
    VALUES (${gameId}, ${status}::game_status, ${score}, ${noUndoWin}, ${duration}, ${endedAt})`;
}
