import { formatAction } from '@spinneret/engine';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { DAY } from '../../platform/time.ts';
import {
  DAWDLE,
  WIN,
  newGame,
  play,
  read,
  runRace,
  shortDeal,
  storedActions,
  unpack,
  variant,
} from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import { SLICE, slicesOfLog } from './logs.ts';
import { ABANDONED_AFTER, packAbandoned, packGame } from './packer.ts';

const server = useServer();
const LONG: string[] = [
  ...Array(SLICE + 10)
    .fill(DAWDLE)
    .flat(),
  'resign',
];

const pack = ({ id }: { id: string }) => packGame(server.services.direct, id);
const bring = (who: Someone, actions: string[]) =>
  who.api('POST /imports', { body: { record: { variant, start: shortDeal().start, actions } } });
const inRows = async (who: Someone, actions: string[]) => unpack(server, await bring(who, actions));

async function formOf({ id: gameId }) {
  const { action, packedLog } = server.services.database;
  return { rows: await action.count({ where: { gameId } }), packed: await packedLog.count({ where: { gameId } }) };
}

/** Forgets what is cached, and leaves the packing to the test. */
async function restart() {
  await server.restart();
  server.services.jobs.stop();
}

beforeEach(async () => {
  server.services.jobs.stop();
  await server.runJobs();
});

it('packs every kind of ended game, and any that is brought in, which then reads the same in every way', async () => {
  const [owner, rival] = [await server.player(), await server.player()];
  const won = await newGame(server, owner);
  for (const action of [...DAWDLE, 'undo', 'redo', 'peek', ...WIN]) {
    server.now += action === 'redo' ? 400 * DAY : 1234;
    await play(owner, won, action);
  }
  const { games: raced } = await runRace(server, [owner, rival]);
  await play(owner, raced[0], ...DAWDLE);
  server.now += DAY;
  expect(await read(rival, raced[1])).toMatchObject({ status: 'expired', seq: 0 });
  const [long, unfinished] = [await bring(owner, LONG), await bring(owner, DAWDLE)];
  const games = [won, ...raced, long, unfinished];
  async function everything() {
    const { ask } = await server.socket(owner);
    const paths = games.flatMap(({ id }) => ['', '/log', '/record'].map((part) => `/games/${id}${part}`));
    const answers = await Promise.all([...paths, '/me/export'].map((path) => server.request(owner, `GET ${path}`)));
    return [
      answers.map(({ text }) => text),
      await Promise.all(games.map(({ id }, handle) => ask('follow', id, handle))),
    ];
  }

  const before = await everything();
  await server.runJobs();
  expect(await Promise.all(games.map(formOf))).toEqual([
    { rows: 0, packed: 1 },
    { rows: 0, packed: 1 },
    { rows: 0, packed: 0 },
    { rows: 0, packed: 1 },
    { rows: 0, packed: 1 },
  ]);
  expect(await server.services.database.job.count()).toBe(0);
  await restart();
  expect(await everything()).toEqual(before);
});

it('answers a resent action as it did at first, and refuses another in its place', async () => {
  const owner = await server.player();
  const game = await newGame(server, owner);
  async function sendAll() {
    const { ask } = await server.socket(owner);
    await ask('follow', game.id, 0);
    return Promise.all(WIN.map((action, index) => ask('act', 0, index + 1, action)));
  }
  const first = await sendAll();
  expect(first.filter(({ error }) => error)).toEqual([]);
  await pack(game);
  await restart();
  server.now += 5000;
  expect(await sendAll()).toEqual(first);
  const send = (seq: number, action: string) =>
    owner.api('POST /games/:id/actions', { params: game, body: { seq, action } });
  expect(await send(4, WIN[3])).toMatchObject({ status: 'won', seq: 4 });
  await expect(send(4, 'resign')).rejects.toEqual(refusedWith(422));
  expect(await formOf(game)).toEqual({ rows: 0, packed: 1 });
});

it('gives a whole log to a reader who is halfway when it is packed', async () => {
  const game = await inRows(await server.player(), LONG);
  const slices = [];
  for await (const slice of slicesOfLog(server.services.direct, game.id, 3, LONG.length - 1)) {
    slices.push(slice.map(({ action }) => formatAction(action)));
    await pack(game);
  }
  expect(slices.map(({ length }) => length)).toEqual([SLICE, SLICE, 17]);
  expect(slices.flat()).toEqual(LONG.slice(3, -1));
});

it('loses nothing when it is stopped in the middle', async () => {
  const { direct } = server.services;
  const game = await inRows(await server.player(), WIN);
  // Fails the packer's statement at its end, when the rows have gone.
  await direct.$executeRaw`CREATE FUNCTION stop() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''Stopped''; END'`;
  await direct.$executeRaw`CREATE TRIGGER stop AFTER DELETE ON actions FOR EACH ROW EXECUTE FUNCTION stop()`;
  const mend = async () => void (await direct.$executeRaw`DROP FUNCTION IF EXISTS stop CASCADE`);
  onTestFinished(mend);
  await expect(pack(game)).rejects.toThrow('Stopped');
  expect(await formOf(game)).toEqual({ rows: 4, packed: 0 });
  await mend();
  await pack(game);
  expect([await formOf(game), await storedActions(server, game)]).toEqual([{ rows: 0, packed: 1 }, WIN]);
});

it('may run on several nodes at once, while a player is deleted', async () => {
  const [stays, leaves] = [await server.player(), await server.player()];
  const [kept, gone] = [[], []];
  for (let made = 0; made < 12; made++) {
    kept.push(await inRows(stays, LONG));
    gone.push(await inRows(leaves, WIN));
  }
  const packAll = () => Promise.all([...gone, ...kept].map(pack));
  const [{ status }] = await Promise.all([server.request(leaves, 'DELETE /me'), packAll(), packAll()]);
  expect(status).toBe(200);
  for (const game of kept)
    expect([await formOf(game), await storedActions(server, game)]).toEqual([{ rows: 0, packed: 1 }, LONG]);
  for (const game of gone) expect(await formOf(game)).toEqual({ rows: 0, packed: 0 });
});

it('packs a game that was abandoned, again and again, and play goes on from where it was', async () => {
  const owner = await server.player();
  const game = await bring(owner, LONG.slice(0, -1));
  for (let visits = 0; visits < 2; visits++) {
    await play(owner, game, ...DAWDLE);
    await packAbandoned(server.services.direct, server.now + ABANDONED_AFTER - 1);
    await server.runJobs(ABANDONED_AFTER);
    expect(await formOf(game)).toEqual({ rows: 2, packed: 1 });
    await packAbandoned(server.services.direct, server.now);
    await server.runJobs();
    expect(await formOf(game)).toEqual({ rows: 0, packed: 1 });
  }
  await play(owner, game, WIN[0]);
  await restart();
  expect(await play(owner, game, ...WIN.slice(1))).toMatchObject({ status: 'won' });
  expect(await storedActions(server, game)).toEqual([...LONG.slice(0, -1), ...DAWDLE, ...DAWDLE, ...WIN]);
});

it('leaves a log that lacks a row as it is', async () => {
  const damaged = await inRows(await server.player(), WIN);
  await server.services.database.action.deleteMany({ where: { gameId: damaged.id, seq: 2 } });
  await pack(damaged);
  expect(await formOf(damaged)).toEqual({ rows: 3, packed: 0 });
});
