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

export function storingResult(...games: GameRow[]): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO results (game_id, status, score, no_undo_win, duration, ended_at)
    SELECT * FROM json_to_recordset(${JSON.stringify(games.map(resultOf))}::json) AS ended (
      "gameId" text, status game_status, score int, "noUndoWin" boolean, duration float8, "endedAt" timestamp)`;
}
