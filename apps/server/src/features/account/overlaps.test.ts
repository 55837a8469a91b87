// On a Postgres server these requests really overlap. The embedded database takes its transactions one at a time.
import { Connection, createApi } from '@spinneret/client';
import { expect, it, onTestFinished } from 'vitest';
import { MAX_TOKENS } from '../../platform/limits.ts';
import { DAY, HOUR, dateOf } from '../../platform/time.ts';
import { WIN, dailyGame, newGame, play, read, runRace, storeDaily, variant } from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';

const server = useServer();
const recoveryOf = async (who: Someone) => (await who.api('POST /me/recovery-code', { body: {} })).code;
const use = (who: Partial<Someone>, code: string) => server.request(who, 'POST /codes/use', { code });
const deal = (who: Someone) => server.request(who, 'POST /games', { variant, winnable: false });
const unexpected = (replies: { status: number; text: string }[]) =>
  replies.filter(({ status }) => ![200, 401, 404, 409].includes(status)).map(({ text }) => text);

/** One of each kind of request, by a player and by others about them, with `change` in the middle. */
async function beside(who: Someone, change: () => ReturnType<typeof server.request>) {
  const host = await server.player();
  const [lobby, other] = await Promise.all([1, 2].map(() => host.api('POST /races', { body: { variant } })));
  await who.api('POST /races/:id/players', { params: lobby, body: {} });
  const [moving, ending] = [await newGame(server, who), await newGame(server, who)];
  const requests = [
    () => deal(who),
    () => server.request(who, `POST /games/${moving.id}/actions`, { seq: 1, action: WIN[0] }),
    () => server.request(who, `POST /games/${ending.id}/restart`, {}),
    () => server.request(who, 'PATCH /me', { name: 'Still here' }),
    () => server.request(who, 'POST /me/tokens', {}),
    () => server.request(who, 'POST /me/recovery-code', {}),
    change,
    () => server.request(who, 'POST /races', { variant }),
    () => server.request(who, `POST /races/${other.id}/players`, {}),
    () => server.request(who, 'GET /me'),
    () => server.request(host, `GET /races/${lobby.id}`),
    () => server.request({}, `GET /players/${who.id}/games`),
    () => server.request({}, `GET /games/${moving.id}/log`),
    change,
    () => deal(who),
  ];
  return Promise.all(requests.map((send) => send()));
}

it('keeps every game that was acknowledged beside a merge', async () => {
  const player = await server.player();
  const code = await recoveryOf(player);
  for (let round = 0; round < 6; round++) {
    const device = await server.player();
    const replies = await Promise.all(
      [0, 1, 2, 3, 4, 5, 6].map((turn) => (turn === round ? use(device, code) : deal(device))),
    );
    expect(unexpected(replies)).toEqual([]);
    for (const { status, body } of replies.toSpliced(round, 1)) {
      if (status === 200) expect((await read(player, body)).player.id).toBe(player.id);
    }
  }
});

it('waits for whatever is being stored for a player before merging them with another', async () => {
  const [player, device] = [await server.player(), await server.player()];
  const code = await recoveryOf(player);
  const { database } = server.services;
  let merged: ReturnType<typeof use>;
  await database.$transaction(async (transaction) => {
    await transaction.token.create({ data: { id: 'late', hash: 'late', playerId: device.id, createdAt: new Date(0) } });
    merged = use(device, code);
    if (!server.services.settings.DATABASE_URL) return;
    const blocked = () => database.$queryRaw`SELECT 1 FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event = 'transactionid'`;
    await expect.poll(blocked, { timeout: 20_000 }).toHaveLength(1);
  });
  expect((await merged).status).toBe(200);
  expect(await database.token.findUnique({ where: { id: 'late' } })).toMatchObject({ playerId: player.id });
});

it('answers any request beside a merge, and the same code twice, with no fault', async () => {
  const code = await recoveryOf(await server.player());
  for (let round = 0; round < 3; round++) {
    const device = await server.player();
    const replies = await beside(device, () => use(device, code));
    expect(unexpected(replies)).toEqual([]);
    expect(await server.services.database.player.count({ where: { id: device.id } })).toBe(0);
  }
});

it.each([false, true])('leaves nothing of a player deleted beside other requests (has raced: %s)', async (raced) => {
  for (let round = 0; round < 3; round++) {
    const player = await server.player();
    if (raced) await runRace(server, [player, await server.player()]);
    expect(unexpected(await beside(player, () => server.request(player, 'DELETE /me')))).toEqual([]);
    const left = await server.services.database.player.findUnique({
      where: { id: player.id },
      select: { name: true, tokens: true, codes: true, games: { select: { origin: true } }, entrants: true },
    });
    const place = { name: '', tokens: [], codes: [], games: [{ origin: 'race' }], entrants: [expect.anything()] };
    expect(left).toEqual(raced ? place : null);
  }
});

