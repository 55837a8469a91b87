import type { Streak, Trophy } from '@spinneret/protocol';
import { resultsOf } from '../../core/games/history.ts';
import { findGames, listGames } from '../../core/games/queries.ts';
import { requirePlayer } from '../../core/players/players.ts';
import type { Database } from '../../platform/database/database.ts';
import { Failure, found } from '../../platform/failure.ts';
import { listedFor } from '../../core/access/policy.ts';
import { playerOf } from '../../core/players/names.ts';
import type { Handle } from '../../platform/http/router.ts';
import type { Feature, Parts } from '../../core/core.ts';
import { achievementsOf } from './achievements.ts';
import { statisticsOf } from './figures.ts';
import { playerPreviews } from './preview.ts';

const PAGE_SIZE = 20;

type DailyRecordOf = (
  database: Database,
  playerId: string,
  now: number,
) => Promise<{ dailyStreak: Streak; trophies: Trophy[] }>;

function statisticsRoutes(
  handle: Handle,
  { database, clock, hooks }: Parts<'database' | 'clock' | 'hooks'>,
  dailyRecordOf: DailyRecordOf,
): void {
  handle('GET /players/:id', async ({ params: { id } }) => {
    const player = await requirePlayer(database, id);
    return {
      player: playerOf(player),
      private: player.private,
      ...(await dailyRecordOf(database, id, clock())),
      variants: await statisticsOf(database, id),
    };
  });

  handle('GET /games/:id/achievements', async ({ asker: { playerId }, params: { id } }) => {
    const game = found((await findGames(database, { id }))[0], 'error.noSuch.game');
    if (game.playerId !== playerId) throw new Failure('forbidden', 'error.notYourGame');
    return achievementsOf(await resultsOf(database, playerId), id);
  });

  handle('GET /players/:id/games', async ({ viewerId, params, query: { variant, status, after } }) => {
    const last = after === undefined ? null : found((await findGames(database, { id: after }))[0], 'error.noSuch.page');
    const played = { playerId: params.id, plays: { gt: 0 }, variant, status, number: { lt: last?.number } };
    const games = await listGames(database, { ...listedFor(viewerId, hooks), ...played }, PAGE_SIZE + 1);
    return { games: games.slice(0, PAGE_SIZE), next: games.length > PAGE_SIZE ? games[PAGE_SIZE - 1]!.id : null };
  });
}

export function statistics(dailyRecordOf: DailyRecordOf): Feature {
  return { previews: playerPreviews, serve: (handle, core) => statisticsRoutes(handle, core, dailyRecordOf) };
}
