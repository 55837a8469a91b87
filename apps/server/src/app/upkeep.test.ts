import { randomBytes } from 'node:crypto';
import files from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { removeOldBackups } from '../platform/backup/folder.ts';
import { backupStatus } from '../platform/backup/status.ts';
import { withExistingPool } from '../platform/database/existing.ts';
import { applyMigrations, readMigrations } from '../platform/database/migrate.ts';
import { openPool } from '../platform/database/pool.ts';
import { PATHS } from '../platform/paths.ts';
import { DAY, HOUR, addDays, dateOf } from '../platform/time.ts';
import { createTestDatabase } from '../testing/database.ts';
import { DAWDLE, newGame, play, variant } from '../testing/games.ts';
import { TestServer, useServer } from '../testing/server.ts';
import { renamePlayer } from './moderation.ts';

const { copyFile, statfs } = files;
// A backup of the embedded database opens a second one, which takes seconds on a busy machine.
vi.setConfig({ testTimeout: 200_000 });

const EMBEDDED = !process.env.TEST_DATABASE_URL;
const server = useServer({ NIGHTLY_BACKUP: 'on', LOG_LEVEL: 'silent' });
const inData = (...names: string[]) => join(server.database.environment.DATA_DIR, ...names);
const backups = () => files.readdir(inData('backups'));

/** Test files share their modules, so these are replaced in Node itself. */
async function withFiles(replaced: Partial<typeof files>, work: () => Promise<void>) {
  const put = (functions: Partial<typeof files>) => (Object.assign(files, functions), syncBuiltinESMExports());
  put(replaced);
  await work().finally(() => put({ copyFile, statfs }));
}

async function readBackup(path: string) {
  const lines = gunzipSync(await files.readFile(path)).toString();
  const parsed = lines
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const rowsOf = (name: string) => parsed.flatMap(({ table, rows }) => (table === name ? rows : []));
  return { migrations: parsed[0].migrations, rowsOf };
}

test('a backup is taken at night and not at the start, in private, and of one moment while moves go on', async () => {
  const ada = await server.player('Ada');
  const game = await play(ada, await newGame(server, ada), ...DAWDLE);
  await server.runJobs(14 * HOUR);
  expect(await backupStatus(server.services)).toEqual({ lastAt: null, failure: null });

  // On the embedded database, moves fall between the files of the copy, and so does a checkpoint the first time.
  let checkpoints = 0;
  const copySlowly: typeof copyFile = async (from, to) => {
    await copyFile(from, to);
    if (Math.random() < 0.02) await play(ada, game, ...DAWDLE);
    if (String(from).endsWith('pg_control') && checkpoints++ === 0) await server.services.pool.query('CHECKPOINT');
  };
  await withFiles({ copyFile: copySlowly }, () => server.runJobs(HOUR));

  expect(await backupStatus(server.services)).toEqual({ lastAt: server.now, failure: null });
  expect(checkpoints).toBe(EMBEDDED ? 2 : 0);
  expect(await backups()).toEqual(['2030-03-07-nightly.jsonl.gz']);
  const file = inData('backups', '2030-03-07-nightly.jsonl.gz');
  for (const path of [file, inData('backups')]) expect((await files.stat(path)).mode & 0o077).toBe(0);
  const { rowsOf } = await readBackup(file);
  expect(rowsOf('games')).toMatchObject([{ seq: rowsOf('actions').length }]);
  expect(rowsOf('actions').length).toBeGreaterThanOrEqual(DAWDLE.length);
});

test('a full disk is told and leaves nothing, and an hour later a backup is tried again, with a week kept', async () => {
  const [before, { lastAt }] = [await backups(), await backupStatus(server.services)];
  const full = async (path: string) => ({ ...(await statfs(path)), bavail: 1 });
  await withFiles({ statfs: full as typeof statfs }, () => server.runJobs(DAY));
  const failure = { at: server.now, message: expect.stringMatching(/too full for a backup/) };
  expect(await backupStatus(server.services)).toEqual({ lastAt, failure });
  expect(await backups()).toEqual(before);

  const nightly = (ago: number) => `${addDays(dateOf(server.now), -ago)}-nightly.jsonl.gz`;
  const left = `${nightly(2)}.${randomBytes(6).toString('hex')}.partial`;
  for (const name of [nightly(6), nightly(7), '2020-01-01-own.jsonl.gz', left]) {
    await files.writeFile(inData('backups', name), '');
    await files.utimes(inData('backups', name), 0, 0);
  }
  await server.runJobs(HOUR);
  expect(await backupStatus(server.services)).toEqual({ lastAt: server.now, failure: null });
  await removeOldBackups(server.services.settings, server.now);
  expect(await backups()).toEqual(['2020-01-01-own.jsonl.gz', nightly(6), nightly(1), nightly(0)]);
  expect((await files.readdir(inData())).filter((name) => name.endsWith('.partial'))).toEqual([]);
  await removeOldBackups(server.services.settings, server.now + 100 * DAY);
  expect(await backups()).toEqual(['2020-01-01-own.jsonl.gz', nightly(0)]);
});

test("a command's change reaches the open pages, and its statements do not mix with the moves", async () => {
  const [bob, { socket, events }] = [await server.player('Bob'), await server.socket()];
  await socket.emitWithAck('subscribe', `boards:${variant}`);
  const game = await newGame(server, bob);
  let renaming = true;
  const renamed = renamePlayer(server.database.environment, bob.id, 'Robert').finally(() => (renaming = false));
  while (renaming) await play(bob, game, ...DAWDLE);
  await renamed;
  expect(await bob.api('GET /games/:id', { params: game })).toMatchObject({ player: { name: 'Robert' } });
  await server.runJobs();
  await expect.poll(() => events).toEqual([['changed', `boards:${variant}`]]);
});

test.runIf(EMBEDDED)('a command that hangs is cut off and undone, and only its owner can reach a server', async () => {
  const { id, api } = await server.player('Cy');
  await withExistingPool(server.database.environment, ({ pool, use }) =>
    use(async (client) => {
      expect((await files.stat(pool.options.host)).mode & 0o077).toBe(0);
      await client.query(`BEGIN; UPDATE players SET name = 'Hung' WHERE id = '${id}'`);
      expect(await api('GET /me')).toMatchObject({ me: { name: 'Cy' } });
      await expect(client.query('COMMIT')).rejects.toThrow();
    }),
  );
});

test.runIf(EMBEDDED)('the embedded database is backed up as it was before a migration', async () => {
  const old = new TestServer({});
  old.database = await createTestDatabase('', 'empty');
  onTestFinished(() => old.database.remove());
  const opened = await openPool(old.database.environment);
  const released = readMigrations(PATHS.migrations).slice(0, 13);
  await opened.use((client) => applyMigrations(client, released)).finally(() => opened.close());

  await old.start();
  const status = await backupStatus(old.services).finally(() => old.stop());
  expect(status).toEqual({ lastAt: old.now, failure: null });
  const file = join(old.database.environment.DATA_DIR, 'backups', '2030-03-06-before-0014.jsonl.gz');
  expect((await readBackup(file)).migrations).toHaveLength(13);
});
