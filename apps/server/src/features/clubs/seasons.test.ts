import type { RoundSchedule } from '@spinneret/protocol';
import { expect, test } from 'vitest';
import { DAY } from '../../platform/time.ts';
import { nextTime } from '../../platform/time-zones.ts';
import { clubOf, mergePlayers, newRound, playRound, readClub, remove } from '../../testing/clubs.ts';
import { DAWDLE, WIN, stockDeal, variant } from '../../testing/games.ts';
import { refusedWith, useServer } from '../../testing/server.ts';
import { seasonTable } from './points.ts';
import { MAX_UNPLAYED, RoundScheduler } from './schedule.ts';
import { endSeasons } from './seasons.ts';

const server = useServer();

test('a season forgives one round of three and two of six, and wins part equal points', () => {
  const summary = (rounds: string[]) =>
    seasonTable(rounds.map((round) => [...round])).map(({ rank, playerId, points }) => `${rank} ${playerId} ${points}`);
  expect(summary(['ab', 'b'])).toEqual(['1 b 45', '2 a 25']);
  expect(summary(['ab', 'b', 'ab'])).toEqual(['1 a 50', '2 b 45']);
  expect(summary(['ab', 'ab', 'ab', 'ab', 'b', 'b'])).toEqual(['1 a 100', '2 b 90']);
  expect(summary(['ab', 'ba'])).toEqual(['1 a 45', '1 b 45']);
  expect(summary(['abcdefghijklmnop']).slice(-3)).toEqual(['14 n 2', '15 o 1', '15 p 1']);
  expect(summary(['axyzwvb', 'xyb']).filter((row) => / 25$/.test(row))).toEqual(['3 a 25', '4 b 25']);
});

test.each([
  ['Europe/London', null, 18, '2030-03-30T18:00Z', '2030-03-31T17:00Z'],
  ['Europe/London', 5, 18, '2030-10-25T17:00Z', '2030-11-01T18:00Z'],
  // An hour that is skipped, the day after it, and one that comes twice.
  ['America/New_York', null, 2, '2030-03-09T07:00Z', '2030-03-10T07:00Z'],
  ['America/New_York', null, 2, '2030-03-10T07:00Z', '2030-03-11T06:00Z'],
  ['America/New_York', null, 1, '2030-11-02T05:00Z', '2030-11-03T05:00Z'],
  ['America/New_York', null, 1, '2030-11-03T05:00Z', '2030-11-04T06:00Z'],
  // Rules that changed after Node 20 was built.
  ['America/Vancouver', 5, 18, '2027-01-04T00:00Z', '2027-01-09T01:00Z'],
  ['America/Edmonton', 5, 18, '2027-01-04T00:00Z', '2027-01-09T00:00Z'],
  ['Africa/Casablanca', 5, 18, '2027-01-04T00:00Z', '2027-01-08T18:00Z'],
  ['Etc/GMT+5', null, 18, '2027-01-04T00:00Z', '2027-01-04T23:00Z'],
  ['-03:30', null, 18, '2027-01-04T00:00Z', '2027-01-04T21:30Z'],
  ['Asia/Kathmandu', 7, 0, '2030-03-06T12:00Z', '2030-03-09T18:15Z'],
])('in %s, weekday %s at %i follows %s', (timeZone, weekday, hour, after, expected) => {
  expect(nextTime({ timeZone, weekday, hour }, Date.parse(after))).toBe(Date.parse(expected));
});

test('a schedule opens exactly one round at each time, on any node, and none for an outage', async () => {
  server.now = Date.parse('2030-03-29T12:00Z');
  const { club, params, members } = await clubOf(server, 'Ann');
  const [ann] = members;
  const daily = {
    variant,
    weekday: null,
    hour: 18,
    timeZone: 'Europe/London',
    undoAllowed: false,
    hintsAllowed: true,
  } as const;
  const set = (schedule: RoundSchedule | null) => ann.api('PATCH /clubs/:id', { params, body: { schedule } });
  const closings = async () => {
    const { open, closed } = await ann.api('GET /clubs/:id/rounds', { params });
    return [...open, ...closed].map(({ closesAt }) => new Date(closesAt).toISOString().slice(5, 13));
  };
  async function reach(time: string) {
    server.now = Date.parse(time);
    // One for each node, and one for this server's own.
    for (let deals = 0; deals < 3; deals++) stockDeal(server);
    await Promise.all([1, 2].map(() => new RoundScheduler(server.services).openDue(club.id)));
  }
  await expect(set({ ...daily, timeZone: 'Mars/Olympus' })).rejects.toEqual(refusedWith(400, /time zone/));
  stockDeal(server);
  await set(daily);
  expect(await closings()).toEqual(['03-29T18']);
  await set(daily);
  await reach('2030-03-29T18:00Z');
  await reach('2030-03-30T18:00Z');
  await server.restart();
  expect(await closings()).toEqual(['03-31T17', '03-30T18', '03-29T18']);
  await reach('2030-04-09T16:30Z');
  expect(await closings()).toEqual(['04-10T17', '03-31T17', '03-30T18', '03-29T18']);

  const { database } = server.services;
  const nearlyQuiet = () =>
    database.roundSchedule.update({ where: { clubId: club.id }, data: { unplayed: MAX_UNPLAYED } });
  await nearlyQuiet();
  const [round] = (await ann.api('GET /clubs/:id/rounds', { params })).open;
  expect((await playRound(ann, round)).undoAllowed).toBe(false);
  await reach('2030-04-10T17:00Z');
  await nearlyQuiet();
  await reach('2030-04-11T17:00Z');
  expect(await closings()).toHaveLength(5);
  expect((await readClub(ann, club)).schedule).toBeNull();
});

