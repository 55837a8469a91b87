import { originsWhere } from '@spinneret/protocol';
import { Prisma } from '../../platform/database/generated/client.ts';
import { HOUR } from '../../platform/time.ts';

/** Deals that the server picked for the occasion. A daily is left for the asker to play as one. */
const FRESH = originsWhere(({ ranks, daily, contest }) => contest || (ranks && !daily));
/** How many of the latest wins, and of the latest resignations, are looked through. */
const LOOKED_AT = 1000;
const FEWEST_PLAYS = 30;
const OWN_WINS = 10;

/**
 * A query for recent public games on cards that a player has not met. Each row has `id`, `player_id`, `began_at`, `won`,
 * and the `gap` between its time and that of the player's own latest wins. `condition` may name its marks and its player's.
 */
export function unmetGames(playerId: string, variant: string, condition: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    WITH own AS (
      SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY duration) AS usual FROM (
        SELECT duration FROM games JOIN results ON game_id = id
        WHERE player_id = ${playerId} AND variant = ${variant} AND ranked AND games.status = 'won'
        ORDER BY number DESC LIMIT ${OWN_WINS}) AS wins
    ), latest AS (
      (SELECT * FROM games WHERE status = 'won' AND variant = ${variant} ORDER BY began_at DESC LIMIT ${LOOKED_AT})
      UNION ALL
      (SELECT * FROM games WHERE status = 'resigned' AND variant = ${variant} AND plays >= ${FEWEST_PLAYS}
        ORDER BY began_at DESC LIMIT ${LOOKED_AT})
    )
    SELECT latest.id, player_id, began_at, latest.status = 'won' AS won, abs(duration - usual) AS gap FROM own, latest
      JOIN players ON players.id = player_id JOIN results ON game_id = latest.id JOIN deals ON deals.id = deal_id
    WHERE origin = ANY (${FRESH}) AND (ranked OR deadline IS NOT NULL) AND ${condition}
      AND NOT (private OR players.hidden OR voided) AND duration < ${HOUR}
      AND NOT EXISTS (
        SELECT FROM games JOIN deals AS met ON met.id = games.deal_id
        WHERE games.player_id = ${playerId} AND met.fingerprint = deals.fingerprint)`;
}
