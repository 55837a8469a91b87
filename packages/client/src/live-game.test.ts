import type { KeyValueStorage, LiveGame, LiveState } from './index.ts';
import { parseAction, unwrap, viewOf } from '@spinneret/engine';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { createCore } from '../../../apps/server/src/core/core.ts';
import {
  DAWDLE,
  WIN,
  WIN_SCORE,
  newGame,
  play,
  read,
  runRace,
  storedActions,
} from '../../../apps/server/src/testing/games.ts';
import { startRelay } from './testing/relay.ts';
import { type TestPlayer, useServer } from '../../../apps/server/src/testing/server.ts';
import { createIo } from '../../../apps/server/src/core/live/io.ts';
import { Bus } from '../../../apps/server/src/platform/realtime/bus.ts';

const server = useServer();
let owner: TestPlayer;

beforeAll(async () => {
  owner = await server.player();
});

function act(live: LiveGame, ...actions: string[]) {
  for (const action of actions) unwrap(live.act(unwrap(parseAction(action))));
}

const settled = (live: LiveGame, seq: number) =>
  live.until((state) => state.synced && state.pending === 0 && state.details.seq === seq);

function memoryStorage(): KeyValueStorage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

async function followThroughRelay(gameId: string, storage?: KeyValueStorage) {
  const relay = await startRelay(server.url);
  const connection = server.connect(owner, storage, relay.url);
  const live = connection.follow(gameId);
  await live.until((state) => state.synced);
  return { relay, connection, live };
}

it('shows a move at once, keeps an unknown card face down until the answer, and wins', async () => {
  const game = await newGame(server, owner);
  const [live, watcher] = [await server.follow(owner, game.id), await server.follow({}, game.id)];
  act(live, WIN[0]);
  expect(viewOf(live.state.game.table).columns.slice(0, 2)).toEqual([[], ['##']]);
  expect(live.act(unwrap(parseAction(WIN[1])))).toMatchObject({
    ok: false,
    key: 'refusal.awaitedCard',
  });
  await settled(live, 1);
  act(live, ...WIN.slice(1));
  for (const side of [live, watcher]) {
    const { details } = await side.until((state) => state.details.mayHaveRecord);
    expect(details).toMatchObject({ status: 'won', score: WIN_SCORE });
  }
  expect(watcher.act({ kind: 'undo' }).ok).toBe(false);
});

it('keeps two tabs in step, and takes back the loser of a clash', async () => {
  const game = await newGame(server, owner);
  const tabs = [await server.follow(owner, game.id), await server.follow(owner, game.id)];
  act(tabs[0], ...DAWDLE);
  await settled(tabs[1], 2);
  act(tabs[0], WIN[2]);
  act(tabs[1], WIN[3]);
  const { view } = await Promise.all(tabs.map((tab) => settled(tab, 3))).then(() => read(owner, game));
  expect(tabs.map(({ state }) => viewOf(state.game.table))).toEqual([view, view]);
  expect(tabs.filter(({ state }) => state.takenBack)).toHaveLength(1);
  for (const [index, tab] of tabs.entries()) {
    act(tab, 'undo');
    await Promise.all(tabs.map((each) => settled(each, 4 + index)));
  }
});

it('stores hundreds of moves made offline once each', async () => {
  const game = await newGame(server, owner);
  const { relay, connection, live } = await followThroughRelay(game.id);
  relay.cut();
  await connection.until(({ status }) => status === 'away');
  const actions = Array(100).fill(DAWDLE).flat();
  act(live, ...actions);
  relay.mend();
  await settled(live, actions.length);
  expect(await storedActions(server, game)).toEqual(actions);
});

it('does not repeat a move whose answer was lost', async () => {
  const game = await newGame(server, owner);
  const { relay, live } = await followThroughRelay(game.id);
  relay.loseAnswers();
  act(live, ...DAWDLE);
  await expect.poll(() => storedActions(server, game)).toEqual(DAWDLE);
  relay.cut();
  act(live, WIN[0]);
  relay.mend();
  expect((await settled(live, 3)).takenBack).toBeNull();
  expect(await storedActions(server, game)).toEqual([...DAWDLE, WIN[0]]);
});

