import { MAX_OPEN_ROUNDS, MAX_ROUND_DAYS, traitsOf } from '@spinneret/protocol';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../platform/time.ts';
import { clubOf, join, mergePlayers, namesOnBoard, newRound, playRound, remove } from '../../testing/clubs.ts';
import { DAWDLE, WIN, play, read, variant } from '../../testing/games.ts';
import { type Someone, type TestPlayer, refusedWith, useServer } from '../../testing/server.ts';

const server = useServer();
type Made = Awaited<ReturnType<typeof newRound>>;

/** The roads by which someone reaches the cards of another's ended game. */
async function openRoads(who: TestPlayer, { id }: { id: string }, { deal }: Made) {
  const roads = {
    record: [`GET /games/${id}/record`],
    solution: [`GET /games/${id}/solution`],
    verdict: [`GET /games/${id}/verdict`],
    copy: [`POST /games/${id}/copies`, {}],
    position: ['POST /games', { variant, start: deal.start }],
    import: ['POST /imports', { record: { variant, start: deal.start, actions: [] } }],
  } as Record<string, [string, object?]>;
  const { game, log } = await who.api('GET /games/:id/log', { params: { id } });
  const open = game.view || game.seed || log ? ['table'] : [];
  for (const [name, [route, body]] of Object.entries(roads)) {
    const { status } = await server.request(who, route, body);
    if (status !== 403) open.push(status === 200 ? name : `${name} ${status}`);
  }
  return open;
}
const EVERY_ROAD = ['table', 'record', 'solution', 'verdict', 'copy', 'position', 'import'];

const restart = (who: Someone, { id }: { id: string }) =>
  who.api('POST /games/:id/restart', { params: { id }, body: {} });

test('only the first try counts, on the terms that were set, through leaving and coming back', async () => {
  const { club, members } = await clubOf(server, 'Ann', 'Bob', 'Cat');
  const [ann, bob, cat] = members;
  const round = await newRound(server, ann, club, { undoAllowed: false, hintsAllowed: false });
  const [first, again] = await Promise.all([playRound(bob, round), playRound(bob, round)]);
  expect(again.id).toBe(first.id);
  expect(first).toMatchObject({ ranked: true, deadline: round.closesAt, winnable: true, mayPeek: false });
  await expect(play(bob, first, WIN[0], 'undo')).rejects.toEqual(refusedWith(422));
  expect((await server.request(bob, `POST /games/${first.id}/hints`, {})).status).toBe(403);
  await play(bob, first, 'resign');
  await playRound(cat, round, 'resign');
  await playRound(ann, round, ...DAWDLE, ...WIN);

  await remove(bob, club, bob);
  expect(await namesOnBoard(ann, round)).toEqual(['Ann', 'Cat']);
  await join(bob, club);
  expect(await playRound(bob, round, ...WIN)).toMatchObject({ ranked: false, status: 'won', undoAllowed: true });
  expect(await namesOnBoard(ann, round)).toEqual(['Ann', 'Bob', 'Cat']);
  const standing = { rank: 2, players: 3, leader: { name: 'Ann' }, firstGame: { id: first.id } };
  expect(await bob.api('GET /games/:id/round', { params: { id: first.id } })).toMatchObject(standing);
});

test('a round’s game has the origin and the traits of a round', async () => {
  const { club, members } = await clubOf(server, 'Ann');
  const game = await playRound(members[0], await newRound(server, members[0], club));
  expect(game).toMatchObject({ origin: 'round', ghostGameId: null });
  expect(traitsOf(game)).toMatchObject({ round: true, ghost: false });
  expect(traitsOf(await restart(members[0], game))).toMatchObject({ round: true, compared: false });
});

