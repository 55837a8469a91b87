import { describe, expect, it } from 'vitest';
import { cleanUp } from './clean-up.ts';
import type { Transaction } from '../platform/database/database.ts';
import { storeDeal } from '../core/games/deals.ts';
import { insertGame } from '../core/games/new-game.ts';
import { WIN, newGame, play, read, shortDeal } from '../testing/games.ts';
import { useServer } from '../testing/server.ts';
import { DAY } from '../platform/time.ts';

const server = useServer();

it('cleans away visitors who never moved a card, and nobody else', async () => {
  const [visitor, player] = [await server.player(), await server.player()];
  const looked = await newGame(server, visitor);
  await play(player, await newGame(server, player), WIN[0]);
  const { database } = server.services;
  const { dealId } = await database.game.findUnique({ where: { id: looked.id } });
  server.now += 31 * DAY;
  const newcomer = await server.player();
  await cleanUp(database, server.services.hooks, server.now);
  const known = await Promise.all([visitor, player, newcomer].map(({ api }) => api('GET /me')));
  expect(known.map(({ me }) => me !== null)).toEqual([false, true, true]);
  expect(await database.deal.count({ where: { id: dealId } })).toBe(0);
});

// The embedded database has one connection, so nothing overlaps there.
describe.runIf(process.env.TEST_DATABASE_URL)('a clean-up in the middle of other work', () => {
  /** Resolves once a clean-up has finished, or waits for a lock. */
  async function cleanMeanwhile() {
    const { database } = server.services;
    let over = false;
    const finished = cleanUp(database, server.services.hooks, server.now).finally(() => (over = true));
    const waiting = () =>
      database.$queryRaw`SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await expect.poll(async () => over || (await waiting()).length > 0).toBe(true);
    return { finished };
  }

  async function overlap(before: (transaction: Transaction) => unknown, after = (_transaction, value) => value) {
    const { value, finished } = await server.services.database.$transaction(async (transaction) => {
      const first = await before(transaction);
      const cleaning = await cleanMeanwhile();
      return { ...cleaning, value: await after(transaction, first) };
    });
    await finished;
    return value;
  }

  const begin = (transaction: Transaction, playerId: string, deal) =>
    insertGame(transaction, { playerId, deal, origin: 'seed', beganAt: server.now });

  it('leaves an unused deal that is being taken up again', async () => {
    const [player, deal] = [await server.player(), shortDeal()];
    await storeDeal(server.services.database, deal);
    const id = await overlap(
      (transaction) => storeDeal(transaction, deal),
      (transaction, stored) => begin(transaction, player.id, stored),
    );
    expect(await play(player, { id }, ...WIN)).toMatchObject({ status: 'won' });
  });

  it('leaves an old visitor who is beginning a game', async () => {
    const visitor = await server.player();
    server.now += 31 * DAY;
    const id = await overlap(async (transaction) =>
      begin(transaction, visitor.id, await storeDeal(transaction, shortDeal())),
    );
    expect(await play(visitor, { id }, ...WIN)).toMatchObject({ status: 'won' });
  });

  it('leaves an old visitor who is making a first move', async () => {
    const visitor = await server.player();
    const { id } = await newGame(server, visitor);
    server.now += 31 * DAY;
    await overlap((transaction) => transaction.game.update({ where: { id }, data: { plays: 1 } }));
    expect(await read(visitor, { id })).toMatchObject({ player: { id: visitor.id } });
  });
});
