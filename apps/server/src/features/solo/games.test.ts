import { VARIANT_IDS, parseRecord, replayRecord, unwrap } from '@spinneret/engine';
import { MAX_ACTIONS, routes } from '@spinneret/protocol';
import { beforeAll, describe, expect, it } from 'vitest';
import { createCore } from '../../core/core.ts';
import { DAWDLE, WIN, WIN_SCORE, newGame, play, read, shortDeal, storedActions, variant } from '../../testing/games.ts';
import { type TestPlayer, refusedWith, useServer } from '../../testing/server.ts';

const server = useServer();
let owner: TestPlayer;
let other: TestPlayer;

beforeAll(async () => {
  [owner, other] = [await server.player(), await server.player()];
});

describe('a new game', () => {
  it.each(VARIANT_IDS)('of %s is ranked and proven, and its kept line wins it', async (id) => {
    const game = await owner.api('POST /games', { body: { variant: id } });
    expect(game).toMatchObject({ variant: id, seq: 0, status: 'playing', score: 500, ranked: true, winnable: true });
    const params = { id: (await play(owner, game, 'resign')).id };
    const record = await owner.api('GET /games/:id/record', { params });
    const { solution } = await owner.api('GET /games/:id/solution', { params });
    expect(unwrap(replayRecord(unwrap(parseRecord({ ...record, actions: solution.actions })))).status).toBe('won');
    expect((await read(owner, game)).seed).toMatch(/^[0-9a-f]{32}$/);
  });

  it('may be any deal, which still ranks', async () => {
    const game = await owner.api('POST /games', { body: { variant, winnable: false } });
    expect(game).toMatchObject({ ranked: true, winnable: false, seed: null });
  });

  it('does not rank from a seed or a position, and reads a seed forgivingly', async () => {
    const typed = await owner.api('POST /games', { body: { variant, seed: ' PySol:12-345 ' } });
    const exact = await owner.api('POST /games', { body: { variant, seed: 'pysol:12345' } });
    const given = await owner.api('POST /games', { body: { variant, start: shortDeal().start } });
    expect(typed.view).toEqual(exact.view);
    expect([typed.ranked, given.ranked]).toEqual([false, false]);
  });

  it.each([
    [{ variant: 'klondike' }, /variant/],
    [{}, /variant/],
    [{ variant, seed: '' }, /1 to 200/],
    [{ variant, seed: 'pysol:x' }, /PySolFC/],
    [{ variant, seed: 'a\0b' }, /not text/],
    [{ variant, start: { columns: [], stock: [] } }, /10 columns/],
    [{ variant, seed: 'a', start: shortDeal().start }, /not both/],
    ['{"variant":', /not JSON/],
    ['['.repeat(50_000) + ']'.repeat(50_000), /nested/],
  ])('is refused with its cause: %#', async (body, cause) => {
    const { status, body: reply } = await server.request(owner, 'POST /games', body);
    expect([status, reply.error.code]).toEqual([400, 'invalid_input']);
    expect(reply.error.message).toMatch(cause);
  });
});

describe('an action over HTTP', () => {
  it('is stored with its result when it wins, and all of it outlives a restart', async () => {
    const deal = shortDeal();
    const game = await play(owner, await newGame(server, owner, deal), ...WIN);
    expect(game).toMatchObject({ status: 'won', score: WIN_SCORE, undos: 0, seq: 4 });
    await server.restart();
    expect(await read(owner, game)).toEqual(game);
    const result = await server.services.database.result.findUnique({ where: { gameId: game.id } });
    expect(result).toMatchObject({ status: 'won', score: WIN_SCORE, noUndoWin: true });
    const record = await other.api('GET /games/:id/record', { params: game });
    expect(record).toEqual({ variant, start: deal.start, actions: WIN });
  });

  it('makes a win after an undo no no-undo win', async () => {
    const game = await play(owner, await newGame(server, owner), WIN[0], 'undo', 'redo', ...WIN.slice(1));
    const result = await server.services.database.result.findUnique({ where: { gameId: game.id } });
    expect(result).toMatchObject({ score: WIN_SCORE - 2, noUndoWin: false });
  });

  it.each([
    ['repeated', 'owner', { seq: 1, action: WIN[0] }, 200],
    ['stale', 'owner', { seq: 1, action: WIN[2] }, 409],
    ['ahead', 'owner', { seq: 3, action: WIN[2] }, 409],
    ['at seq 0', 'owner', { seq: 0, action: WIN[2] }, 409],
    ['illegal', 'owner', { seq: 2, action: '2>3:1' }, 422],
    ['outside the table', 'owner', { seq: 2, action: '2>13:1' }, 422],
    ['malformed', 'owner', { seq: 2, action: 'fly' }, 400],
    ['without a seq', 'owner', { action: WIN[1] }, 400],
    ['oversized', 'owner', { seq: 2, action: WIN[1], padding: 'x'.repeat(300_000) }, 413],
    ['foreign', 'other', { seq: 2, action: WIN[1] }, 403],
    ['foreign and repeated', 'other', { seq: 1, action: WIN[0] }, 403],
    ['anonymous', 'nobody', { seq: 2, action: WIN[1] }, 401],
  ])('that is %s gets its answer and changes nothing', async (_name, who, body, status) => {
    const before = await play(owner, await newGame(server, owner), WIN[0]);
    const reply = await server.request({ owner, other, nobody: {} }[who], `POST /games/${before.id}/actions`, body);
    expect(reply.status).toBe(status);
    if (status !== 200)
      expect(reply.body).toMatchObject({
        error: { code: expect.any(String), message: expect.any(String), key: expect.any(String) },
      });
    expect(await read(owner, before)).toEqual(before);
    expect(await storedActions(server, before)).toEqual([WIN[0]]);
  });

  it('is refused once the game has ended, though the last may be sent again', async () => {
    const game = await play(owner, await newGame(server, owner), ...WIN);
    const send = (seq: number, action: string) =>
      server.request(owner, `POST /games/${game.id}/actions`, { seq, action });
    expect([(await send(5, 'undo')).status, (await send(4, WIN[3])).status]).toEqual([422, 200]);
  });

  it('wins one of many sent at once under one seq', async () => {
    const game = await newGame(server, owner);
    const rivals = [WIN[0], WIN[2], WIN[3], 'resign'];
    const replies = await Promise.all(
      rivals.map((action) => server.request(owner, `POST /games/${game.id}/actions`, { seq: 1, action })),
    );
    expect(await storedActions(server, game)).toEqual(rivals.filter((_, index) => replies[index].status === 200));
    expect((await read(owner, game)).seq).toBe(1);
  });

  it('can only resign a game that is full', async () => {
    const actions = Array.from({ length: MAX_ACTIONS }, (_, index) => DAWDLE[index % 2]);
    const game = await owner.api('POST /imports', { body: { record: { variant, start: shortDeal().start, actions } } });
    await expect(play(owner, game, WIN[0])).rejects.toEqual(refusedWith(422, /at most 10000/));
    expect((await play(owner, game, 'resign')).status).toBe('resigned');
  });
});

