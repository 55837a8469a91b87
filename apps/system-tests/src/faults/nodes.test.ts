import { ApiError } from '@spinneret/client';
import { viewOf } from '@spinneret/engine';
import pg from 'pg';
import { createClient } from 'redis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { type Cluster, startCluster } from './testing/cluster.ts';
import { overhear } from './testing/overhear.ts';
import {
  DEAL,
  EASY,
  type Person,
  newGame,
  newPlayer,
  patiently,
  play,
  settled,
  solutionOf,
  visit,
} from './testing/people.ts';

let cluster: Cluster;
let first: string;
let second: string;

beforeAll(async () => {
  cluster = await startCluster();
  [first, second] = cluster.nodes.map(({ url }) => url);
});
afterAll(() => cluster.close());

async function askRedis() {
  const client = await createClient({ url: cluster.redis.url }).connect();
  onTestFinished(() => client.destroy());
  return client;
}

const storedActions = async (id: string) =>
  (await cluster.postgres.query('SELECT action FROM actions WHERE game_id = $1 ORDER BY seq', [id])).map(
    ({ action }) => action,
  );

describe('across two nodes', () => {
  test('a watcher is counted, and is sent every action in order', async () => {
    const { id, live } = await newGame(first);
    const { socket, entries } = overhear(second);
    await socket.emitWithAck('follow', id, 0);
    const watched = await visit(second).follow(id);
    await visit(first).follow(id);
    await Promise.all([live, watched].map((game) => game.until(({ watchers }) => watchers === 3)));

    await play(live, ['deal', 'undo', 'redo', 'deal']);
    await expect.poll(() => entries).toEqual([1, 2, 3, 4]);
    const { game } = await watched.until(({ details }) => details!.seq === 4);
    expect(viewOf(game!.table)).toEqual(viewOf(live.state.game!.table));
    watched.close();
    socket.disconnect();
    await live.until(({ watchers }) => watchers === 1);
  });

  test('a game that nobody watches publishes no move', async () => {
    const { id, live } = await newGame(first);
    const commands: string[] = [];
    await (await askRedis()).monitor((command) => commands.push(command));
    await play(live, Array(50).fill(['deal', 'undo']).flat());

    await visit(second).follow(id);
    await live.until(({ watchers }) => watchers === 1);
    await play(live, ['deal']);
    const moves = () => commands.filter((command) => command.includes('acted'));
    await expect.poll(moves).toEqual([expect.stringContaining(`\\"${id}\\",\\"seq\\":101,`)]);
    // All that is left is the nodes' word of who is where.
    const published = commands.filter((command) => command.includes('PUBLISH') && !moves().includes(command));
    expect(published.filter((command) => !command.includes('presence'))).toEqual([]);
  });

  test('two tabs take turns, and agree after acting at once', async () => {
    const { player, id, live } = await newGame(first);
    const other = await visit(second, player.token).follow(id);
    for (const [index, tab] of [live, other, live, other].entries()) {
      await tab.until(({ details }) => details!.seq === index);
      await play(tab, ['deal']);
    }
    await live.until(({ details }) => details!.seq === 4);
    live.act(DEAL);
    other.act({ kind: 'undo' });
    const states = await Promise.all([live, other].map(settled));
    const stored = await storedActions(id);
    expect(stored).toHaveLength(5);
    for (const { log } of states) expect(log!.entries.map(({ action }) => action)).toEqual(stored);
    expect(states.map(({ takenBack }) => takenBack !== null)).toEqual([stored[4] !== 'deal', stored[4] !== 'undo']);
  });

  test('requests may go to either node, whatever its cache holds', async () => {
    const { player, id } = await newGame(first);
    const apis = [player.api, visit(second, player.token).api];
    for (let seq = 1; seq <= 8; seq++) {
      const request = { params: { id }, body: { seq, action: seq % 4 ? 'deal' : 'undo' } };
      for (const api of seq % 2 ? apis : apis.toReversed()) {
        expect(await api('POST /games/:id/actions', request)).toMatchObject({ seq });
      }
    }
    expect(await storedActions(id)).toHaveLength(8);
  });

  test('a win reaches the board and those who listen to it', async () => {
    const { player, id, live } = await newGame(first, true);
    const reader = visit(second);
    let board: string[] | undefined;
    reader.connection.listen(`boards:${EASY}`, async () => {
      const params = { variant: EASY, measure: 'wins' } as const;
      const { entries } = await reader.api('GET /leaderboards/:variant/:measure', { params, query: {} });
      board = entries.map((entry) => entry.player.id);
    });
    await expect.poll(() => board).toEqual([]);
    await play(live, await solutionOf(cluster.postgres, id));
    await expect.poll(() => board).toEqual([player.id]);
  });

  test('a race is joined, started, followed and placed', async () => {
    const [host, guest] = [await newPlayer(first), await newPlayer(second)];
    let race = await host.api('POST /races', { body: { variant: EASY } });
    const params = { id: race.id };
    let reading = Promise.resolve();
    host.connection.listen(`race:${race.id}`, () => {
      reading = reading.then(async () => void (race = await host.api('GET /races/:id', { params })));
    });
    await guest.api('POST /races/:id/players', { params, body: {} });
    guest.connection.listen(`race:${race.id}`, () => undefined);
    await expect.poll(() => race.players.map(({ present }) => present)).toEqual([true, true]);
    await host.api('POST /races/:id/start', { params, body: {} });
    const read = () => guest.api('GET /races/:id', { params });
    await expect.poll(async () => (await read()).status).toBe('running');

    const [hostGame, guestGame] = (await read()).players.map(({ gameId }) => gameId!);
    const rival = await host.follow(guestGame);
    expect(rival.state.game).toBeNull();
    await play(await guest.follow(guestGame), await solutionOf(cluster.postgres, guestGame));
    await rival.until(({ details }) => details!.status === 'won');
    await expect.poll(() => race.players.map(({ place }) => place)).toEqual([null, 1]);
    await play(await host.follow(hostGame), ['resign']);
    await expect.poll(() => race).toMatchObject({ status: 'finished', players: [{ place: 2 }, { place: 1 }] });
  });

  test('going private takes the table from a watcher', async () => {
    const { player, id } = await newGame(first);
    const watched = await visit(second).follow(id);
    expect(watched.state.game).not.toBeNull();
    await player.api('PATCH /me', { body: { private: true } });
    await watched.until(({ game }) => game === null);
  });
});