test('a round is secret from a member until their try has ended, and from the rest until it closes', async () => {
  const { club, members } = await clubOf(server, 'Ann', 'Bob');
  const [ann, bob] = members;
  const outsider = await server.player();
  const round = await newRound(server, ann, club);
  const won = await playRound(bob, round, ...WIN);
  expect(await openRoads(ann, won, round)).toEqual([]);
  const own = await playRound(ann, round, WIN[0]);
  expect(await openRoads(ann, won, round)).toEqual([]);
  await expect(play(ann, own, 'peek')).rejects.toEqual(refusedWith(403));
  expect((await server.request(ann, 'GET /me/export')).text).not.toContain(round.deal.seed);
  await play(ann, own, 'resign');
  expect(await openRoads(ann, won, round)).toEqual(EVERY_ROAD);

  const practice = await restart(bob, won);
  await play(bob, practice, ...WIN);
  for (const game of [won, practice]) {
    expect(await openRoads(outsider, game, round)).toEqual([]);
    await expect(bob.api('POST /challenges', { body: { gameId: game.id } })).rejects.toEqual(refusedWith(403));
    expect((await server.request(outsider, `POST /challenges/${game.id}/games`, {})).status).toBe(403);
  }
  await bob.api('PATCH /me', { body: { showOnWatch: true } });
  expect((await outsider.api('GET /watch')).replays.map(({ id }) => id)).not.toContain(practice.id);
  server.now = round.closesAt;
  expect(await openRoads(outsider, won, round)).toEqual(EVERY_ROAD);
});

test.each(['removed', 'deleted', 'withdrawn'])('the secret returns, and watching stops: %s', async (change) => {
  const { club, params, members } = await clubOf(server, 'Ann', 'Bob', 'Cat');
  const [ann, bob, cat] = members;
  const round = await newRound(server, ann, club);
  const won = await playRound(ann, round, ...WIN);
  const own = await playRound(bob, round, 'resign');
  const watched = await playRound(cat, round);
  const socket = await server.socket(bob);
  expect((await socket.ask('follow', watched.id, 0)).log).not.toBeNull();

  if (change === 'removed') await remove(ann, club, bob);
  else if (change === 'deleted') await ann.api('DELETE /clubs/:id', { params });
  else await ann.api('DELETE /rounds/:id', { params: { id: round.id } });
  await play(cat, watched, WIN[0]);
  await socket.flush();
  expect(socket.events.map(([name]) => name).filter((name) => name !== 'watchers')).toEqual(['stale']);
  expect((await socket.ask('follow', watched.id, 0)).log).toBeNull();
  expect(await openRoads(bob, won, round)).toEqual([]);
  await expect(restart(bob, own)).rejects.toEqual(refusedWith(403));
  expect((await server.request(bob, 'GET /me/export')).body.games).toMatchObject([{ record: null }]);
  server.now = round.closesAt;
  expect(await openRoads(bob, won, round)).toEqual(EVERY_ROAD);
});

test('of two players who are merged, the try begun first counts and keeps the secret', async () => {
  const { club, members } = await clubOf(server, 'Ann', 'Phone', 'Laptop');
  const [ann, phone, laptop] = members;
  const round = await newRound(server, ann, club);
  const won = await playRound(ann, round, ...DAWDLE, ...WIN);
  const first = await playRound(phone, round, WIN[0]);
  const second = await playRound(laptop, round, ...WIN);
  await mergePlayers(phone, laptop);
  expect(await namesOnBoard(ann, round)).toEqual(['Ann']);
  expect(await openRoads(laptop, won, round)).toEqual([]);
  await expect(restart(laptop, second)).rejects.toEqual(refusedWith(403));
  expect((await playRound(laptop, round, 'resign')).id).toBe(first.id);
  expect(await namesOnBoard(ann, round)).toEqual(['Ann', 'Laptop']);
});

