import type { Streak } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import { found } from '../../platform/failure.ts';
import { listedFor } from '../../core/access/policy.ts';
import { playerOf } from '../../core/players/names.ts';
import { WITH_PLAYER, summaryOf } from '../../core/games/rows.ts';
import type { Handle } from '../../platform/http/router.ts';
import type { Feature, Parts } from '../../core/core.ts';
import { statisticsOf } from './figures.ts';
import { playerPreviews } from './preview.ts';

const PAGE_SIZE = 20;

type StreakOf = (database: Database, playerId: string, now: number) => Promise<Streak>;

function statisticsRoutes(
  handle: Handle,
  { database, clock, hooks }: Parts<'database' | 'clock' | 'hooks'>,
  dailyStreakOf: StreakOf,
): void {
  handle('GET /players/:id', async ({ params: { id } }) => {
    const { name } = found(await database.player.findUnique({ where: { id, deletedAt: null } }), 'error.noSuch.player');
    return {
      player: playerOf({ id, name }),
      dailyStreak: await dailyStreakOf(database, id, clock()),
      variants: await statisticsOf(database, id),
    };
  });

  handle('GET /players/:id/games', async ({ viewerId, params, query: { variant, status, after } }) => {
    const last =
      after === undefined ? null : found(await database.game.findUnique({ where: { id: after } }), 'error.noSuch.page');
    const rows = await database.game.findMany({
      where: {
        ...listedFor(viewerId, hooks),
        playerId: params.id,
        plays: { gt: 0 },
        variant,
        status,
        ...(last && { number: { lt: last.number } }),
      },
      include: WITH_PLAYER,
      orderBy: { number: 'desc' },
      take: PAGE_SIZE + 1,
    });
    const games = rows.slice(0, PAGE_SIZE).map(summaryOf);
    return { games, next: rows.length > PAGE_SIZE ? (games.at(-1)?.id ?? null) : null };
  });
}

export function statistics(dailyStreakOf: StreakOf): Feature {
  return { previews: playerPreviews, serve: (handle, core) => statisticsRoutes(handle, core, dailyStreakOf) };
}
