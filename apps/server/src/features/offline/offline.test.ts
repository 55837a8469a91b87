import { randomUUID } from 'node:crypto';
import { MAX_ACTIONS } from '@spinneret/protocol';
import { describe, expect, test } from 'vitest';
import { DAY, dateOf } from '../../platform/time.ts';
import { DAWDLE, WIN, WIN_SCORE, dailyGame, play, shortDeal, storeDaily, variant } from '../../testing/games.ts';
import { type Someone, type TestPlayer, type TestServer, refusedWith, useServer } from '../../testing/server.ts';

function playedOn(server: TestServer, actions = WIN, { start } = shortDeal()) {
  const times = actions.map((_, index) => 2000 * (index + 1));
  return { record: { variant, start, actions }, beganAt: server.now - 3 * DAY, times };
}

function upload(who: Someone, body: ReturnType<typeof playedOn> & { hints?: number }, key: string = randomUUID()) {
  return who.api('PUT /offline-games/:key', { params: { key }, body });
}

async function gamesOf({ id, api }: TestPlayer) {
  return (await api('GET /players/:id/games', { params: { id } })).games;
}

describe('an offline game', () => {
  const server = useServer();

  test('keeps its date, times and hints, counts in the statistics, and is on no board', async () => {
    const ann = await server.player();
    const body = playedOn(server);
    const game = await upload(ann, { ...body, hints: 3 });
    const { beganAt } = body;
    expect(game).toMatchObject({ origin: 'offline', status: 'won', ranked: false, score: WIN_SCORE, hints: 3 });
    expect(game).toMatchObject({ beganAt, duration: 6000 });

    const { log } = await ann.api('GET /games/:id/log', { params: { id: game.id } });
    expect(log.entries.map(({ at }) => at)).toEqual(body.times);
    const { variants } = await ann.api('GET /players/:id', { params: { id: ann.id } });
    const figures = variants.find((each) => each.variant === variant);
    expect(figures).toMatchObject({ played: 1, won: 1, bestTime: 6000, days: [{ date: dateOf(beganAt) }] });
    expect((await server.request(ann, `GET /leaderboards/${variant}/wins`)).body.total).toBe(0);
    expect((await ann.api('GET /me/export')).games.map(({ record }) => record)).toEqual([body.record]);

    await ann.api('DELETE /me');
    expect(await server.services.database.offlineGame.count({ where: { gameId: game.id } })).toBe(0);
  });

  test('is stored once for one key of one player, however it is sent', async () => {
    const [ann, bob] = [await server.player(), await server.player()];
    const [key, body] = [randomUUID(), playedOn(server)];
    // Different deals share no lock but their player's.
    const bodies = [body, body, playedOn(server), playedOn(server)];
    const answers = await Promise.all(bodies.map((each) => upload(ann, each, key)));
    answers.push(await upload(ann, body, key.toUpperCase()));
    const [{ id }] = answers;
    expect(answers.map((game) => game.id)).toEqual(answers.map(() => id));
    expect(await gamesOf(ann)).toMatchObject([{ id, hints: null }]);
    expect((await upload(bob, body, key)).player.id).toBe(bob.id);
  });

  test('counts once after a merge, whichever of the two players had sent it', async () => {
    const [ann, phone] = [await server.player(), await server.player()];
    const [both, one] = [0, 1].map(() => [playedOn(server), randomUUID()] as const);
    const first = await upload(ann, ...both);
    await upload(phone, ...both);
    const second = await upload(phone, ...one);
    const { code } = await ann.api('POST /me/transfer-code', { body: {} });
    const merged = server.withToken((await phone.api('POST /codes/use', { body: { code } })).token);
    expect((await upload(merged, ...both)).id).toBe(first.id);
    expect((await upload(merged, ...one)).id).toBe(second.id);
    expect(await gamesOf(ann)).toHaveLength(2);
  });

  test.each([Date.UTC(2099, 0), 1e300, 0, -1e300])('dated %d by its device ends now', async (beganAt) => {
    const game = await upload(await server.player(), { ...playedOn(server), beganAt });
    expect(game).toMatchObject({ beganAt: server.now - 8000, duration: 6000 });
  });

  test('that is faulty is refused with the cause, and leaves its key free', async () => {
    const ann = await server.player();
    const key = randomUUID();
    const body = playedOn(server);
    const faults = [
      [playedOn(server, WIN.slice(0, 2)), 400, /has not ended/],
      [playedOn(server, ['0>1:1', 'resign']), 422, /0>1:1/],
      [{ ...body, times: [1, 2] }, 400, /2 times for 4 actions/],
      [{ ...body, times: [1, 5, 4, 6] }, 400, /action 3/],
      [{ ...body, times: [-1, 2, 3, 4] }, 400, /times/],
      [{ ...body, record: undefined }, 400, /record/],
    ] as const;
    for (const [faulty, status, cause] of faults) {
      await expect(upload(ann, faulty as typeof body, key)).rejects.toEqual(refusedWith(status, cause));
    }
    await expect(upload(ann, body, 'game-1')).rejects.toEqual(refusedWith(400, /UUID/));
    await expect(upload(server.stranger, body)).rejects.toEqual(refusedWith(401));
    expect(await gamesOf(ann)).toEqual([]);
    expect((await upload(ann, body, key)).status).toBe('won');
  });

  test("is no evidence: dated back to a closed daily's day, it mends no streak and is not judged", async () => {
    const ann = await server.player();
    const game = await upload(ann, playedOn(server, WIN, await storeDaily(server, dateOf(server.now - 3 * DAY))));
    expect((await ann.api('GET /players/:id', { params: { id: ann.id } })).dailyStreak.best).toBe(0);
    const result = await server.services.database.result.findUnique({ where: { gameId: game.id } });
    expect(await server.services.database.job.count({ where: { key: result.gameId } })).toBe(0);
  });

  test('of the greatest length, with the longest times, fits in a body', async () => {
    const ann = await server.player();
    const actions = [...Array.from({ length: MAX_ACTIONS }, (_, index) => DAWDLE[index % 2]), 'resign'];
    const body = { ...playedOn(server, actions), times: actions.map((_, index) => 1e12 + index) };
    expect(await upload(ann, body)).toMatchObject({ status: 'resigned', seq: MAX_ACTIONS + 1 });
    const longer = playedOn(server, [...DAWDLE, ...actions]);
    await expect(upload(ann, longer)).rejects.toEqual(refusedWith(413));
  });

  // Last, since every short deal is near enough to this daily to count as a copy of it.
  test("on an open daily's cards waits until its player has had their try", async () => {
    const ann = await server.player();
    const date = dateOf(server.now);
    const sent = [playedOn(server, WIN, await storeDaily(server, date)), randomUUID()] as const;
    await expect(upload(ann, ...sent)).rejects.toEqual(refusedWith(403));
    await play(ann, await dailyGame(ann, date), 'resign');
    expect(await upload(ann, ...sent)).toMatchObject({ status: 'won', ranked: false });
  });
});

describe('with rate limits', () => {
  const server = useServer({ RATE_LIMIT: 'on' });

  test('a hundred waiting games pass without a pause, and a new game can follow', async () => {
    const ann = await server.player();
    const body = playedOn(server);
    for (let sent = 0; sent < 100; sent++) await upload(ann, body);
    expect(await server.services.database.game.count({ where: { playerId: ann.id } })).toBe(100);
    expect((await ann.api('POST /games', { body: { variant, winnable: false } })).status).toBe('playing');
  });
});