test('the ghost is progress alone, and never that of someone who plays in private', async () => {
  const { club, members } = await clubOf(server, 'Ann', 'Bob', 'Cat');
  const [ann, bob, cat] = members;
  const round = await newRound(server, ann, club);
  const ghost = () => server.request(ann, `GET /rounds/${round.id}/ghost`);
  await cat.api('PATCH /me', { body: { private: true } });
  const hidden = await playRound(cat, round, ...WIN);
  expect((await ghost()).body).toEqual({ ghost: null });

  const game = await playRound(bob, round, ...DAWDLE);
  server.now += MINUTE;
  await play(bob, game, ...WIN);
  const { body, text } = await ghost();
  expect(body.ghost.game).toMatchObject({ id: game.id, status: 'won' });
  const moments = body.ghost.moments.map(({ at, progress }) => [at, progress.sets]);
  expect(moments).toEqual([[0, 4], ...[5, 6, 7, 8].map((sets) => [MINUTE, sets])]);
  expect(text).not.toMatch(/"#?[A2-9TJQK][SHCD]"|\d>\d|secret-seed/);
  await playRound(ann, round, 'resign');
  expect(await namesOnBoard(ann, round)).toEqual(['Cat', 'Bob', 'Ann']);
  expect((await read(ann, hidden)).view).toBeNull();
});

test('at the close an unfinished try stands as it is, and later games are practice', async () => {
  const { club, params, members } = await clubOf(server, 'Ann', 'Bob');
  const [ann, bob] = members;
  const round = await newRound(server, ann, club);
  await playRound(ann, round, WIN[0]);
  expect((await ann.api('GET /me/clubs')).clubs[0].waiting).toMatchObject({ id: round.id });
  server.now = round.closesAt;
  const closed = [{ open: false, rank: 1, firstGame: { status: 'expired' } }];
  expect(await ann.api('GET /clubs/:id/rounds', { params })).toMatchObject({ open: [], closed });
  expect(await playRound(bob, round, ...WIN)).toMatchObject({ ranked: false, deadline: null });
  expect(await namesOnBoard(bob, round)).toEqual(['Ann']);
  await expect(ann.api('DELETE /rounds/:id', { params: { id: round.id } })).rejects.toEqual(refusedWith(409));
});

test('a round closes within its limit, few are open at once, and past ones come in pages', async () => {
  const { club, params, members } = await clubOf(server, 'Ann');
  const [ann] = members;
  const ask = (closesAt: number) => ann.api('POST /clubs/:id/rounds', { params, body: { variant, closesAt } });
  for (const closesAt of [server.now, server.now + MAX_ROUND_DAYS * DAY + 1]) {
    await expect(ask(closesAt)).rejects.toEqual(refusedWith(400, /future/));
  }
  for (let made = 0; made < MAX_OPEN_ROUNDS; made++) await newRound(server, ann, club);
  await expect(ask(server.now + DAY)).rejects.toEqual(refusedWith(409, /10 rounds/));
  server.now += DAY;
  await newRound(server, ann, club);
  server.now += DAY;
  const { closed, next } = await ann.api('GET /clubs/:id/rounds', { params });
  expect(closed.map(({ number }) => number)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
  const rest = await ann.api('GET /clubs/:id/rounds', { params, query: { before: next } });
  expect(rest).toMatchObject({ closed: [{ number: 1 }], next: null });
});

test("a round's board offers just the replays that the asker may have", async () => {
  const { club, members } = await clubOf(server, 'Ann', 'Bob', 'Cat');
  const [ann, bob, cat] = members;
  const round = await newRound(server, ann, club);
  await bob.api('PATCH /me', { body: { private: true } });
  for (const who of [ann, bob]) await playRound(who, round, ...WIN);
  async function offeredTo({ api }: (typeof members)[number]) {
    const { entries } = await api('GET /rounds/:id/leaderboard', { params: { id: round.id } });
    for (const { gameId: id, mayReplay } of entries) {
      expect(await api('GET /games/:id', { params: { id } })).toMatchObject({ mayHaveRecord: mayReplay });
    }
    return entries.flatMap(({ player, mayReplay }) => (mayReplay ? player.name : [])).sort();
  }
  expect([await offeredTo(ann), await offeredTo(bob), await offeredTo(cat)]).toEqual([['Ann'], ['Ann', 'Bob'], []]);
  server.now = round.closesAt;
  expect(await offeredTo(cat)).toEqual(['Ann']);
});
