// What one player's games add up to. A player may have tens of thousands, which is too many to read through Prisma.
import type { Difficulty } from '@spinneret/engine';
import { type Me, originsWhere } from '@spinneret/protocol';
import type { Queries } from '../../platform/database/direct.ts';
import type { Result } from '../../platform/database/generated/client.ts';

const RECENT_GAMES = 30;
const SOLO = originsWhere(({ contest }) => !contest);
const COUNTED = originsWhere(({ playedHere }) => playedHere);

type LeftOff = Pick<Me, 'currentGameId' | 'currentGamePlayedAt' | 'favourite'>;
export type CountedResult = Result & {
  variant: string;
  won: boolean;
  difficulty: Difficulty | null;
  hints: number | null;
};

/** A deal that was only looked at, or never even shown, does not displace the game in progress. */
export async function whereLeftOff(database: Queries, playerId: string): Promise<LeftOff> {
  const [leftOff] = await database.$queryRaw<[LeftOff]>`
    WITH solo AS (
      SELECT id, number, status, began_at, last_action_at FROM games
      WHERE player_id = ${playerId} AND origin = ANY (${SOLO})
    ), played_last AS (
      SELECT * FROM solo WHERE last_action_at IS NOT NULL ORDER BY last_action_at DESC, number DESC LIMIT 1
    ), touched_last AS (
      SELECT * FROM solo ORDER BY coalesce(last_action_at, began_at) DESC, number DESC LIMIT 1
    ), current AS (
      SELECT * FROM (SELECT * FROM played_last UNION SELECT * FROM touched_last) AS either
      WHERE status = 'playing' ORDER BY last_action_at NULLS LAST LIMIT 1
    )
    SELECT (SELECT id FROM current) AS "currentGameId",
      (SELECT extract(epoch FROM last_action_at) * 1000 FROM current)::float8 AS "currentGamePlayedAt",
      (SELECT variant
       FROM (SELECT variant, number FROM games WHERE player_id = ${playerId} AND plays > 0
             ORDER BY number DESC LIMIT ${RECENT_GAMES}) AS recent
       GROUP BY variant ORDER BY count(*) DESC, max(number) DESC LIMIT 1) AS favourite`;
  return leftOff;
}

/**
 * A loss is a game resigned after a move: a deal only looked at, a game left for later and an expired one are not.
 * A game in a match is won or lost as the match was, and does not count if that was drawn or void.
 */
export function resultsOf(database: Queries, playerId: string): Promise<CountedResult[]> {
  return database.$queryRaw`
    SELECT games.id AS "gameId", games.variant, difficulty, hints, won, results.status::text, results.score, duration,
      no_undo_win AS "noUndoWin", ended_at AS "endedAt"
    FROM games JOIN results ON game_id = games.id
      LEFT JOIN racers AS own ON own.game_id = games.id LEFT JOIN races ON races.id = own.race_id
      CROSS JOIN LATERAL (SELECT CASE
        WHEN rated THEN (
          SELECT own.place = 1 FROM racers AS rival
          WHERE rival.race_id = own.race_id AND rival.player_id <> own.player_id
            AND rival.place IS DISTINCT FROM own.place)
        WHEN plays > 0 AND results.status <> 'expired' THEN results.status = 'won'
      END AS won) AS outcome
    WHERE games.player_id = ${playerId} AND origin = ANY (${COUNTED}) AND won IS NOT NULL AND NOT voided
    ORDER BY ended_at, number`;
}