test('a season ends with its last round, and keeps its winner whatever becomes of them', async () => {
  const { club, params, members } = await clubOf(server, 'Ann', 'Bob', 'Cat', 'Dan');
  const [ann, bob, cat, dan] = members;
  const seasons = () => ann.api('GET /clubs/:id/seasons', { params });
  await ann.api('PATCH /clubs/:id', { params, body: { seasonLength: 2 } });
  const rounds = [await newRound(server, ann, club), await newRound(server, ann, club)];
  for (const round of rounds) await playRound(bob, round, ...WIN);
  await playRound(ann, rounds[0], ...DAWDLE, ...WIN);
  await playRound(cat, rounds[0], WIN[0]);
  await playRound(dan, rounds[0], 'resign');
  expect(await seasons()).toMatchObject({ present: { endedAt: null, table: { length: 2 } }, ended: [] });

  server.now += DAY;
  await Promise.all([endSeasons(server.services), endSeasons(server.services)]);
  const { present, ended } = await seasons();
  const table = async () =>
    (await ann.api('GET /seasons/:id', { params: { id: present.id } })).table.map(({ player, points }) => [
      player.name,
      points,
    ]);
  expect(ended).toMatchObject([{ number: 1, endedAt: server.now, winners: [{ name: 'Bob' }], points: 50 }]);
  expect(await table()).toEqual([
    ['Bob', 50],
    ['Ann', 20],
    ['Cat', 16],
  ]);
  await remove(bob, club, bob);
  await mergePlayers(bob, cat);
  expect(await table()).toEqual([
    ['Cat', 50],
    ['Ann', 20],
  ]);
  await cat.api('DELETE /me');
  expect((await seasons()).ended[0].winners).toMatchObject([{ nameless: 'deleted' }]);

  await playRound(dan, await newRound(server, ann, club), ...WIN);
  const second = { params: { id: (await seasons()).present.id }, body: {} };
  await expect(dan.api('POST /seasons/:id/end', second)).rejects.toEqual(refusedWith(403));
  expect(await ann.api('POST /seasons/:id/end', second)).toMatchObject({ number: 2, length: 1, endedAt: null });
  server.now += DAY;
  expect((await seasons()).ended).toMatchObject([{ number: 2, winners: [{ name: 'Dan' }] }, { number: 1 }]);
});

test('a withdrawn round gives its place back, unless the season was stopped, and a long round hides no season', async () => {
  const { club, params, members } = await clubOf(server, 'Ann');
  const [ann] = members;
  const seasons = () => ann.api('GET /clubs/:id/seasons', { params });
  const withdraw = ({ id }) => ann.api('DELETE /rounds/:id', { params: { id } });
  await ann.api('PATCH /clubs/:id', { params, body: { seasonLength: 2 } });
  await playRound(ann, await newRound(server, ann, club), ...WIN);
  server.now += DAY;
  await withdraw(await newRound(server, ann, club));
  expect(await seasons()).toMatchObject({ present: { endedAt: null, length: 2, rounds: [1] }, later: [], ended: [] });

  await newRound(server, ann, club, { closesAt: server.now + 50 * DAY });
  await playRound(ann, await newRound(server, ann, club), ...WIN);
  server.now += DAY;
  const last = await newRound(server, ann, club);
  const { present, later } = await seasons();
  expect([present, ...later]).toMatchObject([{ rounds: [1, 2] }, { rounds: [3, 4], table: [{ points: 25 }] }]);
  await ann.api('POST /seasons/:id/end', { params: { id: later[0].id }, body: {} });
  await withdraw(last);
  expect(await seasons()).toMatchObject({ present: { number: 1 }, later: [], ended: [{ number: 2 }] });
});

test('a weekly schedule that is made daily opens a round on the next day, beside the open one', async () => {
  server.now = Date.parse('2031-03-01T12:00Z');
  const { params, members } = await clubOf(server, 'Ann');
  async function openAfter(weekday: number | null, days: number) {
    await members[0].api('PATCH /clubs/:id', {
      params,
      body: { schedule: { variant, weekday, hour: 9, timeZone: 'UTC' } },
    });
    server.now += days * DAY;
    stockDeal(server);
    const { open } = await members[0].api('GET /clubs/:id/rounds', { params });
    return open.map(({ closesAt }) => new Date(closesAt).getUTCDate());
  }
  expect(await openAfter(5, 0)).toEqual([7]);
  expect(await openAfter(null, 0)).toEqual([7]);
  expect(await openAfter(null, 1)).toEqual([3, 7]);
  expect(await openAfter(null, 1)).toEqual([4, 7]);
});
