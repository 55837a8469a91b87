import type { VariantId } from '@spinneret/engine';
import { type ReplyOf, originsWhere } from '@spinneret/protocol';
import { listGames } from './queries.ts';
import { PUBLIC_PLAYER } from './rows.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { DAY, MINUTE } from '../../platform/time.ts';

const LIST_LENGTH = 12;
/** A game with no action for this long has been left. */
export const LIVE_FOR = 3 * MINUTE;
/** Only each player's latest games are looked at, so a long history costs nothing. */
const LATEST_GAMES = 10;
const DAILIES = originsWhere(({ daily }) => daily);

/** What some players are playing now, and the daily that most of them have played. `players` selects their ids. */
export async function activityOf(
  database: Database,
  players: Prisma.Sql,
  viewerId: string | null,
  now: number,
): Promise<ReplyOf<'GET /clubs/:id/activity'>> {
  const [{ ids, dailyVariant }] = await database.$queryRaw<[{ ids: string[]; dailyVariant: VariantId | null }]>`
    WITH latest AS (
      SELECT games.* FROM (${players}) AS chosen (id) CROSS JOIN LATERAL (
        SELECT id, player_id, variant, origin, ranked, status, last_action_at FROM games
        WHERE player_id = chosen.id AND alias IS NULL ORDER BY number DESC LIMIT ${LATEST_GAMES}
      ) AS games)
    SELECT ARRAY(
        SELECT DISTINCT ON (player_id) id FROM latest
        WHERE status = 'playing' AND last_action_at > ${new Date(now - LIVE_FOR)} AND player_id <> ${viewerId}
        ORDER BY player_id, last_action_at DESC) AS ids,
      (SELECT mode() WITHIN GROUP (ORDER BY variant) FROM latest
       WHERE origin = ANY (${DAILIES}) AND ranked AND status <> 'playing' AND last_action_at > ${new Date(now - DAY)})
        AS "dailyVariant"`;
  return { games: await listGames(database, { id: { in: ids }, player: PUBLIC_PLAYER }, LIST_LENGTH), dailyVariant };
}
