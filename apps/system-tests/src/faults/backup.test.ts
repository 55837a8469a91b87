import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, startNode } from '../processes/node.ts';
import { startPostgres } from '../processes/postgres.ts';
import { temporaryFolder } from '../processes/program.ts';
import { newGame, play, visit } from './testing/people.ts';

test('a backup taken during play is of one moment, and a user with no privilege restores it', async () => {
  const folder = temporaryFolder('backup');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const node = await startNode({ DATABASE_URL: postgres.url });
  onTestFinished(async () => void (await node.close()));
  const spinneret = (command: string, DATABASE_URL: string) =>
    promisify(execFile)(process.execPath, [COMMAND, command, join(folder, 'backup')], { env: { DATABASE_URL } });

  const games = await Promise.all(Array.from({ length: 8 }, () => newGame(node.url)));
  const burst = Array(10).fill(['deal', 'undo']).flat();
  await Promise.all(games.map(({ live }) => play(live, burst)));
  let backingUp = true;
  await Promise.all([
    spinneret('backup', postgres.url).finally(() => (backingUp = false)),
    ...games.map(async ({ live }) => {
      while (backingUp) await play(live, burst);
    }),
  ]);

  await postgres.query('CREATE USER host');
  await postgres.query('CREATE DATABASE restored OWNER host');
  const DATABASE_URL = postgres.url.replace('postgres@', 'host@').replace(/postgres$/, 'restored');
  await spinneret('restore', DATABASE_URL);
  const restored = await startNode({ DATABASE_URL });
  onTestFinished(async () => void (await restored.close()));
  for (const { id, player, live } of games) {
    const again = await visit(restored.url, player.token).follow(id);
    const { seq } = again.state.details!;
    expect(seq).toBeGreaterThanOrEqual(burst.length);
    // Actions are copied before games, so without a snapshot a head would be ahead of its log.
    expect(again.state.log!.entries).toHaveLength(seq);
    expect(again.state.log!.entries).toEqual(live.state.log!.entries.slice(0, seq));
    await play(again, ['deal']);
  }
});