describe('a node whose cache is behind', () => {
  it('neither refuses a good action, nor stores a stale one, nor sinks its batch', async () => {
    const second = createCore(server.services).referee;
    const [game, bystander] = [await newGame(server, owner), await newGame(server, owner)];
    const act = (id: string, seq: number, from: number, to: number) =>
      second.act({ playerId: owner.id, gameId: id, seq, action: { kind: 'move', from, to, count: 1 } });
    await Promise.all([act(game.id, 1, 5, 9), act(bystander.id, 1, 5, 9)]);
    await play(owner, game, WIN[0]);

    const outcomes = await Promise.allSettled([act(game.id, 2, 9, 5), act(bystander.id, 2, 9, 5)]);
    expect(outcomes).toMatchObject([{ reason: { code: 'out_of_step' } }, { status: 'fulfilled' }]);
    await play(owner, game, WIN[2]);
    await act(game.id, 4, 9, 5);
    expect(await storedActions(server, game)).toEqual([DAWDLE[0], WIN[0], WIN[2], DAWDLE[1]]);
    expect((await read(owner, game)).view.columns[9]).toEqual([]);
  });
});

describe('playing a deal again', () => {
  it('restarts by resigning, at 500 and unranked', async () => {
    const first = await newGame(server, owner);
    await play(owner, first, WIN[0]);
    await expect(other.api('POST /games/:id/restart', { params: first, body: {} })).rejects.toEqual(refusedWith(403));
    const second = await owner.api('POST /games/:id/restart', { params: first, body: {} });
    expect(second).toMatchObject({ seq: 0, ranked: false, view: first.view, score: first.score });
    expect((await read(owner, first)).status).toBe('resigned');
  });

  it('copies only an ended game, from its start or from where it stopped', async () => {
    const game = await newGame(server, owner);
    const copy = (carryOn: boolean) => other.api('POST /games/:id/copies', { params: game, body: { carryOn } });
    await expect(copy(false)).rejects.toEqual(refusedWith(403, /not ended/));
    const ended = await play(owner, game, WIN[2], 'undo', WIN[0], 'resign');
    expect(await copy(false)).toMatchObject({ ranked: false, view: game.view });
    expect(await copy(true)).toMatchObject({ ranked: false, status: 'playing', view: ended.view });
  });

  it('imports a record, and names the place of a fault', async () => {
    const { start } = shortDeal();
    const send = (actions: string[]) => owner.api('POST /imports', { body: { record: { variant, start, actions } } });
    expect(await send(WIN)).toMatchObject({ status: 'won', ranked: false, score: WIN_SCORE });
    await expect(send([WIN[0], WIN[0], WIN[0]])).rejects.toEqual(refusedWith(422, /^Action \d/));
  });
});

describe('a peek', () => {
  it('must be in the log before the solver answers, and takes the rank away', async () => {
    const game = await newGame(server, owner);
    const ask = (who: TestPlayer) => who.api('GET /games/:id/verdict', { params: game });
    await expect(ask(owner)).rejects.toEqual(refusedWith(403, /peek/));
    expect(await play(owner, game, 'peek')).toMatchObject({ ranked: false, score: game.score });
    expect(await ask(owner)).toEqual({ seq: 1, verdict: 'winnable', undos: 0 });
    await expect(ask(other)).rejects.toEqual(refusedWith(403));
    expect(await play(owner, game, ...WIN)).toMatchObject({ status: 'won', ranked: false });
    expect((await owner.api('GET /games/:id/record', { params: game })).actions).toEqual(WIN);
  });
});

it('answers 404 for what is not there', async () => {
  for (const route of ['GET /games/nothing', 'GET /races/nothing', 'GET /players/nothing', 'GET /nothing']) {
    expect(await server.request({}, route)).toMatchObject({ status: 404, body: { error: { code: 'not_found' } } });
  }
});

it('describes every route in OpenAPI', async () => {
  const { paths } = (await server.request({}, 'GET /openapi.json')).body;
  for (const name of Object.keys(routes)) {
    const [method, path] = name.split(' ');
    expect(paths[`/api/v1${path.replace(/:(\w+)/g, '{$1}')}`][method.toLowerCase()].responses).toHaveProperty('200');
  }
  expect(paths['/api/v1/games'].post.requestBody.content['application/json'].schema.required).toEqual(['variant']);
});
