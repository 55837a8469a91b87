import { describe, expect, it } from 'vitest';
import {
  DAWDLE,
  WIN,
  WIN_SCORE,
  dailyGame,
  newGame,
  play,
  read,
  shortDeal,
  storeDaily,
  variant,
} from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import { DAY, MINUTE, SECOND, dateOf } from '../../platform/time.ts';

const server = useServer();
const use = (who: Someone, code: string) => who.api('POST /codes/use', { body: { code } });
const winsBoard = (who: Someone) =>
  who.api('GET /leaderboards/:variant/:measure', { params: { variant, measure: 'wins' } });

describe('moving to another device', () => {
  it('takes a transfer code once, and for ten minutes', async () => {
    const player = await server.player();
    const { code } = await player.api('POST /me/transfer-code', { body: {} });
    const uses = await Promise.allSettled([use(server.stranger, code), use(server.stranger, code)]);
    expect(uses.map(({ value }) => value?.id).sort()).toEqual([player.id, undefined]);
    const late = await player.api('POST /me/transfer-code', { body: {} });
    server.now += 10 * MINUTE;
    await expect(use(server.stranger, late.code)).rejects.toEqual(refusedWith(404));
  });

  it('takes a recovery code in any case and spacing, until it is replaced', async () => {
    const player = await server.player();
    const { code } = await player.api('POST /me/recovery-code', { body: {} });
    server.now += 400 * DAY;
    for (const typed of [code, ` ${code.toLowerCase().replaceAll('-', '  ')}\n`]) {
      const device = server.withToken((await use(server.stranger, typed)).token);
      expect((await device.api('GET /me')).me).toMatchObject({ id: player.id, hasRecoveryCode: true });
    }
    await player.api('POST /me/recovery-code', { body: {} });
    await expect(use(server.stranger, code)).rejects.toEqual(refusedWith(404));
  });

  it("brings the device's games along, and of two on one deal ranks only the first begun", async () => {
    const date = dateOf(server.now);
    await storeDaily(server, date);
    const [player, device] = [await server.player(), await server.player()];
    const first = await dailyGame(device, date);
    const second = await play(player, await dailyGame(player, date), ...WIN);
    await play(device, first, ...DAWDLE, ...WIN);
    await play(device, await newGame(server, device), ...WIN);
    const unfinished = await play(device, await newGame(server, device), WIN[0]);

    const { code } = await player.api('POST /me/transfer-code', { body: {} });
    expect(await device.api('POST /codes/check', { body: { code } })).toMatchObject({
      player: { id: player.id },
      gamesHere: 3,
      losingRank: [{ id: second.id, status: 'won' }],
    });
    expect(await use(device, code)).toMatchObject({ id: player.id, gamesJoined: 3 });
    expect([(await read(player, first)).ranked, (await read(player, second)).ranked]).toEqual([true, false]);
    await play(player, unfinished, ...WIN.slice(1));
    const daily = await player.api('GET /dailies/:date/:variant/leaderboard', { params: { date, variant } });
    expect(daily.entries).toMatchObject([{ gameId: first.id, player: { id: player.id } }]);
    const { own, entries } = await winsBoard(player);
    expect(own).toMatchObject({ wins: 3 });
    expect(entries.filter((entry) => [player.id, device.id].includes(entry.player.id))).toEqual([own]);
  });
});

it('downloads every game, with the record of those that have ended', async () => {
  const player = await server.player('Ada');
  const deal = shortDeal();
  await play(player, await newGame(server, player, deal), ...WIN);
  await play(player, await newGame(server, player), WIN[2]);
  expect(await player.api('GET /me/export')).toMatchObject({
    player: { name: 'Ada' },
    games: [{ record: { start: deal.start, actions: WIN } }, { record: null, log: { entries: [{ action: WIN[2] }] } }],
  });
});

it('deletes a player from the boards and the database, with their games', async () => {
  const player = await server.player();
  await play(player, await newGame(server, player), ...WIN);
  const game = await play(player, await newGame(server, player), WIN[0]);
  await player.api('POST /races', { body: { variant } });
  await player.api('DELETE /me');
  expect(JSON.stringify(await winsBoard(server.stranger))).not.toContain(player.id);
  await expect(read(server.stranger, game)).rejects.toEqual(refusedWith(404));
  expect((await player.api('GET /me')).me).toBeNull();
  expect(await server.services.database.player.count({ where: { id: player.id } })).toBe(0);
});

it("counts a resignation after a move as a loss, and nothing else, on a player's page", async () => {
  const player = await server.player();
  await play(player, await newGame(server, player), 'resign');
  await play(player, await newGame(server, player), WIN[0], 'resign');
  await play(player, await newGame(server, player), WIN[0], 'undo', ...WIN);
  const timed = await play(player, await newGame(server, player), WIN[0]);
  server.now += 30 * SECOND;
  await play(player, timed, ...WIN.slice(1));
  const left = await play(player, await newGame(server, player), WIN[0]);
  const { variants } = await server.stranger.api('GET /players/:id', { params: player });
  expect(variants.find((record) => record.variant === variant)).toMatchObject({
    played: 3,
    won: 2,
    noUndoWins: 1,
    bestScore: WIN_SCORE,
    bestTime: 0,
    winStreak: { current: 2, best: 2 },
    days: [{ date: dateOf(server.now), played: 3, won: 2 }],
  });
  const history = await player.api('GET /players/:id/games', { params: player });
  expect(history.games.map(({ status }) => status)).toEqual(['playing', 'won', 'won', 'resigned']);
  expect(
    (await player.api('GET /players/:id/games', { params: player, query: { after: timed.id } })).games,
  ).toHaveLength(2);
  expect((await player.api('GET /me')).me).toMatchObject({ currentGameId: left.id, favourite: variant });
});
