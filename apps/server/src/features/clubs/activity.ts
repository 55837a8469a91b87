import type { VariantId } from '@spinneret/engine';
import { type ReplyOf, originsWhere } from '@spinneret/protocol';
import { PUBLIC_PLAYER, WITH_PLAYER, summaryOf } from '../../core/games/rows.ts';
import type { Database } from '../../platform/database/database.ts';
import { DAY, MINUTE } from '../../platform/time.ts';

const LIST_LENGTH = 12;
/** A game with no action for this long has been left. */
const LIVE_FOR = 3 * MINUTE;
/** Only each member's latest games are looked at, so a club's age costs nothing. */
const LATEST_GAMES = 10;
const DAILIES = originsWhere(({ daily }) => daily);

export async function activityOf(
  database: Database,
  clubId: string,
  viewerId: string | null,
  now: number,
): Promise<ReplyOf<'GET /clubs/:id/activity'>> {
  const [{ ids, dailyVariant }] = await database.$queryRaw<[{ ids: string[]; dailyVariant: VariantId | null }]>`
    WITH latest AS (
      SELECT games.* FROM members CROSS JOIN LATERAL (
        SELECT id, player_id, variant, origin, ranked, status, last_action_at FROM games
        WHERE player_id = members.player_id ORDER BY number DESC LIMIT ${LATEST_GAMES}
      ) AS games WHERE club_id = ${clubId})
    SELECT ARRAY(
        SELECT DISTINCT ON (player_id) id FROM latest
        WHERE status = 'playing' AND last_action_at > ${new Date(now - LIVE_FOR)} AND player_id <> ${viewerId}
        ORDER BY player_id, last_action_at DESC) AS ids,
      (SELECT mode() WITHIN GROUP (ORDER BY variant) FROM latest
       WHERE origin = ANY (${DAILIES}) AND ranked AND status <> 'playing' AND last_action_at > ${new Date(now - DAY)})
        AS "dailyVariant"`;
  const games = await database.game.findMany({
    where: { id: { in: ids }, player: PUBLIC_PLAYER },
    include: WITH_PLAYER,
    orderBy: { number: 'desc' },
    take: LIST_LENGTH,
  });
  return { games: games.map(summaryOf), dailyVariant };
}
