import { phrase } from '@spinneret/words';
import type { Secret } from '../../core/access/hooks.ts';
import { findGames, hasGameOn } from '../../core/games/queries.ts';
import type { Database } from '../../platform/database/database.ts';
import { Prisma, type Round } from '../../platform/database/generated/client.ts';

/** Until a round closes, its deal is secret from all but the present members whose own try has ended. */
export const roundSecret: Secret<{ closesAt: number; member: boolean }> = {
  facts: (deals, { viewerId }) => Prisma.sql`
    SELECT extract(epoch FROM closes_at) * 1000 AS "closesAt",
      EXISTS (SELECT FROM members WHERE club_id = rounds.club_id AND player_id = ${viewerId}) AS member
    FROM rounds WHERE deal_id IN (${deals}) ORDER BY closes_at DESC LIMIT 1`,

  rule({ closesAt, member }, { game, viewerId, now }, firstTry) {
    const belongs = member && viewerId !== null;
    if (now >= closesAt || (belongs && firstTry === 'ended')) return {};
    // Restarting the counted try ends it. Any other restart would give a second table beside a secret one.
    const oneGame = !(belongs && game.ranked && game.status === 'playing');
    return { tablesSecret: true, dealSecret: true, oneGame, refusal: phrase('error.roundSecret') };
  },

  guarded: (now, playerId) => Prisma.sql`
    SELECT deal_id FROM rounds WHERE closes_at > ${new Date(now)} AND (
      club_id IN (SELECT club_id FROM members WHERE player_id = ${playerId})
      OR ${hasGameOn(Prisma.raw('rounds.deal_id'), playerId)})`,
};

/** The players whose tables in these rounds somebody may be watching. */
export async function stillPlayingIn(database: Database, rounds: Pick<Round, 'dealId'>[]): Promise<Set<string>> {
  const where = { dealId: { in: rounds.map(({ dealId }) => dealId) }, status: 'playing' } as const;
  return new Set((await findGames(database, where)).map(({ playerId }) => playerId));
}
