import { MAX_CLUBS, MAX_MEMBERS } from '@spinneret/protocol';
import { expect, test } from 'vitest';
import { cleanUp } from '../../app/clean-up.ts';
import { DAY } from '../../platform/time.ts';
import { clubOf, join, mergePlayers, newRound, playRound, readClub, remove } from '../../testing/clubs.ts';
import { DAWDLE, WIN, dailyGame, newGame, play, storeDaily, variant } from '../../testing/games.ts';
import { type Someone, TestServer, refusedWith, useServer } from '../../testing/server.ts';
import { clubHooks } from './hooks.ts';
import { findPublicRound } from './links.ts';

const server = useServer();

async function roles(who: Someone, club: { id: string }) {
  return (await readClub(who, club)).members.map(({ player, organiser }) => player.name + (organiser ? '*' : ''));
}

test('the code lets someone in, however it is typed, and nobody else learns anything', async () => {
  const { club, params, members } = await clubOf(server, 'Ann');
  const round = await newRound(server, members[0], club);
  const { present } = await members[0].api('GET /clubs/:id/seasons', { params });
  const bob = await server.player('Bob');
  const paths = ['', '/rounds', '/seasons', '/activity'].map((rest) => `/clubs/${club.id}${rest}`);
  paths.push(...['', '/leaderboard', '/ghost'].map((rest) => `/rounds/${round.id}${rest}`), `/seasons/${present.id}`);
  for (const path of [...paths, `/leaderboards/${variant}/score?club=${club.id}`]) {
    for (const who of [bob, server.stranger]) expect((await server.request(who, `GET ${path}`)).status, path).toBe(403);
  }
  await expect(playRound(bob, round)).rejects.toEqual(refusedWith(403));
  await expect(join(bob, { ...club, code: 'WRONG' })).rejects.toEqual(refusedWith(403, /code/));
  expect(await findPublicRound(server.services.database, round.id)).toEqual({
    number: 1,
    variant,
    closesAt: round.closesAt,
  });

  const code = ` ${club.code.slice(0, 4)}-${club.code.slice(4).toLowerCase()}`;
  const found = await bob.api('GET /club-codes/:code', { params: { code } });
  expect(found).toEqual({ id: club.id, name: 'Cousins', members: 1, joined: false });
  server.now++;
  await Promise.all([join(bob, { ...club, code }), join(bob, club)]);
  expect(await roles(bob, club)).toEqual(['Ann*', 'Bob']);
});

test('only organisers rename, replace the code, remove, appoint, open rounds and delete', async () => {
  const { club, params, members } = await clubOf(server, 'Ann', 'Bob', 'Cat');
  const [ann, bob, cat] = members;
  const changes = {
    [`PATCH /clubs/${club.id}`]: { name: '  The   Office ' },
    [`POST /clubs/${club.id}/code`]: {},
    [`DELETE /clubs/${club.id}/members/${cat.id}`]: undefined,
    [`PATCH /clubs/${club.id}/members/${bob.id}`]: { organiser: true },
  };
  await expect(newRound(server, bob, club)).rejects.toEqual(refusedWith(403));
  await expect(bob.api('DELETE /clubs/:id', { params })).rejects.toEqual(refusedWith(403));
  for (const [route, body] of Object.entries(changes)) {
    expect((await server.request(bob, route, body)).status, route).toBe(403);
    expect((await server.request(ann, route, body)).status, route).toBe(200);
  }
  expect(await readClub(bob, club)).toMatchObject({ name: 'The Office', organiser: true, members: { length: 2 } });
  await expect(join(cat, club)).rejects.toEqual(refusedWith(403));
  await bob.api('DELETE /clubs/:id', { params });
  await expect(readClub(ann, club)).rejects.toEqual(refusedWith(404));
});

