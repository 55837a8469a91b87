import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import type { ReplyOf } from '@spinneret/protocol';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { type DatabaseSettings, openPool } from '../platform/database/pool.ts';
import { PATHS } from '../platform/paths.ts';
import { newRound, playRound } from '../testing/clubs.ts';
import { type TestDatabase, createTestDatabase } from '../testing/database.ts';
import { DAWDLE, WIN, dailyGame, newGame, play, runRace, storeDaily, unpack, variant } from '../testing/games.ts';
import { newDevice } from '../testing/push.ts';
import { TestServer, type TestPlayer } from '../testing/server.ts';
import { backUp } from '../platform/backup/backup.ts';
import { listTables } from '../platform/database/existing.ts';
import { restore } from '../platform/backup/restore.ts';

// Each step opens an embedded database, which takes seconds on a busy machine.
vi.setConfig({ testTimeout: 400_000, hookTimeout: 400_000 });

const NAME = 'Zoë "\\n" 蜘蛛 🕷️';
const databases: TestDatabase[] = [];
let source: TestDatabase;
let ada: TestPlayer;
let unfinishedId: string;
let wonLog: ReplyOf<'GET /games/:id/log'>;
let publicKey: string;
let file: Buffer;

async function ask(settings: DatabaseSettings, sql: string) {
  const opened = await openPool(settings);
  return opened.use(async (client) => (await client.query(sql)).rows).finally(() => opened.close());
}

/** With TEST_DATABASE_URL, `server` is a Postgres server; without, both kinds are embedded. */
async function emptyDatabase(kind: 'embedded' | 'server' = 'server') {
  const database = await createTestDatabase(kind === 'embedded' ? '' : undefined, 'empty');
  databases.push(database);
  return database;
}

async function takeBackup({ environment }: TestDatabase) {
  const output = new PassThrough();
  return (await Promise.all([buffer(output), backUp(environment, output)]))[0];
}

const linesOf = (backup: Buffer) => gunzipSync(backup).toString().trimEnd().split('\n');
const streamOf = (content: Buffer | string[]) =>
  Readable.from([Array.isArray(content) ? Buffer.from(content.join('\n')) : content]);

async function serve(database: TestDatabase) {
  const server = new TestServer({});
  server.database = database;
  await server.start();
  return server;
}

/** A club with an ended season, a schedule and an invitation. */
async function addClub(server: TestServer, contestId: string) {
  const { database } = server.services;
  const club = await ada.api('POST /clubs', { body: { name: NAME } });
  const params = { id: club.id };
  await ada.api('PATCH /clubs/:id', { params, body: { seasonLength: 1 } });
  const round = await newRound(server, ada, club, { closesAt: server.now + 1000 });
  await playRound(ada, round, ...WIN);
  server.now = round.closesAt;
  await ada.api('GET /clubs/:id/seasons', { params });
  const terms = { variant, undoAllowed: true, hintsAllowed: false };
  const times = { hour: 18, timeZone: 'Europe/London', nextAt: new Date('2031-01-01'), unplayed: 0 };
  await database.roundSchedule.create({ data: { clubId: club.id, ...terms, ...times } });
  await database.clubInvitation.create({ data: { clubId: club.id, contestId } });
}

async function addReminders(server: TestServer) {
  const { database } = server.services;
  await ada.api('POST /me/calendar', { body: {} });
  publicKey = (await ada.api('GET /me/reminders')).publicKey;
  const choices = { rounds: false, races: false, dailyHour: null, locale: 'en', timeZone: 'UTC' };
  await ada.api('PUT /me/notifications', { body: { ...choices, ...newDevice('http://127.0.0.1:1/ada').subscription } });
  const { id: subscriptionId } = await database.pushSubscription.findFirstOrThrow();
  await database.sentPush.create({ data: { subscriptionId, about: 'daily', at: new Date(server.now) } });
}

async function addRating(server: TestServer, contestId: string, gameId: string) {
  const { database } = server.services;
  const [own, at] = [{ playerId: ada.id, variant }, new Date(server.now)];
  const figures = { mean: 25.1, deviation: 1 / 3, evidence: 1, matches: 1 };
  await database.rating.create({ data: { ...own, ...figures, gameId, provisional: true, fast: false, copied: false } });
  const change = { won: true, weight: 1, rivalMean: 25, rivalDeviation: 25 / 3, before: 1500, after: 1510 };
  await database.ratingChange.create({ data: { ...own, ...change, gameId, contestId, at } });
  await database.seeker.create({ data: { ...own, since: at, askedAt: at } });
}

