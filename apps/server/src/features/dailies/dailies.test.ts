import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAILY_VARIANT_IDS, progressKey } from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { DAWDLE, WIN, WIN_SCORE, dailyGame, play, read, storeDaily, variant } from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import { HOUR, SECOND, addDays } from '../../platform/time.ts';
import { PATHS } from '../../platform/paths.ts';
import { Dailies } from './dailies.ts';
import { closesAt, openDates, opensAt } from './days.ts';

const server = useServer();

function board(who: Someone, date: string, query = {}) {
  return who.api('GET /dailies/:date/:variant/leaderboard', { params: { date, variant }, query });
}

async function onDay(date: string) {
  server.now = Date.parse(`${date}T12:00:00Z`);
  await storeDaily(server, date);
  return date;
}

describe('a day', () => {
  it.each([
    ['Pacific/Kiritimati', '2030-04-01', '2030-04-01T00:00:00+14:00', '2030-04-01T23:59:59.999+14:00'],
    ['UTC', '2030-04-05', '2030-04-05T00:00:00Z', '2030-04-05T23:59:59.999Z'],
    ['Etc/GMT+12', '2030-04-09', '2030-04-09T00:00:00-12:00', '2030-04-09T23:59:59.999-12:00'],
    // The day on which summer time begins there, which has 23 hours.
    ['Europe/Berlin', '2030-03-31', '2030-03-31T00:00:00+01:00', '2030-03-31T23:59:59.999+02:00'],
  ])('ranks from midnight to midnight in %s', async (timeZone, date, first, last) => {
    await storeDaily(server, date);
    for (const moment of [first, last]) {
      server.now = Date.parse(moment);
      expect(new Date(server.now).toLocaleDateString('sv', { timeZone })).toBe(date);
      expect(openDates(server.now)).toContain(date);
      expect(await dailyGame(await server.player(), date)).toMatchObject({ ranked: true, dailyDate: date });
    }
  });

  it('is not there until it has begun somewhere, though its deal is stored', async () => {
    const date = await onDay('2030-04-20');
    const player = await server.player();
    server.now = Date.parse('2030-04-20T00:00:00+14:00') - 1;
    for (const ask of [
      () => dailyGame(player, date),
      () => board(player, date),
      () => player.api('GET /dailies/:date', { params: { date } }),
    ]) {
      await expect(ask()).rejects.toEqual(refusedWith(404, /not opened/));
    }
    expect((await server.request(player, `POST /dailies/2030-02-30/${variant}/games`, {})).status).toBe(400);
  });

  it('expires an unfinished game at its close, onto the board, and lets it be carried on', async () => {
    const date = await onDay('2030-04-25');
    const player = await server.player();
    const game = await play(player, await dailyGame(player, date), WIN[0]);
    expect((await board(player, date)).entries).toEqual([]);
    server.now = Date.parse('2030-04-26T00:00:00-12:00');
    const late = await server.request(player, `POST /games/${game.id}/actions`, { seq: 2, action: WIN[1] });
    expect(late.status).toBe(422);
    expect((await board(player, date)).entries).toMatchObject([{ gameId: game.id, status: 'expired', sets: 5 }]);
    const practice = await player.api('POST /games/:id/copies', { params: game, body: { carryOn: true } });
    expect(practice).toMatchObject({ ranked: false, view: game.view });
    expect(await dailyGame(player, date)).toMatchObject({ id: practice.id, deadline: null });
    expect((await player.api('GET /players/:id', { params: player })).variants).toEqual([]);
  });

  it('can be played unranked back to a year before the service began, made when first asked for', async () => {
    const player = await server.player();
    const { firstDate } = await player.api('GET /calendar/:month', { params: { month: '2030-01' } });
    expect(firstDate).toBe('2029-03-05');
    expect(await dailyGame(player, firstDate)).toMatchObject({ ranked: false, winnable: true });
    await expect(dailyGame(player, addDays(firstDate, -1))).rejects.toEqual(refusedWith(404));
  });
});

