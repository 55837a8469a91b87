import { readFile } from 'node:fs/promises';
import type { Core } from '../../core/core.ts';
import { countGames } from '../../core/games/queries.ts';
import { PLAYED, usageByDay } from '../../core/games/usage.ts';
import { countPlayers } from '../../core/players/players.ts';
import { backupStatus } from '../../platform/backup/status.ts';
import type { Handle } from '../../platform/http/router.ts';
import { PATHS } from '../../platform/paths.ts';
import { dateOf } from '../../platform/time.ts';
import { PEOPLE } from './players.ts';

const DAYS = 30;

export function serveUsage(handle: Handle, core: Core): void {
  const { database, clock, metrics } = core;
  const players = (): Promise<number> => countPlayers(database, PEOPLE);
  const games = (): Promise<number> => countGames(database, PLAYED);
  metrics.gauge('spinneret_players', 'Players in the database', players);
  metrics.gauge('spinneret_games', 'Games in the database in which a person has made a move', games);

  handle('GET /moderation/usage', async () => {
    const [size] = await database.$queryRaw<[{ bytes: number }]>`
      SELECT pg_database_size(current_database())::float8 AS bytes`;
    const manifest = JSON.parse(await readFile(PATHS.manifest, 'utf8')) as { version: string };
    return {
      days: await usageByDay(database, dateOf(clock()), DAYS),
      players: await players(),
      games: await games(),
      databaseBytes: size.bytes,
      version: manifest.version,
      backup: await backupStatus(core),
    };
  });
}