/** A surveyed board, and a change to it since. */
async function addMilestone(server: TestServer) {
  const { database, jobs } = server.services;
  jobs.stop();
  const { playerId, ...key } = await database.standing.findFirstOrThrow();
  await database.milestone.create({ data: { ...key, ahead: 0 } });
  await database.standing.updateMany({ where: { playerId, board: key.board }, data: { third: { increment: 1 } } });
}

beforeAll(async () => {
  databases.push((source = await createTestDatabase()));
  const server = await serve(source);
  ada = await server.player(NAME);
  const bob = await server.player();
  const won = await play(ada, await newGame(server, ada), ...WIN);
  await bob.api('POST /challenges/:id/games', { params: { id: won.id }, body: {} });
  wonLog = await ada.api('GET /games/:id/log', { params: won });
  // More rows than one line of a backup holds. It comes before the daily, which it would be taken for a copy of.
  const record = await ada.api('GET /games/:id/record', { params: { id: won.id } });
  const actions = Array(1200).fill(DAWDLE).flat();
  await unpack(server, await ada.api('POST /imports', { body: { record: { ...record, actions } } }));
  await storeDaily(server, '2030-03-06');
  await play(bob, await dailyGame(bob, '2030-03-06'), ...DAWDLE, 'resign');
  const { race, games } = await runRace(server, [ada, bob]);
  await server.services.database.removedRacer.create({ data: { seriesId: race.id, playerId: bob.id } });
  await ada.api('PATCH /me/settings', { body: { settings: { largePrint: true } } });
  await ada.api('POST /puzzles/:id/attempts', {
    params: await ada.api('POST /puzzles/next', { body: {} }),
    body: { actions: [] },
  });
  await play(ada, games[0], ...WIN);
  unfinishedId = (await play(ada, await newGame(server, ada), WIN[0])).id;
  await ada.api('POST /reports', { body: { playerId: bob.id, reason: 'name' } });
  await (await server.moderator()).api('PATCH /moderation/players/:id', { params: bob, body: { name: 'Bob' } });
  await server.services.database.code.create({ data: { playerId: ada.id, kind: 'recovery', hash: 'hash' } });
  await ada.api('POST /games/:id/hints', { params: { id: unfinishedId }, body: { key: 'offline' } });
  await server.services.database.firstPlay.create({ data: { hash: 2 ** 48 - 1, gameId: won.id, at: new Date(0) } });
  await server.services.database.offlineGame.create({ data: { gameId: won.id, key: 'key' } });
  await server.services.database.review.create({ data: { gameId: won.id, accuracy: 87, mistakes: 'suit order' } });
  await addClub(server, race.id);
  await addReminders(server);
  await addRating(server, race.id, games[0].id);
  await addMilestone(server);
  await server.runJobs();
  const exercise = {
    seq: 0,
    kind: 'suit',
    view: { stock: 0 },
    better: '0>1:1',
    played: 'deal',
    chance: 0.7,
    cost: 0.1,
  };
  await server.services.database.exercise.create({ data: { ...exercise, gameId: won.id, dueAt: new Date(0) } });
  await server.services.database.job.create({ data: { kind: 'later', key: 'key', dueAt: new Date(0) } });
  await server.stop();
  file = await takeBackup(source);
});
afterAll(() => Promise.all(databases.map((database) => database.remove())));

