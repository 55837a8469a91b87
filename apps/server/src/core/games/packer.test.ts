import { formatAction } from '@spinneret/engine';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { DAY } from '../../platform/time.ts';
import { DAWDLE, WIN, newGame, play, read, runRace, shortDeal, storedActions, variant } from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import { SLICE, slicesOfLog } from './logs.ts';
import { packEnded } from './packer.ts';

const server = useServer();
const LONG: string[] = [
  ...Array(SLICE + 10)
    .fill(DAWDLE)
    .flat(),
  'resign',
];

const pack = () => packEnded(server.services.direct);
const bring = (who: Someone, actions: string[]) =>
  who.api('POST /imports', { body: { record: { variant, start: shortDeal().start, actions } } });

async function formOf({ id: gameId }) {
  const { action, packedLog } = server.services.database;
  return { rows: await action.count({ where: { gameId } }), packed: await packedLog.count({ where: { gameId } }) };
}

/** Forgets what is cached, and leaves the packing to the test. */
async function restart() {
  await server.restart();
  server.services.chores.stop();
}

beforeEach(async () => {
  server.services.chores.stop();
  await pack();
});

it('packs every kind of ended game, which then reads the same in every way', async () => {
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
  await pack();
  expect(await Promise.all(games.map(formOf))).toEqual([
    { rows: 0, packed: 1 },
    { rows: 0, packed: 1 },
    { rows: 0, packed: 0 },
    { rows: 0, packed: 1 },
    { rows: 2, packed: 0 },
  ]);
  expect(await server.services.database.result.count({ where: { awaitsPacking: true } })).toBe(0);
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
  await pack();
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
  const game = await bring(await server.player(), LONG);
  const slices = [];
  for await (const slice of slicesOfLog(server.services.direct, game.id, 3, LONG.length - 1)) {
    slices.push(slice.map(({ action }) => formatAction(action)));
    await pack();
  }
  expect(slices.map(({ length }) => length)).toEqual([SLICE, SLICE, 17]);
  expect(slices.flat()).toEqual(LONG.slice(3, -1));
});

it('loses nothing when it is stopped in the middle', async () => {
  const { direct } = server.services;
  const game = await bring(await server.player(), WIN);
  // Fails the packer's statement at its end, when the rows have gone.
  await direct.$executeRaw`CREATE FUNCTION stop() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''Stopped''; END'`;
  await direct.$executeRaw`CREATE TRIGGER stop AFTER DELETE ON actions FOR EACH ROW EXECUTE FUNCTION stop()`;
  const mend = async () => void (await direct.$executeRaw`DROP FUNCTION IF EXISTS stop CASCADE`);
  onTestFinished(mend);
  await expect(pack()).rejects.toThrow('Stopped');
  expect(await formOf(game)).toEqual({ rows: 4, packed: 0 });
  await mend();
  await pack();
  expect([await formOf(game), await storedActions(server, game)]).toEqual([{ rows: 0, packed: 1 }, WIN]);
});

it('may run on several nodes at once, while a player is deleted', async () => {
  const [stays, leaves] = [await server.player(), await server.player()];
  const [kept, gone] = [[], []];
  for (let made = 0; made < 12; made++) {
    kept.push(await bring(stays, LONG));
    gone.push(await bring(leaves, WIN));
  }
  await Promise.all([
    pack(),
    pack(),
    server.request(leaves, 'DELETE /me').then(({ status }) => expect(status).toBe(200)),
    pack(),
  ]);
  await pack();
  for (const game of kept)
    expect([await formOf(game), await storedActions(server, game)]).toEqual([{ rows: 0, packed: 1 }, LONG]);
  for (const game of gone) expect(await formOf(game)).toEqual({ rows: 0, packed: 0 });
});

it('leaves a log that lacks a row as it is, and goes on to the next', async () => {
  const owner = await server.player();
  const [damaged, whole] = [await bring(owner, WIN), await bring(owner, WIN)];
  await server.services.database.action.deleteMany({ where: { gameId: damaged.id, seq: 2 } });
  await pack();
  expect([await formOf(damaged), await formOf(whole)]).toEqual([
    { rows: 3, packed: 0 },
    { rows: 0, packed: 1 },
  ]);
});