describe('while a part is away', () => {
  test('without Postgres a player is told, nothing is acknowledged, and the move is saved afterwards', async () => {
    const { player, id, live } = await newGame(cluster.url);
    await cluster.postgres.program.stop();
    live.act(DEAL);
    const state = await live.until(({ trouble }) => trouble);
    expect(state).toMatchObject({
      pending: 1,
      details: { seq: 0 },
      trouble: { message: expect.stringContaining('database is away') },
    });
    const request = { params: { id }, body: { seq: 1, action: 'deal' } };
    const refusal = await player.api('POST /games/:id/actions', request).catch((error) => error);
    expect(refusal).toBeInstanceOf(ApiError);
    expect(refusal).toMatchObject({ status: 503, code: 'unavailable' });
    expect((await fetch(`${first}/healthz`)).status).toBe(503);
    const newcomer = visit(second, player.token).connection;
    await newcomer.until(({ cause }) => cause instanceof ApiError && cause.message.includes('database is away'));

    await cluster.postgres.program.start();
    expect(await settled(live)).toMatchObject({ trouble: null, takenBack: null, details: { seq: 1 } });
    expect(await storedActions(id)).toEqual(['deal']);
    await newcomer.until(({ status }) => status === 'online');
    expect(cluster.nodes[0].program.output).toContain('The database is away');
  });

  test('a commit that is never answered does not hold the node up for ever', async () => {
    const { player, id, live } = await newGame(first);
    const { socket } = overhear(first, player.token);
    await socket.emitWithAck('follow', id, 0);
    cluster.toPostgres.loseAnswersAfter(`${id} deal `);
    expect(await socket.emitWithAck('act', 0, 1, 'deal')).toMatchObject({ error: { code: 'unavailable' } });
    await live.until(({ details }) => details!.seq === 1);
    await play(live, ['undo']);
    expect(await storedActions(id)).toEqual(['deal', 'undo']);
  });

  test('without Redis play goes on and watchers catch up; with it back, the news flows again', async () => {
    const { id, live } = await newGame(first);
    const watched = await visit(second).follow(id);
    await live.until(({ watchers }) => watchers === 1);
    await cluster.redis.program.stop();
    const { socket, entries } = overhear(second);
    await socket.emitWithAck('follow', id, 0);
    await play(live, ['deal', 'deal']);
    await watched.until(({ details }) => details!.seq === 2);
    expect(entries).toEqual([]);

    await cluster.redis.program.start();
    await live.until(({ watchers }) => watchers === 2);
    await expect.poll(async () => (await play(live, ['deal', 'undo']), entries)).not.toEqual([]);
  });

  test('without Redis a racer still hears of the start, and a watcher still loses a table that goes private', async () => {
    const { player: host, id } = await newGame(first);
    const guest = await newPlayer(second);
    const watched = await guest.follow(id);
    const params = { id: (await host.api('POST /races', { body: { variant: EASY } })).id };
    // Through the host's node, so that news of the guest's arrival cannot pass for one of the reads below.
    let race = await visit(first, guest.token).api('POST /races/:id/players', { params, body: {} });
    await cluster.redis.program.stop();
    onTestFinished(() => cluster.redis.program.start());
    let reads = 0;
    guest.connection.listen(`race:${params.id}`, async () => {
      race = await guest.api('GET /races/:id', { params });
      reads++;
    });
    // Subscribing and the node's first check each bring a read. After them only a change does.
    await expect.poll(() => reads).toBeGreaterThanOrEqual(2);

    await host.api('POST /races/:id/start', { params, body: {} });
    await expect.poll(() => race.startsAt).not.toBeNull();
    await host.api('PATCH /me', { body: { private: true } });
    await watched.until(({ game }) => game === null);
  });

  test('without Redis a removed member loses a round’s cards, and a revoked token its socket', async () => {
    const [organiser, member] = [await newPlayer(first), await newPlayer(second)];
    const club = await organiser.api('POST /clubs', { body: { name: 'Cousins' } });
    await member.api('POST /clubs/:id/members', { params: club, body: { code: club.code } });
    const body = { variant: EASY, closesAt: Date.now() + 3_600_000 } as const;
    const round = await organiser.api('POST /clubs/:id/rounds', { params: club, body });
    const begin = ({ api }: Person) => api('POST /rounds/:id/games', { params: round, body: {} });
    await play(await member.follow((await begin(member)).id), ['resign']);
    const watched = await member.follow((await begin(organiser)).id);
    expect(watched.state.game).not.toBeNull();
    const spare = await organiser.api('POST /me/tokens', { body: {} });
    const { socket } = overhear(second, spare.token);
    expect(await socket.emitWithAck('subscribe', `club:${club.id}`)).toEqual({});

    await cluster.redis.program.stop();
    onTestFinished(() => cluster.redis.program.start());
    await organiser.api('DELETE /clubs/:id/members/:playerId', { params: { id: club.id, playerId: member.id } });
    await organiser.api('DELETE /me/tokens/:id', { params: spare });
    await watched.until(({ game }) => game === null);
    await expect.poll(() => socket.connected).toBe(false);
  });

  test('SIGTERM answers the move in hand, and the node then ends cleanly', async () => {
    const { program } = cluster.nodes[0];
    const { player, id } = await newGame(second);
    const { socket } = overhear(first, player.token);
    await socket.emitWithAck('follow', id, 0);
    const holder = new pg.Client(cluster.postgres.url);
    await holder.connect();
    await holder.query(`BEGIN; SELECT FROM games WHERE id = '${id}' FOR UPDATE`);
    const answer = socket.emitWithAck('act', 0, 1, 'deal');
    await expect.poll(() => cluster.postgres.query('SELECT FROM pg_locks WHERE NOT granted')).not.toEqual([]);

    const exit = program.stop('SIGTERM');
    await expect
      .poll(() => socket.emitWithAck('subscribe', 'boards:x'))
      .toMatchObject({ error: { code: 'unavailable' } });
    await holder.end();
    expect(await answer).toHaveLength(11);
    expect(await exit).toBe(0);
    expect(await storedActions(id)).toEqual(['deal']);
    expect(await patiently(() => visit(cluster.url).api('GET /games/:id', { params: { id } }))).toMatchObject({
      seq: 1,
    });
    await program.start();
  });

  test("a killed node's watchers stop being counted", async () => {
    const { id, live } = await newGame(first);
    await overhear(second).socket.emitWithAck('follow', id, 0);
    await live.until(({ watchers }) => watchers === 1);
    await cluster.nodes[1].program.stop('SIGKILL');
    await live.until(({ watchers }) => watchers === 0);
    expect(cluster.errors()).toEqual([]);
  });
});
