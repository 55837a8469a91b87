import { type Position, VARIANTS, positionOf, replayRecord, unwrap } from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { closesAt } from '../../features/dailies/days.ts';
import { DAY, dateOf } from '../../platform/time.ts';
import { WIN, dailyGame, newGame, play, read, runRace, stockDeal, storeDaily, variant } from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import type { NewDeal } from '../games/deals.ts';
import { randomDeal } from '../solving/random-deal.ts';

const server = useServer();
const GROUNDS = 'grounds-for-divorce';

function inOtherSuits(start: Position): Position {
  const swapped = { S: 'H', H: 'C', C: 'D', D: 'S' };
  return JSON.parse(JSON.stringify(start).replace(/[SHCD](?=")/g, (suit) => swapped[suit]));
}

function mirrored({ columns, stock, collected }: Position): Position {
  const rows = Array.from({ length: Math.ceil(stock.length / 10) }, (_, row) => stock.slice(row * 10, row * 10 + 10));
  return { columns: columns.toReversed(), stock: rows.flatMap((row) => row.toReversed()), collected };
}

function afterDeals({ variant, start }: NewDeal, deals: number): Position {
  const actions = Array(deals).fill({ kind: 'deal' });
  return positionOf(unwrap(replayRecord({ variant: VARIANTS[variant], start, actions })).table, start);
}

const bring = (who: Someone, start: Position, as = variant) =>
  who.api('POST /imports', { body: { record: { variant: as, start, actions: ['resign'] } } });

async function nextDaily() {
  server.now += 5 * DAY;
  const date = dateOf(server.now);
  return { date, deal: await storeDaily(server, date, randomDeal(variant)) };
}

describe('an open daily', () => {
  it("is refused by every road, with the way to it, until the asker's first game of it has ended", async () => {
    const { date, deal } = await nextDaily();
    const player = await server.player();
    const disguises = [deal.start, inOtherSuits(deal.start), mirrored(deal.start), afterDeals(deal, 3)];
    const roads = [
      () => player.api('POST /games', { body: { variant, seed: deal.seed } }),
      () => player.api('POST /games', { body: { variant: 'black-widow', start: deal.start } }),
      ...disguises.map((start) => () => bring(player, start)),
    ];
    const refused = refusedWith(403, new RegExp(`/daily/${date}`));
    for (const road of roads) await expect(road()).rejects.toEqual(refused);
    const first = await dailyGame(player, date);
    expect(first.ranked).toBe(true);
    for (const road of roads) await expect(road()).rejects.toEqual(refused);
    expect((await bring(player, randomDeal(variant).start)).dailyDate).toBeNull();

    expect(await play(player, first, 'resign')).toMatchObject({ mayHaveRecord: true, mayShare: false });
    for (const road of roads) {
      expect(await read(server.stranger, await road())).toMatchObject({ view: null, mayHaveRecord: false });
    }
    server.now = closesAt(date);
    expect((await read(player, first)).mayShare).toBe(true);
    expect((await bring(await server.player(), deal.start)).mayHaveRecord).toBe(true);
  });
});

it("refuses a running race's deal to a racer and to a spectator", async () => {
  const [racer, rival, spectator] = [await server.player(), await server.player(), await server.player()];
  const { games } = await runRace(server, [racer, rival]);
  const start = (await server.services.store.row(games[0].id)).deal.start as unknown as Position;
  for (const who of [racer, spectator]) await expect(bring(who, start)).rejects.toEqual(refusedWith(403));
});

it("keeps a copy's seed, line and verdict from everyone while the ranked game is in play", async () => {
  const player = await server.player();
  const deal = stockDeal(server, randomDeal(GROUNDS));
  const ranked = await player.api('POST /games', { body: { variant: GROUNDS } });
  await play(player, ranked, ...Array(6).fill('deal'));
  const starts = [deal.start, mirrored(inOtherSuits(deal.start)), inOtherSuits(afterDeals(deal, 6))];
  const copies = await Promise.all(starts.map((start) => bring(player, start, GROUNDS)));
  for (const copy of copies) {
    expect(copy).toMatchObject({ seed: null, mayHaveRecord: false });
    for (const who of [player, {}]) {
      for (const path of ['record', 'solution', 'verdict']) {
        expect((await server.request(who, `GET /games/${copy.id}/${path}`)).status).toBe(403);
      }
    }
    await expect(player.api('POST /challenges', { body: { gameId: copy.id } })).rejects.toEqual(refusedWith(403));
  }
  const unfinished = await player.api('POST /games', { body: { variant: GROUNDS, start: deal.start } });
  await expect(play(player, unfinished, 'peek')).rejects.toEqual(refusedWith(403));

  expect((await read(player, ranked)).ranked).toBe(true);
  await play(player, ranked, 'peek');
  expect((await read(player, copies[0])).seed).toBe(deal.seed);
});

it("lists a private player's games to them alone, but for those played for others to see", async () => {
  server.now += 5 * DAY;
  const date = dateOf(server.now);
  await storeDaily(server, date);
  const [shy, rival] = [await server.player(), await server.player()];
  await shy.api('PATCH /me', { body: { private: true } });
  await play(shy, await newGame(server, shy), ...WIN);
  await play(shy, await newGame(server, shy), WIN[0]);
  const offered = await play(shy, await newGame(server, shy), ...WIN);
  await shy.api('POST /challenges', { body: { gameId: offered.id } });
  const [raced] = (await runRace(server, [shy, rival])).games;
  await play(shy, raced, WIN[0]);
  const daily = await play(shy, await dailyGame(shy, date), WIN[0]);
  const listed = async (who: Someone) =>
    (await who.api('GET /players/:id/games', { params: shy })).games.map(({ id }) => id);

  expect(await listed(shy)).toHaveLength(5);
  expect(await listed(server.stranger)).toEqual([raced.id, offered.id]);
  await play(shy, daily, 'resign');
  expect(await listed(rival)).toEqual([daily.id, raced.id, offered.id]);
});
