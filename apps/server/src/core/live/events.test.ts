import { once } from 'node:events';
import { beforeAll, expect, it, vi } from 'vitest';
import { DAWDLE, WIN, newGame, play, runRace, storedActions } from '../../testing/games.ts';
import { type RawSocket, type TestPlayer, useServer } from '../../testing/server.ts';

const server = useServer();
let owner: TestPlayer;

beforeAll(async () => {
  owner = await server.player();
});

async function heard(raw: RawSocket, name: string) {
  await raw.flush();
  return raw.events.filter((event) => event[0] === name);
}

it('answers an action and tells of it by each socket’s own name for the game', async () => {
  const { id } = await newGame(server, owner);
  const [player, watcher, other] = [await server.socket(owner), await server.socket(), await server.socket()];
  await Promise.all([player.ask('follow', id, 0), watcher.ask('follow', id, 7), other.ask('follow', id, 3)]);
  server.now += 1500;
  const answer = await player.ask('act', 0, 1, WIN[0]);
  expect(answer).toEqual([1500, expect.stringMatching(/^A.$/)]);
  expect(await storedActions(server, { id })).toEqual([WIN[0]]);
  expect(await player.ask('act', 0, 1, WIN[0])).toEqual(answer);
  expect(await player.ask('act', 0, 2, 'undo')).toEqual([1500]);
  expect(await heard(watcher, 'entry')).toEqual([
    ['entry', 7, 1, WIN[0], 1500, answer[1]],
    ['entry', 7, 2, 'undo', 1500],
  ]);
  expect((await heard(other, 'entry'))[0]).toEqual(['entry', 3, 1, WIN[0], 1500, answer[1]]);
  expect(await heard(player, 'entry')).toEqual([]);
  await expect.poll(() => heard(player, 'watchers')).toContainEqual(['watchers', 0, 2]);
});

it('lets a handle name one game, and a game have one handle', async () => {
  const [first, second] = [await newGame(server, owner), await newGame(server, owner)];
  const raw = await server.socket(owner);
  await raw.ask('follow', first.id, 1);
  await raw.ask('follow', second.id, 1);
  await play(owner, first, WIN[2]);
  await raw.ask('act', 1, 1, DAWDLE[0]);
  await raw.ask('follow', second.id, 2);
  expect((await raw.ask('act', 1, 2, DAWDLE[1])).error.key).toBe('error.followFirst');
  await play(owner, second, DAWDLE[1]);
  await raw.ask('unfollow', 2);
  await play(owner, second, DAWDLE[0]);
  expect(await heard(raw, 'entry')).toEqual([['entry', 2, 2, DAWDLE[1], 0]]);
  expect(await storedActions(server, first)).toEqual([WIN[2]]);
});

it('leaves out a log that the client holds, and no other', async () => {
  const game = await newGame(server, owner);
  const { ask } = await server.socket(owner);
  expect(await ask('follow', game.id, 0, { seq: 0, at: 0 })).toMatchObject({ unchanged: true, log: null });
  server.now += 700;
  await ask('act', 0, 1, 'resign');
  expect(await ask('follow', game.id, 0, { seq: 1, at: 700 })).toMatchObject({
    unchanged: true,
    log: null,
    game: { status: 'resigned', mayHaveRecord: true, view: null },
  });
  for (const held of [null, { seq: 0, at: 700 }, { seq: 1, at: 699 }, { seq: 2, at: 700 }]) {
    const reply = await ask('follow', game.id, 0, held);
    expect(reply.log.entries).toHaveLength(1);
    expect(reply).not.toHaveProperty('unchanged');
  }
});

it('readies a game for a player who comes back with its log, just as a replay would', async () => {
  const { store } = server.services;
  const game = await newGame(server, owner);
  server.now += 900;
  await play(owner, game, WIN[0], 'undo');
  const replayed = store.cached(game.id);
  store.drop(game.id);
  const { ask } = await server.socket(owner);
  expect(await ask('follow', game.id, 0, { seq: 2, at: 900 })).toMatchObject({ unchanged: true });
  expect(store.cached(game.id)).toEqual({ ...replayed, setup: { ...replayed.setup, reveal: expect.any(Function) } });
  expect(await ask('act', 0, 3, 'redo')).toEqual([900]);
});

it.each([
  [DAWDLE[0], 'playing'],
  ['resign', 'resigned'],
])('does not leave an owner behind whose other tab sends %s while they follow', async (action, status) => {
  const { reader, subscribers, direct } = server.services;
  const game = await newGame(server, owner);
  await (await server.socket()).ask('follow', game.id, 0);
  const open = reader.open.bind(reader);
  vi.spyOn(reader, 'open').mockImplementationOnce(async (...given) => {
    const opened = await open(...given);
    await play(owner, game, action);
    return opened;
  });
  const raw = await server.socket(owner);
  const reply = await raw.ask('follow', game.id, 0);
  await subscribers.announceHeads(direct);
  const told = [[reply.game.seq, reply.game.status], ...(await heard(raw, 'head')).map((event) => event.slice(2))];
  expect(told).toContainEqual([1, status]);
});

it('gives a rival only progress, whatever log they claim to hold', async () => {
  const rival = await server.player();
  const { games } = await runRace(server, [owner, rival]);
  const raw = await server.socket(rival);
  const reply = await raw.ask('follow', games[0].id, 3, { seq: 0, at: 0 });
  expect([reply.log, reply.game.view, reply.unchanged]).toEqual([null, null, undefined]);
  await play(owner, games[0], WIN[0]);
  expect(await heard(raw, 'progress')).toEqual([['progress', 3, 1, 'playing', expect.objectContaining({ turned: 1 })]]);
  expect(await heard(raw, 'entry')).toEqual([]);
});

it('stops a watcher’s news when the player goes private, and says so by handle', async () => {
  const player = await server.player();
  const game = await newGame(server, player);
  const raw = await server.socket();
  await raw.ask('follow', game.id, 4);
  await player.api('PATCH /me', { body: { private: true } });
  await play(player, game, WIN[0]);
  await raw.flush();
  expect(raw.events.filter(([name]) => name !== 'watchers')).toEqual([['stale', 4]]);
  const again = await raw.ask('follow', game.id, 4, { seq: 1, at: 0 });
  expect([again.game.withheld, again.unchanged]).toEqual([true, undefined]);
});

it('takes an event with spaces or no callback, and closes on one that is not JSON', async () => {
  const game = await newGame(server, owner);
  const { ask, socket } = await server.socket(owner);
  await ask('follow', game.id, 0);
  socket.io.engine.write(`2[ "act", 0, 1, "${DAWDLE[0]}" ]`);
  expect(await ask('act', 0, 2, DAWDLE[1])).toEqual([0]);
  socket.io.engine.write('21["act",0,');
  await once(socket, 'disconnect');
  expect(await storedActions(server, game)).toEqual(DAWDLE);
});
