import { withinLifetime } from '../../core/contests/contests.ts';
import type { Feature } from '../../core/core.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import { MINUTE, SECOND } from '../../platform/time.ts';
import { Lobbies } from './lobbies.ts';
import { racePreviews } from './preview.ts';
import { removalHooks } from './removals.ts';
import { raceRoutes } from './routes.ts';
import { Starts } from './starts.ts';

/** The viewer, and everyone whom they have raced. */
function racedBy(viewerId: string | null): Prisma.Sql {
  return Prisma.sql`
    SELECT ${viewerId}::text UNION
    SELECT rival.player_id FROM racers AS own JOIN racers AS rival USING (race_id)
    WHERE own.player_id = ${viewerId} AND own.game_id IS NOT NULL`;
}

export const races: Feature = {
  hooks: {
    ...removalHooks,
    boardFilter: (_database, { raced }, viewerId) => Promise.resolve(raced ? racedBy(viewerId) : undefined),
    async cleanUp(database, now) {
      const where = { NOT: withinLifetime(now), code: { not: null } };
      await database.contest.updateMany({ where, data: { code: null } });
    },
  },
  previews: racePreviews,
  serve(handle, core) {
    const lobbies = new Lobbies(core);
    const starts = new Starts(lobbies, core);
    raceRoutes(handle, lobbies, starts, core);
    core.jobs.define('startRace', {
      find: () => starts.due(),
      run: (id) => starts.onSchedule(id),
      // Races that are set for the same hour must not wait for each other's deals.
      batch: 100,
      concurrency: 100,
      retryAfter: 5 * SECOND,
      // One that is still wanted is found again.
      dropAfter: MINUTE,
    });
  },
};
