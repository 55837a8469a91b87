import { SUITS, formatAction, parseAction, unwrap } from '@spinneret/engine';
import { type GameReply, MAX_ACTIONS, type RaceChanges } from '@spinneret/protocol';
import { expect } from 'vitest';
import { sketch } from '../../../../packages/engine/src/testing/games.ts';
import { type NewDeal, storeDeal } from '../core/games/deals.ts';
import { readLog } from '../core/games/logs.ts';
import type { Someone, TestPlayer, TestServer } from './server.ts';

export const variant = 'spider-4';

/** Wins any `shortDeal`. Each move collects a set, and the first also turns the one hidden card. */
export const WIN = ['1>0:1', '1>2:1', '4>3:1', '6>5:1'];
export const WIN_SCORE = 500 - WIN.length + 800;
/** Costs two points and changes nothing. */
export const DAWDLE = ['5>9:1', '9>5:1'];

const suitOrders = SUITS.flatMap((a) => SUITS.flatMap((b) => SUITS.flatMap((c) => SUITS.map((d) => [a, b, c, d]))));
const legal = suitOrders.filter((suits) => suits.every((suit) => suits.filter((other) => other === suit).length <= 2));
/** Test files share this module, but not a database. */
const unusedByFile = new Map<string, typeof legal>();

/** A deal four moves from a win, whose cards no earlier one of the test file has. */
export function shortDeal(): NewDeal {
  const { testPath } = expect.getState();
  const unused = unusedByFile.get(testPath) ?? [...legal];
  unusedByFile.set(testPath, unused);
  const [a, b, c, d] = unused.pop();
  const run = (suit: string) => `K${suit}-2${suit}`;
  const columns = [run(a), `#A${b} A${a}`, run(b), run(c), `A${c}`, run(d), `A${d}`];
  const start = sketch(variant, { columns, rest: 'collected' });
  return { variant, start, seed: `secret-seed-${unused.length}`, solution: WIN.join(' ') };
}

/** Makes a short deal the next one that the server picks. */
export function stockDeal(server: TestServer, deal = shortDeal()) {
  server.services.readyDeals['ready'].unshift(deal);
  return deal;
}

export async function storeDaily(server: TestServer, date: string, deal = shortDeal()) {
  await server.services.database.$transaction(async (transaction) => {
    const { id } = await storeDeal(transaction, deal);
    await transaction.daily.create({ data: { date, variant, dealId: id } });
  });
  return deal;
}

/** A ranked solo game on a short deal. */
export function newGame(server: TestServer, who: Someone, deal = shortDeal()) {
  stockDeal(server, deal);
  return who.api('POST /games', { body: { variant } });
}

export function dailyGame(who: Someone, date: string) {
  return who.api('POST /dailies/:date/:variant/games', { params: { date, variant }, body: {} });
}

export function read(who: Someone, { id }: Pick<GameReply, 'id'>) {
  return who.api('GET /games/:id', { params: { id } });
}

/** Takes actions over HTTP, one after another. */
export async function play(who: Someone, { id }: Pick<GameReply, 'id'>, ...actions: string[]) {
  let game = await read(who, { id });
  for (const action of actions) {
    game = await who.api('POST /games/:id/actions', { params: { id }, body: { seq: game.seq + 1, action } });
  }
  return game;
}

/** Takes actions straight through the referee, at a person's pace, which is quicker for a long line. */
export async function send(
  server: TestServer,
  who: TestPlayer,
  { id }: Pick<GameReply, 'id'>,
  line: string[],
  wait = 2000,
) {
  let { seq } = await read(who, { id });
  for (const text of line) {
    server.now += wait;
    await server.services.referee.act({ playerId: who.id, gameId: id, seq: ++seq, action: unwrap(parseAction(text)) });
  }
}

/** A race on a short deal, whose countdown has just begun. */
export async function countDown(server: TestServer, [host, ...rest]: TestPlayer[], settings: RaceChanges = {}) {
  const params = { id: (await host.api('POST /races', { body: { variant, ...settings } })).id };
  for (const racer of rest) await racer.api('POST /races/:id/players', { params, body: {} });
  stockDeal(server);
  return host.api('POST /races/:id/start', { params, body: {} });
}

/** A running race on a short deal, and its games in the order of the racers. */
export async function runRace(server: TestServer, racers: TestPlayer[], settings: RaceChanges = {}) {
  const { id, startsAt } = await countDown(server, racers, settings);
  server.now = startsAt;
  const reread = () => server.stranger.api('GET /races/:id', { params: { id } });
  const race = await reread();
  return { race, reread, games: race.players.map(({ gameId }) => ({ id: gameId })) };
}

/** Stores a game's log as a row for each action, as if it had been played here. */
export async function unpack<Game extends { id: string; seq: number }>(server: TestServer, game: Game) {
  const { database } = server.services;
  const log = await readLog(database, game.id, game.seq);
  const data = log.map(({ action, at }, index) => ({
    gameId: game.id,
    seq: index + 1,
    action: formatAction(action),
    at: new Date(at),
  }));
  await database.action.createMany({ data });
  await database.packedLog.delete({ where: { gameId: game.id } });
  return game;
}

export async function storedActions(server: TestServer, { id }: Pick<GameReply, 'id'>) {
  const log = await readLog(server.services.direct, id, MAX_ACTIONS + 1);
  return log.map(({ action }) => formatAction(action));
}