it('shows the table after a reload with no connection, and sends its moves when there is one', async () => {
  const game = await newGame(server, owner);
  const storage = memoryStorage();
  const { relay, connection, live } = await followThroughRelay(game.id, storage);
  relay.cut();
  act(live, WIN[2], WIN[3]);
  connection.close();
  const reloaded = server.connect(owner, storage, relay.url).follow(game.id);
  expect(reloaded.state).toMatchObject({ pending: 2, synced: false, game: { seq: 2 } });
  relay.mend();
  await settled(reloaded, 2);
  expect(await storedActions(server, game)).toEqual([WIN[2], WIN[3]]);
});

it('keeps the moves of two tabs that are both offline', async () => {
  const game = await newGame(server, owner);
  const storage = memoryStorage();
  const tabs = [await followThroughRelay(game.id, storage), await followThroughRelay(game.id, storage)];
  for (const { relay, connection } of tabs) {
    relay.cut();
    await connection.until(({ status }) => status === 'away');
  }
  act(tabs[0].live, ...DAWDLE);
  tabs[1].live.catchUp();
  expect(tabs[1].live.state.game.seq).toBe(2);
  act(tabs[0].live, WIN[2]);
  act(tabs[1].live, 'undo');
  for (const { relay, live } of tabs) {
    relay.mend();
    expect((await settled(live, 4)).takenBack).toBeNull();
  }
  expect(await storedActions(server, game)).toEqual([...DAWDLE, WIN[2], 'undo']);
});

it('keeps the table of the game in progress when an ended one is opened', async () => {
  const [ended, game] = [await play(owner, await newGame(server, owner), 'resign'), await newGame(server, owner)];
  const storage = memoryStorage();
  const { relay, connection } = await followThroughRelay(game.id, storage);
  await connection.follow(ended.id).until((state) => state.synced);
  relay.cut();
  expect(server.connect(owner, storage, relay.url).follow(game.id).state.details).toMatchObject({ id: game.id });
});

it('doubts a connection that leaves an action unanswered, however many follow it', async () => {
  const { relay, live } = await followThroughRelay((await newGame(server, owner)).id);
  relay.loseAnswers();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const doubts = DAWDLE.map((action) => {
    act(live, action);
    vi.advanceTimersByTime(700);
    return live.state.overdue;
  });
  vi.useRealTimers();
  expect(doubts).toEqual([false, true]);
  relay.cut();
  relay.mend();
  expect((await settled(live, 2)).overdue).toBe(false);
});

describe('moves that a closed tab left unsent', () => {
  async function leaveUnsent(...actions: string[]) {
    const [game, storage] = [await newGame(server, owner), memoryStorage()];
    const connection = server.connect(owner, storage);
    const live = connection.follow(game.id);
    await settled(live, 0);
    connection.close();
    act(live, ...actions);
    return { game, storage };
  }

  // All are online before any sends, or a late tab would find nothing left to report.
  async function sendFromTabs(count: number, storage: KeyValueStorage) {
    const tabs = Array.from({ length: count }, () => server.connect(owner, storage));
    await Promise.all(tabs.map((tab) => tab.until(({ status }) => status === 'online')));
    return Promise.all(tabs.map((tab) => new Promise<LiveState>((resolve) => tab.sendUnsent(resolve))));
  }

  it('go up once from two tabs at once, and leave the kept table to the game played since', async () => {
    const { game, storage } = await leaveUnsent(...DAWDLE, ...DAWDLE);
    const later = await server.follow(owner, (await newGame(server, owner)).id, storage);
    const reports = await sendFromTabs(2, storage);
    expect(reports).toMatchObject(Array(2).fill({ details: { seq: 4 }, takenBack: null }));
    expect(await storedActions(server, game)).toEqual([...DAWDLE, ...DAWDLE]);
    expect([storage.length, JSON.parse(storage.getItem('spinneret:table:1')).game.id]).toEqual([1, later.id]);
  });

  it('take along a move that another tab adds meanwhile', async () => {
    const { game, storage } = await leaveUnsent(DAWDLE[0]);
    const live = await server.follow(owner, game.id, storage);
    const queue = DAWDLE.map((action, index) => ({ seq: index + 1, action }));
    storage.setItem(`spinneret:pending:1:${game.id}`, JSON.stringify(queue));
    await settled(live, 2);
    expect(await storedActions(server, game)).toEqual(DAWDLE);
  });

  it('wait for their own player, who is told if they no longer fit', async () => {
    const { game, storage } = await leaveUnsent(...DAWDLE);
    await server.follow(await server.player(), game.id, storage);
    await play(owner, game, WIN[0]);
    expect(await sendFromTabs(1, storage)).toMatchObject([{ takenBack: { key: 'connection.overtaken' } }]);
    expect(await storedActions(server, game)).toEqual([WIN[0]]);
  });
});

