import type { VariantId } from '@spinneret/engine';
import { type Me, originsWhere } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import { found } from '../../platform/failure.ts';

const RECENT_GAMES = 30;
const SOLO = originsWhere(({ contest }) => !contest);

export async function describeMe(database: Database, playerId: string): Promise<Me> {
  const [me] = await database.$queryRaw<(Me & { favourite: VariantId | null })[]>`
    SELECT id, name, private,
      EXISTS (SELECT FROM codes WHERE player_id = ${playerId} AND kind = 'recovery') AS "hasRecoveryCode",
      (SELECT CASE WHEN status = 'playing' THEN id END FROM games WHERE player_id = ${playerId} AND origin = ANY (${SOLO})
       ORDER BY coalesce(last_action_at, began_at) DESC, number DESC LIMIT 1) AS "currentGameId",
      (SELECT variant
       FROM (SELECT variant, number FROM games WHERE player_id = ${playerId} AND plays > 0
             ORDER BY number DESC LIMIT ${RECENT_GAMES}) AS recent
       GROUP BY variant ORDER BY count(*) DESC, max(number) DESC LIMIT 1) AS favourite
    FROM players WHERE id = ${playerId}`;
  return found(me, 'error.noSuch.player');
}
