import { execFile } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { COMMAND } from '../processes/node.ts';
import { temporaryFolder } from '../processes/program.ts';
import { USUAL_LENGTH } from './choices.ts';
import { gather } from './crowds.ts';
import type { Figure } from './figures.ts';
import { Player } from './player.ts';
import type { Stage } from './stage.ts';

const PLAYERS = 100;
const GAMES_EACH = 5;
const GAMES = PLAYERS * GAMES_EACH;

async function backupBytes({ databaseUrl }: Stage): Promise<number> {
  const folder = temporaryFolder('backup');
  try {
    const file = join(folder, 'backup.jsonl.gz');
    await promisify(execFile)(process.execPath, [COMMAND, 'backup', file], { env: { DATABASE_URL: databaseUrl } });
    return statSync(file).size;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** How the tables and their indexes grow, as play leaves them: nothing is compacted before they are measured. */
export async function measureDisk(stage: Stage): Promise<Figure[]> {
  async function bytes(tables: string): Promise<number> {
    const [row] = await stage.query<{ bytes: string }>(
      'SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables WHERE relname LIKE $1',
      [tables],
    );
    return Number(row?.bytes);
  }
  const empty = await bytes('%');
  const players = await gather(PLAYERS, () => stage.admit(Player.arrive(stage.url)));
  await Promise.all(
    players.map(async (player) => {
      for (let turn = 0; turn < GAMES_EACH * USUAL_LENGTH; turn++) {
        await player.replaceEndedGame();
        await player.takeTurn();
      }
    }),
  );
  const game = `a game of ${USUAL_LENGTH} actions`;
  return [
    { measure: `${game}, with its deal and indexes`, value: ((await bytes('%')) - empty) / GAMES / 1000, unit: 'KB' },
    { measure: 'one action', value: (await bytes('actions')) / GAMES / USUAL_LENGTH, unit: 'bytes' },
    { measure: `${game}, in a backup`, value: (await backupBytes(stage)) / GAMES / 1000, unit: 'KB' },
  ];
}