describe('the deal', () => {
  it('is one and the same when two nodes make it at once, and after a restart', async () => {
    const date = '2030-05-10';
    server.now = opensAt(date);
    const { database, solver, clock } = server.services;
    const players = [await server.player(), await server.player()];
    const ids = await Promise.all(
      players.map(({ id }) => new Dailies(database, solver, clock).gameFor(id, 'home', date, 'spider-1')),
    );
    await server.restart();
    const later = await server.player();
    const { view } = await later.api('POST /dailies/:date/:variant/games', {
      params: { date, variant: 'spider-1' },
      body: {},
    });
    for (const [index, id] of ids.entries()) expect((await read(players[index], { id })).view).toEqual(view);
  });

  it('is made ahead for every game, with its seed and its winning line', async () => {
    server.now = Date.parse('2030-05-20T00:00:00Z');
    const { database, solver, clock } = server.services;
    const dailies = new Dailies(database, solver, clock);
    await dailies.makeAhead();
    const made = await database.daily.findMany({ where: { date: '2030-05-20' }, include: { deal: true } });
    expect(made.map(({ variant }) => variant).sort()).toEqual(DAILY_VARIANT_IDS.toSorted());
    for (const { deal } of made)
      expect(deal).toMatchObject({
        seed: expect.stringMatching(/^\w{32}$/),
        solution: expect.stringContaining('deal'),
      });
  });
});

describe('the ranked game', () => {
  it('is one, however many ask at once, and no restart or second device gives another', async () => {
    const date = await onDay('2030-06-01');
    const player = await server.player();
    const games = await Promise.all(Array.from({ length: 20 }, () => dailyGame(player, date)));
    expect(new Set(games.map(({ id, ranked }) => `${id} ${ranked}`))).toEqual(new Set([`${games[0].id} true`]));
    const { code } = await player.api('POST /me/transfer-code', { body: {} });
    const device = server.withToken((await server.stranger.api('POST /codes/use', { body: { code } })).token);
    expect((await dailyGame(device, date)).id).toBe(games[0].id);
    const restarted = await player.api('POST /games/:id/restart', { params: games[0], body: {} });
    expect((await dailyGame(device, date)).id).toBe(restarted.id);
    await play(player, restarted, ...WIN);
    expect((await dailyGame(device, date)).ranked).toBe(false);
    expect((await board(player, date)).entries).toMatchObject([{ gameId: games[0].id, status: 'resigned' }]);
  });

  it('is placed by winning, score and time, and otherwise by sets, cards turned and score', async () => {
    const date = await onDay('2030-06-05');
    const lines = {
      quick: WIN,
      slow: WIN,
      undid: [DAWDLE[0], 'undo', ...WIN],
      twoSets: [...DAWDLE, WIN[2], WIN[3], 'resign'],
      turned: [...DAWDLE, WIN[0], 'resign'],
      oneSet: [WIN[2], 'resign'],
      dawdled: [...DAWDLE, WIN[2], 'resign'],
    };
    let last: Someone;
    for (const [name, [first, ...rest]] of Object.entries(lines).reverse()) {
      last = await server.player(name);
      const game = await play(last, await dailyGame(last, date), first);
      server.now += (name === 'slow' ? 60 : 10) * SECOND;
      await play(last, game, ...rest);
    }
    const { entries, own } = await board(last, date);
    expect(entries.map(({ player }) => player.name)).toEqual(Object.keys(lines));
    expect(own).toMatchObject({ rank: 1, score: WIN_SCORE, undos: 0, duration: 10 * SECOND });
    expect((await board(last, date, { noUndo: true })).entries.map(({ rank, player }) => [rank, player.name])).toEqual([
      [1, 'quick'],
      [2, 'slow'],
    ]);
    const day = await last.api('GET /dailies/:date', { params: { date } });
    expect(day.dailies.find((daily) => daily.variant === variant)).toMatchObject({
      players: 7,
      rank: 1,
      mark: 'won-no-undo',
    });
    const { bands } = await last.api('GET /dailies/:date/:variant/scores', { params: { date, variant } });
    expect(bands).toEqual([
      { from: 950, games: 3, wins: 0 },
      { from: 1050, games: 1, wins: 0 },
      { from: 1250, games: 3, wins: 3 },
    ]);
  });
});

