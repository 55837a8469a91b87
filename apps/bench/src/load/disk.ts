import { execFile } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { COMMAND } from '@spinneret/system-tests/processes/node';
import { temporaryFolder } from '@spinneret/system-tests/processes/program';
import { USUAL_LENGTH } from './choices.ts';
import { gather } from './crowds.ts';
import { type Seat, beginGame, takeSeat, untilPacked } from './endings.ts';
import type { Figure } from './figures.ts';
import type { Stage } from './stage.ts';

const PLAYERS = 100;
const FIRST_WAVES = 3;
const WAVES = 7;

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

/**
 * How the tables and their indexes grow. Games in play need room for their rows, which later games use again once it
 * has been vacuumed. So each wave of games is followed by a plain vacuum, as autovacuum would do within a minute, and
 * the first waves make that room. Nothing is compacted.
 */
export async function measureDisk(stage: Stage): Promise<Figure[]> {
  const seats = await gather(PLAYERS, () => takeSeat(stage));
  async function bytes(tables: string): Promise<number> {
    const [row] = await stage.query<{ bytes: string }>(
      'SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables WHERE relname LIKE $1',
      [tables],
    );
    return Number(row?.bytes);
  }
  async function play(seat: Seat): Promise<void> {
    await beginGame(seat, true);
    for (let turn = 0; turn < USUAL_LENGTH; turn++) await seat.player.takeTurn();
  }
  async function playWaves(count: number): Promise<{ all: number; logs: number; backup: number }> {
    for (let wave = 0; wave < count; wave++) {
      await gather(PLAYERS, (index) => play(seats[index]!));
      await untilPacked(stage);
      await stage.query('VACUUM');
    }
    return { all: await bytes('%'), logs: await bytes('packed_logs'), backup: await backupBytes(stage) };
  }

  const [before, after] = [await playWaves(FIRST_WAVES), await playWaves(WAVES)];
  const growthOf = (part: keyof typeof after): number => (after[part] - before[part]) / (WAVES * PLAYERS) / 1000;
  const game = `an ended game of ${USUAL_LENGTH} actions`;
  return [
    { measure: `${game}, with its deal, solution and indexes`, value: growthOf('all'), unit: 'KB', atMost: 5 },
    { measure: 'its log alone', value: growthOf('logs'), unit: 'KB' },
    { measure: `${game}, in a backup`, value: growthOf('backup'), unit: 'KB' },
  ];
}