it('sends the last moves of a game that is closed at once', async () => {
  const game = await newGame(server, owner);
  const live = await server.follow(owner, game.id);
  const actions = Array(30).fill(DAWDLE).flat();
  act(live, ...actions);
  live.close();
  await expect.poll(() => storedActions(server, game)).toEqual(actions);
});

it('carries on through a restart of the server, with undo', async () => {
  const game = await newGame(server, owner);
  const [live, watcher] = [await server.follow(owner, game.id), await server.follow({}, game.id)];
  act(live, WIN[0]);
  await server.restart();
  act(live, 'undo');
  await Promise.all([settled(live, 2), settled(watcher, 2)]);
  expect(viewOf(watcher.state.game.table)).toEqual(game.view);
});

it('keeps its log through a reconnection that missed nothing, but not a log from storage', async () => {
  const game = await newGame(server, owner);
  const storage = memoryStorage();
  const { connection, live } = await followThroughRelay(game.id, storage);
  act(live, WIN[0]);
  const { log } = await settled(live, 1);
  connection.reconnect();
  expect((await settled(live, 1)).log).toBe(log);

  const key = 'spinneret:table:1';
  storage.setItem(key, storage.getItem(key).replace(/"shown":\["A/, '"shown":["K'));
  const reloaded = server.connect(owner, storage).follow(game.id);
  expect(reloaded.state.log).not.toEqual(log);
  expect((await settled(reloaded, 1)).log).toEqual(log);
});

it('catches up on news that never came, by the periodic head', async () => {
  const game = await newGame(server, owner);
  const watcher = await server.follow({}, game.id);
  const silent = createCore({ ...server.services, io: createIo(), bus: new Bus() }).referee;
  await silent.act({ playerId: owner.id, gameId: game.id, seq: 1, action: unwrap(parseAction(WIN[0])) });
  await settled(watcher, 1);
  await silent.act({ playerId: owner.id, gameId: game.id, seq: 2, action: { kind: 'undo' } });
  await play(owner, game, WIN[2]);
  expect((await settled(watcher, 3)).log.entries.map(({ action }) => action)).toEqual([WIN[0], 'undo', WIN[2]]);
});

it('takes back a move that came after the deadline, and says why', async () => {
  const { race, games } = await runRace(server, [owner, await server.player()]);
  const live = await server.follow(owner, games[0].id);
  server.now = race.deadline;
  act(live, WIN[0]);
  const state = await live.until(({ details }) => details.status === 'expired');
  expect(state).toMatchObject({ pending: 0, game: { seq: 0 }, takenBack: { key: 'error.timeUp' } });
});

it('tells a player how many are watching', async () => {
  const game = await newGame(server, owner);
  const live = await server.follow(owner, game.id);
  const watchers = [await server.follow({}, game.id), await server.follow({}, game.id)];
  await server.follow(owner, game.id);
  await expect.poll(() => live.state.watchers).toBe(2);
  watchers[0].close();
  await expect.poll(() => live.state.watchers).toBe(1);
});

it('reports a game that is not there', async () => {
  const { error } = await server
    .connect()
    .follow('nothing')
    .until((state) => state.error);
  expect(error.code).toBe('not_found');
});