it('holds the limit of tokens, and lets a recovery in by signing out the one unused for longest', async () => {
  const player = await server.player();
  const code = await recoveryOf(player);
  server.now += HOUR;
  const idle = server.withToken((await player.api('POST /me/tokens', { body: {} })).token);
  server.now += HOUR;
  const data = Array.from({ length: MAX_TOKENS - 4 }, (_, index) => `spare-${index}`).map((id) => ({
    id,
    hash: id,
    playerId: player.id,
    createdAt: new Date(server.now),
  }));
  await server.services.database.token.createMany({ data });
  server.now += HOUR;
  const made = await Promise.all([1, 2, 3, 4].map(() => server.request(player, 'POST /me/tokens', {})));
  expect(made.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409]);

  for (const { body } of await Promise.all([1, 2, 3].map(() => use({}, code)))) {
    expect((await server.withToken(body.token).api('GET /me')).me.id).toBe(player.id);
  }
  expect((await player.api('GET /me/tokens')).tokens).toHaveLength(MAX_TOKENS);
  expect((await idle.api('GET /me')).me).toBeNull();
});

it.each([
  ['only looked at', () => undefined, 0],
  ['resigned with no move', (who, game) => play(who, game, 'resign'), 1],
  ['restarted with no move', (who, { id }) => who.api('POST /games/:id/restart', { params: { id }, body: {} }), 1],
])('never lets a daily that was %s displace the one that was played, nor be resumed', async (_, leave, results) => {
  server.now += 5 * DAY;
  const date = dateOf(server.now);
  await storeDaily(server, date);
  const [player, device] = [await server.player(), await server.player()];
  const looked = await dailyGame(device, date);
  await leave(device, looked);
  const won = await play(player, await dailyGame(player, date), ...WIN);
  const code = await recoveryOf(player);
  const { losingRank } = await device.api('POST /codes/check', { body: { code } });
  expect(losingRank.map(({ id }) => id)).toEqual(Array(results).fill(looked.id));
  await use(device, code);
  const { dailies } = await player.api('GET /dailies/:date', { params: { date } });
  expect(dailies.find((daily) => daily.variant === variant)).toMatchObject({
    firstGame: { id: won.id },
    unfinishedGame: null,
  });
  expect((await player.api('GET /me')).me.currentGameId).toBeNull();
  expect(await read(player, won)).toMatchObject({ ranked: true, mayHaveRecord: true });
  expect((await read(player, looked)).ranked).toBe(false);
  const board = await player.api('GET /dailies/:date/:variant/leaderboard', { params: { date, variant } });
  expect(board.entries).toMatchObject([{ gameId: won.id }]);
});

it("keeps a linked device's recovery code working, until a new one replaces both", async () => {
  const [player, device] = [await server.player(), await server.player()];
  const codes = [await recoveryOf(player), await recoveryOf(device)];
  const check = (code: string) => server.stranger.api('POST /codes/check', { body: { code } });
  await use(device, codes[0]);
  for (const code of codes) expect((await check(code)).player.id).toBe(player.id);
  await recoveryOf(player);
  for (const code of codes) await expect(check(code)).rejects.toEqual(refusedWith(404));
});

it('tells devices apart by codes, and says when each was last used', async () => {
  const player = await server.player();
  const phone = await player.api('POST /me/tokens', { body: {} });
  server.now += DAY;
  const agent =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';
  await server.request(phone, 'GET /me', undefined, { 'user-agent': agent });
  const { tokens } = await player.api('GET /me/tokens');
  expect(tokens.toSorted((a, b) => +a.current - +b.current)).toMatchObject([
    { usedAt: server.now, device: { browser: 'safari', system: 'iphone' } },
    { device: { browser: 'program', system: null } },
  ]);
});

it('marks a deleted racer as nameless, so that a client can use its own words', async () => {
  const [gone, namesake] = [await server.player(), await server.player('Former player')];
  const { race, reread, games } = await runRace(server, [gone, namesake]);
  await gone.api('DELETE /me');
  expect((await reread()).players.map(({ player }) => player)).toEqual([
    { id: gone.id, name: 'Former player', nameless: 'deleted' },
    { id: namesake.id, name: 'Former player' },
  ]);
  const address = { url: server.url, nameFor: () => 'Ehemalig' };
  const { players } = await createApi(address)('GET /races/:id', { params: race });
  expect(players.map(({ player }) => player.name)).toEqual(['Ehemalig', 'Former player']);
  const connection = new Connection(address);
  onTestFinished(() => connection.close());
  expect((await connection.follow(games[0].id).until(({ synced }) => synced)).details.player.name).toBe('Ehemalig');
});
