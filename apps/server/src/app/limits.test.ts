import { parseAction, unwrap } from '@spinneret/engine';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { DAWDLE, newGame, shortDeal, storedActions, variant } from '../testing/games.ts';
import { useServer } from '../testing/server.ts';

const server = useServer({ RATE_LIMIT: 'on', TRUSTED_PROXIES: '1' });
const from = (address: string) => ({ 'x-forwarded-for': address });

// No allowance is renewed, and no client tries again, until a test lets the time pass.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

async function statuses(count: number, send: (index: number) => Promise<{ status: number }>) {
  const replies = await Promise.all(Array.from({ length: count }, (_, index) => send(index)));
  return Object.fromEntries(
    [...new Set(replies.map(({ status }) => status))].map((status) => [
      status,
      replies.filter((reply) => reply.status === status).length,
    ]),
  );
}

it('lets a school make players from one address, stops a flood, and spares other addresses', async () => {
  const join = (address: string) => server.request({}, 'POST /players', {}, from(address));
  // What a client claims comes before the address that the proxy adds.
  const joinClass = (pupils: number) => statuses(pupils, (index) => join(`claim-${index}, school`));
  await server.services.limits.spend('players', 'school', 300);
  for (let classes = 0; classes < 9; classes++) expect(await joinClass(30)).toEqual({ 200: 30 });
  expect(await joinClass(35)).toEqual({ 200: 30, 429: 5 });
  expect((await join('school')).body.error).toEqual({
    code: 'too_fast',
    message: expect.stringMatching(/Try again in \d+ s/),
    key: 'error.tooFast.players',
    values: { seconds: expect.any(Number) },
  });
  expect((await join('home')).status).toBe(200);
});

it('counts wrong codes only, however many come at once', async () => {
  const { code } = await (await server.player()).api('POST /races', { body: { variant } });
  for (let pupil = 0; pupil < 70; pupil++) {
    expect((await server.request({}, `GET /race-codes/${code}`, undefined, from('class'))).status).toBe(200);
  }
  const guess = (index: number) => server.request({}, 'POST /codes/use', { code: `wrong${index}` }, from('guesser'));
  expect(await statuses(70, guess)).toEqual({ 404: 60, 429: 10 });
});

it('lets a crowd mistype a race’s code ten times as often', async () => {
  const guess = () => server.request({}, 'GET /race-codes/wrong', undefined, from('library'));
  await server.services.limits.spend('guesses', 'library', 600 - 20);
  expect(await statuses(25, guess)).toEqual({ 404: 20, 429: 5 });
});

it.each([
  ['POST /games', { variant, winnable: false }, 60],
  ['POST /races', { variant }, 30],
  ['GET /games/nothing/verdict', undefined, 20],
])('limits %s for each player', async (route, body, allowed) => {
  const [eager, other] = [await server.player(), await server.player()];
  expect((await statuses(allowed + 3, () => server.request(eager, route, body)))[429]).toBe(3);
  expect((await server.request(other, route, body)).status).not.toBe(429);
});

it('refuses a flood of actions quickly, and the client loses none of them', async () => {
  const [flooder, player] = [await server.player(), await server.player()];
  const game = await newGame(server, flooder);
  const { ask } = await server.socket(flooder);
  await ask('follow', game.id, 0);
  const answers = await Promise.all(
    Array.from({ length: 400 }, (_, index) => ask('act', 0, index + 1, DAWDLE[index % 2])),
  );
  const refusedAt = answers.findIndex(({ error }) => error);
  expect(answers[refusedAt].error.code).toBe('too_fast');
  expect((await storedActions(server, game)).length).toBe(answers.filter(({ error }) => !error).length);

  // Two hundred moves, and then the undo key held down.
  const live = await server.follow(player, (await newGame(server, player)).id);
  const actions = [...Array(100).fill(DAWDLE).flat(), ...Array(200).fill('undo')];
  for (const action of actions) unwrap(live.act(unwrap(parseAction(action))));
  const pause = () => live.until(({ pending, trouble }) => pending === 0 || trouble !== null);
  expect((await pause()).trouble.message).toMatch(/Too many/);
  while ((await pause()).pending > 0) {
    vi.advanceTimersByTime(5000);
    await live.until(({ trouble }) => trouble === null);
  }
  expect((await pause()).takenBack).toBeNull();
  expect(await storedActions(server, live)).toEqual(actions);
});

it('counts what an address sends by its size', async () => {
  const send = (address: string) =>
    server.request({}, 'POST /codes/check', { code: '', x: 'x'.repeat(250_000) }, from(address));
  expect(await statuses(18, () => send('bulky'))).toEqual({ 404: 16, 429: 2 });
  expect((await send('light')).status).toBe(404);
});

it('gives an address one budget of actions for its imports, copies and uploads, and spares play and other addresses', async () => {
  const player = await server.player();
  const record = { variant, start: shortDeal().start, actions: [...Array(450).fill(DAWDLE).flat(), 'resign'] };
  const send = (route: string, body: object, address = 'hoarder') => server.request(player, route, body, from(address));
  await server.services.limits.spend('stored', 'hoarder', 200_000 - 3003);
  const { id } = (await send('POST /imports', { record })).body;
  const upload = { record, beganAt: server.now, times: record.actions.map(() => 0) };
  const asked: [string, object][] = [
    [`POST /games/${id}/copies`, { fromSeq: 900 }],
    [`PUT /offline-games/${crypto.randomUUID()}`, upload],
  ];
  for (const [route, body] of asked) expect((await send(route, body)).status).toBe(200);

  asked[1][0] = `PUT /offline-games/${crypto.randomUUID()}`;
  asked.push(['POST /imports', { record }], [`POST /games/${id}/copies`, { carryOn: true }]);
  for (const [route, body] of asked) {
    expect((await send(route, body)).body.error).toMatchObject({ code: 'too_fast', key: 'error.tooFast.stored' });
    expect((await send(route, body, 'neighbour')).status).toBe(200);
  }
  expect((await send('POST /games', { variant, winnable: false })).status).toBe(200);
  expect(await server.services.database.action.count({ where: { game: { playerId: player.id } } })).toBe(0);
});

it("counts an action once more for each watcher at its player's own address, and for no other", async () => {
  const player = await server.player();
  const game = await newGame(server, player);
  for (const address of ['near', 'near', 'far']) {
    await (await server.socket({}, { extraHeaders: from(address) })).ask('follow', game.id, 0);
  }
  const act = (seq: number) =>
    server.request(player, `POST /games/${game.id}/actions`, { seq, action: DAWDLE[(seq - 1) % 2] }, from('near'));
  await server.services.limits.spend('deliveries', 'near', 5000 - 6);
  expect([(await act(1)).status, (await act(2)).status, (await act(3)).status]).toEqual([200, 200, 429]);
});

it('cuts a socket that goes on after a thousand refusals', async () => {
  const { socket } = await server.socket();
  const cut = new Promise((resolve) => socket.on('disconnect', resolve));
  for (let message = 0; message <= 1000; message++) socket.emit('act');
  expect(await cut).toBe('transport close');
});
