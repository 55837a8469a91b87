import { type Me, originsWhere } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import { found } from '../../platform/failure.ts';

const RECENT_GAMES = 30;
const SOLO = originsWhere(({ contest }) => !contest);

export async function describeMe(database: Database, playerId: string): Promise<Me> {
  // A deal that was only looked at, or never even shown, does not displace the game in progress.
  const [me] = await database.$queryRaw<Me[]>`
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
    SELECT players.id, name, private, show_on_watch AS "showOnWatch", program,
      EXISTS (SELECT FROM codes WHERE player_id = ${playerId} AND kind = 'recovery') AS "hasRecoveryCode",
      current.id AS "currentGameId",
      (extract(epoch FROM current.last_action_at) * 1000)::float8 AS "currentGamePlayedAt",
      (SELECT variant
       FROM (SELECT variant, number FROM games WHERE player_id = ${playerId} AND plays > 0
             ORDER BY number DESC LIMIT ${RECENT_GAMES}) AS recent
       GROUP BY variant ORDER BY count(*) DESC, max(number) DESC LIMIT 1) AS favourite
    FROM players LEFT JOIN current ON true WHERE players.id = ${playerId}`;
  return found(me, 'error.noSuch.player');
}
