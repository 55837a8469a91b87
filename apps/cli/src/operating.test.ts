import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openDatabase } from '../../server/src/platform/database/database.ts';
import { QUICK_START, type TestDatabase, createTestDatabase } from '../../server/src/testing/database.ts';
import { COMMAND, run } from './testing/command.ts';

const SEED = 'a seed to keep quiet';
const REFUSED_SEED = 'a seed that the database refuses';
const folder = mkdtempSync(join(tmpdir(), 'spinneret-test-'));
let database: TestDatabase;
let player: { id: string; token: string };
let log = '';
let whileServing: ReturnType<typeof run>[];

const onData = (...parameters: string[]) => run([...parameters, '--data-dir', database.environment.DATA_DIR]);

/** A session of the built service, with the fullest log, in which the database fails on rows that hold secrets. */
beforeAll(async () => {
  database = await createTestDatabase('');
  const opened = await openDatabase(database.environment);
  await opened.database.$executeRawUnsafe(`ALTER TABLE deals ADD CHECK (seed NOT LIKE '%refuses')`);
  await opened.close();

  const env = { ...database.environment, PORT: '0', LOG_LEVEL: 'debug', SOLVE_AHEAD: 'off' };
  const child = spawn(process.execPath, [QUICK_START, COMMAND, 'serve'], { env });
  const closed = once(child, 'close');
  try {
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (log += text));
    while (!log.includes('http://')) await once(child.stdout, 'data');
    const api = `${/http:\/\/\S+/.exec(log)[0]}/api/v1`;
    const post = async (path: string, body: object, headers = {}) =>
      (await fetch(api + path, { method: 'POST', body: JSON.stringify(body), headers })).json();
    player = await post('/players', { name: 'Ada' });
    const [bearer, cookie] = [{ authorization: `Bearer ${player.token}` }, { cookie: `spinneret=${player.token}` }];
    const game = await post('/games', { variant: 'spider-2', seed: SEED }, bearer);
    await post(`/games/${game.id}/actions?token=${player.token}`, { seq: 1, action: 'deal' }, cookie);
    await post(`/nowhere/${player.token}`, { seed: SEED });
    await post('/games', { variant: 'spider-2', seed: REFUSED_SEED }, bearer);
    whileServing = [onData('backup', '-'), onData('player', 'find', 'ada')];
  } finally {
    child.kill();
    await closed;
  }
});

afterAll(async () => {
  await database.remove();
  rmSync(folder, { recursive: true });
});

test('the log is JSON, and holds no token or seed even when a query fails', () => {
  const lines = log.trim().split('\n');
  expect(lines.filter((line) => !line.startsWith('{'))).toEqual([expect.stringMatching(/^Spinneret is at /)]);
  expect(lines.flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []))).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ msg: 'Request', route: '/api/v1/games/:id/actions', statusCode: 200 }),
      expect.objectContaining({
        error: expect.objectContaining({ message: expect.stringMatching(/deals_seed_check/) }),
      }),
    ]),
  );
  for (const secret of [player.token, SEED, REFUSED_SEED]) expect(log).not.toContain(secret);
});

test('the commands work while the service runs on the embedded database', () => {
  expect(whileServing).toMatchObject([
    { status: 0, stderr: 'Backed up (players: 1, games: 1, actions: 1).\n' },
    { status: 0, lines: [{ id: player.id, name: 'Ada' }] },
  ]);
});

test('a backup that cannot be taken says why, and leaves no file', () => {
  expect(run(['backup', join(folder, 'a.jsonl.gz'), '--data-dir', join(folder, 'mistyped')])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/mistyped holds no Spinneret data/),
  });
  expect(onData('backup', join(folder, 'missing', 'a.jsonl.gz')).stderr).toMatch(/cannot be written \(ENOENT\)/);
  expect(onData('restore', join(folder, 'a.jsonl.gz')).stderr).toMatch(/cannot be read \(ENOENT\)/);
  expect(readdirSync(folder)).toEqual([]);
});

test('a backup is private, replaces no file, and is restored from a pipe into a new folder', () => {
  const file = join(folder, 'backup.jsonl.gz');
  expect(onData('backup', file)).toMatchObject({
    status: 0,
    stderr: 'Backed up (players: 1, games: 1, actions: 1).\n',
  });
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(onData('backup', file)).toMatchObject({ status: 1, stderr: expect.stringMatching(/exists already/) });

  const target = ['--data-dir', join(folder, 'new')];
  const restored = spawnSync(process.execPath, [QUICK_START, COMMAND, 'restore', '-', ...target], {
    input: readFileSync(file),
  });
  expect([restored.status, String(restored.stderr)]).toEqual([0, 'Restored (players: 1, games: 1, actions: 1).\n']);
  expect(run(['player', 'find', 'ada', ...target]).lines).toMatchObject([
    { id: player.id, name: 'Ada', hidden: false },
  ]);
}, 300_000);

test('a player is renamed, hidden and shown again', () => {
  expect(onData('player', 'rename', player.id, 'Grace').lines).toMatchObject([{ name: 'Grace', hidden: false }]);
  expect(onData('player', 'hide', player.id).lines).toMatchObject([{ name: 'Grace', hidden: true }]);
  expect(onData('player', 'unhide', player.id).lines).toMatchObject([{ hidden: false }]);
});

test('a player is made a moderator, and that is taken away', () => {
  expect(onData('moderator', player.id).lines).toMatchObject([{ id: player.id, moderator: true }]);
  expect(onData('moderator', player.id, '--remove').lines).toMatchObject([{ moderator: false }]);
});