test('a backup moves to the embedded database and on to a server unchanged, and play goes on there', async () => {
  const { counts } = JSON.parse(linesOf(file).at(-1));
  expect(Object.keys(counts).filter((table) => counts[table] === 0)).toEqual([]);
  const embedded = await emptyDatabase('embedded');
  expect(await restore(embedded.environment, streamOf(file))).toMatchObject({
    players: 3,
    games: 8,
    actions: 2401,
    packed_logs: 4,
  });
  const target = await emptyDatabase();
  await restore(target.environment, streamOf(await takeBackup(embedded)));
  expect(linesOf(await takeBackup(target)).slice(1)).toEqual(linesOf(file).slice(1));
  const references = `SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f' ORDER BY 1`;
  expect(await ask(target.environment, references)).toEqual(await ask(source.environment, references));

  const server = await serve(target);
  onTestFinished(() => server.stop());
  const again = server.withToken(ada.token);
  expect(await again.api('GET /games/:id/log', { params: wonLog.game })).toEqual(wonLog);
  expect(await again.api('GET /me/reminders')).toMatchObject({ publicKey, calendar: true, notifications: {} });
  expect(await play(again, { id: unfinishedId }, ...WIN.slice(1))).toMatchObject({
    status: 'won',
    ranked: true,
    player: { name: NAME },
  });
  const { id } = await newGame(server, again);
  expect((await server.services.database.game.findFirst({ orderBy: { number: 'desc' } })).id).toBe(id);
});

test("a later release restores an earlier release's backup, and migrates it", async () => {
  const later = mkdtempSync(join(tmpdir(), 'spinneret-test-'));
  onTestFinished(() => rmSync(later, { recursive: true }));
  cpSync(PATHS.migrations, later, { recursive: true });
  mkdirSync(join(later, '9999_later'));
  writeFileSync(join(later, '9999_later/migration.sql'), 'ALTER TABLE players RENAME name TO nickname');
  const target = await emptyDatabase();
  await restore(target.environment, streamOf(file), later);
  expect(await ask(target.environment, 'SELECT nickname FROM players')).toContainEqual({ nickname: NAME });

  // This release can still back that database up, but knows better than to restore it.
  const newer = streamOf(await takeBackup(target));
  await expect(restore(source.environment, newer)).rejects.toThrow(/backup is from a newer Spinneret/);
});

test('long rows are spread over lines that a restore can read', async () => {
  const { environment } = await emptyDatabase();
  await restore(environment, streamOf(file));
  await ask(environment, `UPDATE packed_logs SET log = convert_to(repeat('x', 300000), 'UTF8')`);
  const lines = linesOf(await takeBackup({ ...source, environment })).map((line) => JSON.parse(line));
  expect(lines.filter(({ table }) => table === 'packed_logs').map(({ rows }) => rows.length)).toEqual([2, 2]);
  expect(lines.at(-1).counts.packed_logs).toBe(4);
});

test('a database that is not empty is refused, and stays as it was', async () => {
  await expect(restore(source.environment, streamOf(file))).rejects.toThrow(/is not empty/);
  expect(linesOf(await takeBackup(source)).slice(1)).toEqual(linesOf(file).slice(1));
});

test('a damaged backup is refused and leaves nothing, so that a whole one can follow', async () => {
  const { environment } = await emptyDatabase();
  const lines = linesOf(file);
  const flipped = Buffer.from(file);
  flipped[file.length - 6] ^= 1;
  const cases: [Buffer | string[], RegExp][] = [
    [Buffer.alloc(0), /not a Spinneret backup/],
    [['{"variant":"spider-1"}'], /not a Spinneret backup/],
    [Buffer.from(`\ufeff${lines.join('\n')}`, 'utf16le'), /encoding other than UTF-8/],
    [[lines[0].replace('"version":1', '"version":2')], /newer Spinneret/],
    [file.subarray(0, file.length / 2), /cut short: unexpected end of file/],
    [flipped, /damaged.*incorrect data check/],
    [lines.slice(0, -1), /last line is missing/],
    [lines.toSpliced(1, 1), /actions has 1401 of its 2401 rows/],
    [[...lines, ...lines], /more follows its last line/],
    [lines.map((line) => line.replace('Zoë', 'Zoe')), /do not match its checksum/],
    [lines.toSpliced(1, 0, lines[1]), /damaged.*duplicate key/],
  ];
  for (const [content, message] of cases)
    await expect(restore(environment, streamOf(content))).rejects.toThrow(message);
  const opened = await openPool(environment);
  expect(await opened.use(listTables).finally(() => opened.close())).toEqual([]);
  await expect(backUp(environment, new PassThrough())).rejects.toThrow(/holds no Spinneret data/);

  const unpackedOnWindows = Buffer.from(`\ufeff${lines.join('\r\n')}\r\n\r\n`);
  expect(await restore(environment, streamOf(unpackedOnWindows))).toMatchObject({ actions: 2401 });
});