it('puts a game with no move after one that lost points, also on a stored board', async () => {
  const date = await onDay('2030-06-20');
  const [idle, tried] = [await server.player('Idle'), await server.player('Tried')];
  const untouched = await dailyGame(idle, date);
  await play(idle, untouched, 'resign');
  await play(tried, await dailyGame(tried, date), ...DAWDLE, 'resign');
  const names = async () => (await board(idle, date)).entries.map(({ player }) => player.name);
  expect(await names()).toEqual(['Tried', 'Idle']);
  const { bands } = await idle.api('GET /dailies/:date/:variant/scores', { params: { date, variant } });
  expect(bands).toMatchObject([{ games: 1 }]);

  // As the release stored it.
  const { database, pool } = server.services;
  const [first, second, third] = progressKey(untouched.progress);
  await database.standing.updateMany({ where: { gameId: untouched.id }, data: { first, second, third } });
  expect(await names()).toEqual(['Idle', 'Tried']);
  await pool.query(readFileSync(join(PATHS.migrations, '0020_unplayed_dailies_last/migration.sql'), 'utf8'));
  expect(await names()).toEqual(['Tried', 'Idle']);
});

it('keeps a streak by any win while the day is open, and marks the calendar', async () => {
  const player = await server.player();
  const calendar = () => player.api('GET /calendar/:month', { params: { month: '2030-07' } });
  await play(player, await dailyGame(player, await onDay('2030-07-01')), ...WIN);
  await play(player, await dailyGame(player, await onDay('2030-07-02')), 'resign');
  server.now = closesAt('2030-07-02') - HOUR;
  await play(player, await dailyGame(player, '2030-07-02'), WIN[0], 'undo', ...WIN);
  await dailyGame(player, await onDay('2030-07-03'));
  expect((await calendar()).streak).toEqual({ current: 2, best: 2 });

  await onDay('2030-07-04');
  server.now = closesAt('2030-07-04');
  await play(player, await dailyGame(player, '2030-07-04'), ...WIN);
  expect(await calendar()).toMatchObject({
    streak: { current: 0, best: 2 },
    days: ['won-no-undo', 'won', 'tried', 'won-no-undo'].map((mark, index) => ({
      date: `2030-07-0${index + 1}`,
      mark,
    })),
  });
});

it('names the day that keeps a streak, for as long as that day is open', async () => {
  await onDay('2030-08-25');
  const player = await server.player();
  const firstVisitAt = server.now;
  const calendar = () => player.api('GET /calendar/:month', { params: { month: '2030-08' } });
  const win = async (date: string) => play(player, await dailyGame(player, date), ...WIN);
  await win('2030-08-25');
  await win(await onDay('2030-08-26'));
  await onDay('2030-08-27');
  await onDay('2030-08-28');
  server.now = Date.parse('2030-08-28T09:00Z');
  const waiting = {
    streak: { current: 2, best: 2 },
    streakDay: { date: '2030-08-27', closesAt: Date.parse('2030-08-28T12:00Z') },
    openDates: ['2030-08-27', '2030-08-28'],
    firstVisitAt,
  };
  expect(await calendar()).toMatchObject(waiting);
  await win('2030-08-28');
  expect(await calendar()).toMatchObject(waiting);

  server.now = closesAt('2030-08-27');
  expect(await calendar()).toMatchObject({ streak: { current: 1, best: 2 }, streakDay: { date: '2030-08-29' } });
  server.now -= SECOND;
  await win('2030-08-27');
  expect(await calendar()).toMatchObject({ streak: { current: 4, best: 4 }, streakDay: { date: '2030-08-29' } });
  server.now = closesAt('2030-08-29');
  expect(await calendar()).toMatchObject({ streak: { current: 0, best: 4 }, streakDay: null });
});