test('a club is never left without an organiser, and goes with its last member', async () => {
  const { club, members } = await clubOf(server, 'Ann', 'Bob', 'Cat', 'Dan', 'Eve');
  const [ann, bob, cat, dan, eve] = members;
  const params = { id: club.id, playerId: ann.id };
  const resigning = ann.api('PATCH /clubs/:id/members/:playerId', { params, body: { organiser: false } });
  await expect(resigning).rejects.toEqual(refusedWith(409));
  await remove(ann, club, ann);
  expect(await roles(eve, club)).toEqual(['Bob*', 'Cat', 'Dan', 'Eve']);
  await bob.api('DELETE /me');
  expect(await roles(eve, club)).toEqual(['Cat*', 'Dan', 'Eve']);
  await mergePlayers(cat, eve);
  expect(await roles(eve, club)).toEqual(['Eve*', 'Dan']);
  await Promise.all([remove(eve, club, eve), dan.api('DELETE /me')]);
  await expect(readClub(eve, club)).rejects.toEqual(refusedWith(404));
});

test('two who ask for the last place at once get one, and a player is in twenty clubs at most', async () => {
  const { club } = await clubOf(server, 'Ann');
  const { database } = server.services;
  const ids = Array.from({ length: MAX_MEMBERS - 2 }, (_, index) => `filler-${index}`);
  const at = new Date(server.now);
  await database.player.createMany({ data: ids.map((id) => ({ id, name: id, createdAt: at })) });
  await database.member.createMany({ data: ids.map((playerId) => ({ clubId: club.id, playerId, joinedAt: at })) });
  const late = [await server.player(), await server.player()];
  const answers = await Promise.all(late.map((who) => server.request(who, `POST /clubs/${club.id}/members`, club)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);

  const busy = await server.player();
  for (let made = 0; made < MAX_CLUBS; made++) await busy.api('POST /clubs', { body: { name: `Club ${made}` } });
  await expect(busy.api('POST /clubs', { body: { name: 'More' } })).rejects.toEqual(refusedWith(409, /20 clubs/));
  await expect(join(busy, (await clubOf(server, 'Bob')).club)).rejects.toEqual(refusedWith(409, /20 clubs/));
  for (const name of [' ', 'x'.repeat(33)]) {
    await expect(late[0].api('POST /clubs', { body: { name } })).rejects.toEqual(refusedWith(400, /name/));
  }
});

test('boards narrow to a club, and its page shows who is playing unless they play in private', async () => {
  const { club, params, members } = await clubOf(server, 'Ann', 'Bob', 'Cat');
  const [ann, bob, cat] = members;
  const date = new Date(server.now).toISOString().slice(0, 10);
  await storeDaily(server, date);
  for (const who of [await server.player('Outsider'), bob]) await play(who, await dailyGame(who, date), ...WIN);
  const query = { club: club.id };
  for (const { entries } of [
    await ann.api('GET /dailies/:date/:variant/leaderboard', { params: { date, variant }, query }),
    await ann.api('GET /leaderboards/:variant/:measure', { params: { variant, measure: 'wins' }, query }),
  ]) {
    expect(entries).toMatchObject([{ rank: 1, player: { name: 'Bob' } }]);
  }

  await cat.api('PATCH /me', { body: { private: true } });
  for (const who of members) await play(who, await newGame(server, who), ...DAWDLE);
  const activity = () => ann.api('GET /clubs/:id/activity', { params });
  expect(await activity()).toMatchObject({ games: [{ player: { name: 'Bob' } }], dailyVariant: variant });
  server.now += DAY;
  expect(await activity()).toEqual({ games: [], dailyVariant: null });
});

test('a racer invites a club, whose members see the race while it waits', async () => {
  const { club, params, members } = await clubOf(server, 'Ann', 'Bob');
  const [ann, bob] = members;
  const race = await bob.api('POST /races', { body: { variant } });
  const invite = (who: Someone) => who.api('POST /clubs/:id/invitations', { params, body: { raceId: race.id } });
  await expect(invite(ann)).rejects.toEqual(refusedWith(403));
  const digest = () => clubHooks.digests(server.services.database, [`club:${club.id}`]);
  const before = await digest();
  await Promise.all([invite(bob), invite(bob)]);
  expect(await digest()).not.toEqual(before);
  const invitations = [{ raceId: race.id, host: { name: 'Bob' } }];
  expect(await ann.api('GET /me/clubs')).toMatchObject({ clubs: [{ id: club.id, members: 2, invitations }] });
  server.now += 2 * DAY;
  expect((await readClub(ann, club)).invitations).toEqual([]);
});

test('the download has clubs without their codes, and the clean-up keeps a club that is played in', async () => {
  const { club, members } = await clubOf(server, 'Ann', 'Watcher');
  const [ann, watcher] = members;
  const round = await newRound(server, ann, club);
  const unplayed = await newRound(server, ann, club);
  const game = await playRound(ann, round, ...WIN);
  const { text, body } = await server.request(ann, 'GET /me/export');
  const rounds = [{ id: round.id, number: 1, gameId: game.id }];
  expect(body.clubs).toEqual([
    { id: club.id, name: 'Cousins', joinedAt: expect.any(Number), organiser: true, rounds, seasons: [] },
  ]);
  expect(text.toUpperCase()).not.toContain(club.code);

  const [unused, deleted] = [await clubOf(server, 'Idle'), await clubOf(server, 'Gone')];
  const orphan = await newRound(server, deleted.members[0], deleted.club);
  await playRound(deleted.members[0], orphan, ...WIN);
  await deleted.members[0].api('DELETE /clubs/:id', { params: deleted.params });
  server.now += 31 * DAY;
  const { database, hooks } = server.services;
  await cleanUp(database, hooks, server.now);
  expect(await roles(watcher, club)).toEqual(['Ann*', 'Watcher']);
  expect((await playRound(watcher, unplayed)).ranked).toBe(false);
  expect(await database.club.count({ where: unused.params })).toBe(0);
  expect(await database.round.count({ where: { id: orphan.id } })).toBe(0);
  expect(await database.standing.count({ where: { board: { contains: orphan.id } } })).toBe(0);
});

test("a removed member's download has their rounds, and not the club's name", async () => {
  const { club, params, members } = await clubOf(server, 'Ann', 'Bob');
  const [ann, bob] = members;
  await playRound(bob, await newRound(server, ann, club), ...WIN);
  await remove(ann, club, bob);
  await ann.api('PATCH /clubs/:id', { params, body: { name: 'Without Bob' } });
  expect((await bob.api('GET /me/export')).clubs).toMatchObject([{ name: '', rounds: [{ number: 1 }] }]);
});

test('a code is found whatever stands for its dashes, and nonsense is not', async () => {
  const { club, members } = await clubOf(server, 'Ann');
  const [{ api, id }] = members;
  const dashed = (code: string) => ({ code: code.replace(/\w{4}-?/, (start) => `${start.slice(0, 4)}ー`) });
  const [race, recovery] = [
    await api('POST /races', { body: { variant } }),
    await api('POST /me/recovery-code', { body: {} }),
  ];
  expect((await api('GET /club-codes/:code', { params: dashed(club.code) })).id).toBe(club.id);
  expect((await api('GET /race-codes/:code', { params: dashed(race.code) })).id).toBe(race.id);
  expect((await api('POST /codes/check', { body: dashed(recovery.code) })).player.id).toBe(id);
});

test('wrong codes are counted on both routes, and right ones are not', async () => {
  const { club } = await clubOf(server, 'Ann');
  const { token } = await server.player();
  const limited = Object.assign(new TestServer({ RATE_LIMIT: 'on' }), { database: server.database, now: server.now });
  await server.stop();
  await limited.start();
  try {
    const guesses = [
      (code: string) => limited.request({ token }, `GET /club-codes/${code}`),
      (code: string) => limited.request({ token }, `POST /clubs/${club.id}/members`, { code }),
    ];
    for (const guess of guesses) expect((await guess(club.code)).status).toBe(200);
    for (let pair = 0; pair < 30; pair++) {
      expect([(await guesses[0]('wrong')).status, (await guesses[1]('wrong')).status]).toEqual([404, 403]);
    }
    for (const guess of guesses) expect((await guess(club.code)).status).toBe(429);
  } finally {
    await limited.stop();
    await server.start();
  }
});
