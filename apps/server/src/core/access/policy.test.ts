import { type Position, VARIANTS, dealFromSeed, parseSeed, unwrap } from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { closesAt } from '../../features/dailies/days.ts';
import {
  DAWDLE,
  WIN,
  countDown,
  dailyGame,
  newGame,
  play,
  read,
  runRace,
  storeDaily,
  variant,
} from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import { DAY, dateOf } from '../../platform/time.ts';
import { type NewDeal, storeDeal } from '../games/deals.ts';
import { insertGame } from '../games/new-game.ts';

const server = useServer();
/** A card, or a table that has none left. */
const CARD = /"#?[A2-9TJQK][SHDC]"|"columns"/;
const players = (count: number) => Promise.all(Array.from({ length: count }, () => server.player()));

/** What is really sent to someone about a game, by every way of asking. The ways must agree. */
async function sight(who: Someone, { id }: { id: string }) {
  const get = (path: string) => server.request(who, `GET /games/${id}${path}`);
  const raw = await server.socket(who);
  await raw.ask('follow', id, 0);
  const game = await get('');
  const tables = [game.text, (await get('/log')).text, raw.frames.join()];
  const deals = [await get('/record'), await get('/solution'), await get('/verdict')];
  const table = CARD.test(game.text);
  const deal = deals[0].status === 200;
  expect(tables.map((text) => CARD.test(text))).toEqual([table, table, table]);
  expect(deals.map(({ status }) => status)).toEqual(Array(3).fill(deal ? 200 : 403));
  if (!deal) expect(tables.join()).not.toContain('secret-seed');
  raw.socket.close();
  if (game.body.withheld) return 'nothing';
  expect(game.body.progress).toMatchObject({ sets: expect.any(Number), hidden: expect.any(Number) });
  return deal ? 'all' : table ? 'table' : 'progress';
}

const sights = (people: Someone[], game: { id: string }) => Promise.all(people.map((who) => sight(who, game)));

/** Which news someone gets of a move made while they follow. */
async function newsOf(who: Someone, owner: Someone, game: { id: string }) {
  const raw = await server.socket(who);
  await raw.ask('follow', game.id, 0);
  await play(owner, game, ...DAWDLE);
  await raw.flush();
  return [...new Set(raw.events.map(([name]) => name).filter((name) => name === 'entry' || name === 'progress'))];
}

async function nextDaily() {
  server.now += 5 * DAY;
  const date = dateOf(server.now);
  return { date, deal: await storeDaily(server, date) };
}

/** A copy of an open daily, as the first release let anyone make. */
async function storedCopy({ id: playerId }: Someone, deal: NewDeal) {
  const { database } = server.services;
  const game = { playerId, deal: await storeDeal(database, deal), origin: 'import', beganAt: server.now } as const;
  return { id: await insertGame(database, game) };
}

describe('a solo game', () => {
  it('shows its table to anyone, and its deal once it has ended', async () => {
    const owner = await server.player();
    const game = await newGame(server, owner);
    expect(await sights([owner, server.stranger], game)).toEqual(['table', 'table']);
    expect(await newsOf(server.stranger, owner, game)).toEqual(['entry']);
    await play(owner, game, 'resign');
    expect(await sights([owner, server.stranger], game)).toEqual(['all', 'all']);
  });

  it('shows nothing while played in private, also to one who was already watching', async () => {
    const owner = await server.player();
    const game = await newGame(server, owner);
    const watcher = await server.follow({}, game.id);
    const deaf = await server.socket();
    await deaf.ask('follow', game.id, 0);
    await owner.api('PATCH /me', { body: { private: true } });
    await watcher.until((state) => state.game === null);
    expect(await sights([owner, server.stranger], game)).toEqual(['table', 'nothing']);
    const before = await read(server.stranger, game);
    expect(before).toMatchObject({ id: game.id, withheld: true, status: 'playing', view: null });
    for (const figure of ['seq', 'score', 'undos', 'progress', 'hints', 'duration']) {
      expect(before).not.toHaveProperty(figure);
    }
    expect(watcher.state).toMatchObject({ details: null, withheld: before });
    expect(await newsOf(server.stranger, owner, game)).toEqual([]);
    await play(owner, game, WIN[0]);
    expect(await read(server.stranger, game)).toEqual(before);
    await play(owner, game, 'resign');
    await deaf.flush();
    expect(deaf.events.filter(([name]) => name !== 'watchers')).toEqual([['stale', 0]]);
    expect(await read(server.stranger, game)).toMatchObject({ withheld: false, progress: { sets: 5 } });
    expect(await sights([owner, server.stranger], game)).toEqual(['all', 'progress']);
  });
});

describe('a daily', () => {
  it('opens to those whose first game of it has ended, and to all at the close', async () => {
    const { date } = await nextDaily();
    const [owner, done, playing, fresh] = await players(4);
    const game = await dailyGame(owner, date);
    await play(done, await dailyGame(done, date), 'resign');
    await dailyGame(playing, date);
    const people = [owner, done, playing, fresh, server.stranger];
    expect(await sights(people, game)).toEqual(['table', 'table', 'progress', 'progress', 'progress']);
    expect([await newsOf(done, owner, game), await newsOf(playing, owner, game)]).toEqual([['entry'], ['progress']]);
    await expect(play(owner, game, 'peek')).rejects.toEqual(refusedWith(403));
    await play(owner, game, ...WIN);
    expect(await sights(people, game)).toEqual(['all', 'all', 'progress', 'progress', 'progress']);
    server.now = closesAt(date);
    expect(await sights(people, game)).toEqual(Array(5).fill('all'));
  });

  it('is named as the way to see a table only where playing it would show that table', async () => {
    const { date } = await nextDaily();
    const [owner, fresh, done] = await players(3);
    const game = await dailyGame(owner, date);
    await play(done, await dailyGame(done, date), 'resign');
    const ways = () => Promise.all([owner, fresh, done].map(async (who) => (await read(who, game)).revealedBy));
    expect(await ways()).toEqual([null, { date, variant }, null]);
    await owner.api('PATCH /me', { body: { private: true } });
    expect(await ways()).toEqual([null, null, null]);
    await play(owner, game, 'resign');
    expect(await ways()).toEqual([null, { date, variant }, null]);
  });

  it('keeps its limits for a restart, an import, another variant, a challenge and the lists', async () => {
    const { date, deal } = await nextDaily();
    const [owner, fresh] = await players(2);
    const first = await dailyGame(owner, date);
    const restarted = await owner.api('POST /games/:id/restart', { params: first, body: {} });
    await play(owner, restarted, WIN[0]);
    const record = { variant: 'tarantula', start: deal.start, actions: WIN };
    const imported = await owner.api('POST /imports', { body: { record } });
    for (const game of [first, restarted, imported]) expect(await sight(fresh, game)).toBe('progress');

    const refused = refusedWith(403);
    await expect(owner.api('POST /challenges', { body: { gameId: first.id } })).rejects.toEqual(refused);
    await expect(fresh.api('POST /challenges/:id/games', { params: first, body: {} })).rejects.toEqual(refused);
    await expect(fresh.api('POST /games/:id/copies', { params: first, body: {} })).rejects.toEqual(refused);
    await owner.api('PATCH /me', { body: { showOnWatch: true } });
    expect(JSON.stringify(await fresh.api('GET /watch'))).not.toContain(restarted.id);
    expect((await dailyGame(fresh, date)).ranked).toBe(true);
  });

  it('does not open to someone who ends a copy while their first game goes on, nor in their download', async () => {
    const { date, deal } = await nextDaily();
    const owner = await server.player();
    await dailyGame(owner, date);
    const copy = await play(owner, await storedCopy(owner, deal), 'resign');
    expect(await sight(owner, copy)).toBe('table');
    expect((await owner.api('GET /me/export')).games.map(({ record }) => record)).toEqual([null, null]);
  });

  it('does not rank for someone who met its cards first elsewhere', async () => {
    const { date, deal } = await nextDaily();
    const owner = await server.player();
    await play(owner, await storedCopy(owner, { ...deal, variant: 'black-widow' }), 'resign');
    expect((await dailyGame(owner, date)).ranked).toBe(false);
  });
});

describe('a race', () => {
  it('sends no card before the countdown ends', async () => {
    const racers = await players(2);
    const race = await countDown(server, racers);
    expect(race).toMatchObject({ status: 'countdown', players: [{ gameId: null }, { gameId: null }] });
    const [{ game, log }] = (await racers[0].api('GET /me/export')).games;
    expect(log).toBeNull();
    expect(await sights([...racers, server.stranger], game)).toEqual(Array(3).fill('progress'));
    await expect(play(racers[0], game, WIN[0])).rejects.toEqual(refusedWith(422, /not begun/));
  });

  it.each([
    ['tables', 'table', 'entry'],
    ['progress', 'progress', 'progress'],
  ] as const)(
    'with spectators seeing %s opens to a rival who has ended, then to all',
    async (spectators, seen, news) => {
      const [owner, rival, last] = await players(3);
      const { games } = await runRace(server, [owner, rival, last], { spectators });
      const people = [owner, rival, last, server.stranger];
      expect(await sights(people, games[0])).toEqual(['table', 'progress', 'progress', seen]);
      expect([await newsOf(rival, owner, games[0]), await newsOf(server.stranger, owner, games[0])]).toEqual([
        ['progress'],
        [news],
      ]);
      await expect(play(owner, games[0], 'peek')).rejects.toEqual(refusedWith(403));
      await expect(owner.api('POST /games/:id/restart', { params: games[0], body: {} })).rejects.toEqual(
        refusedWith(403),
      );
      await play(rival, games[1], 'resign');
      await play(owner, games[0], ...WIN);
      expect(await sights(people, games[0])).toEqual(['table', 'table', 'progress', seen]);
      await play(last, games[2], 'resign');
      expect(await sights(people, games[0])).toEqual(Array(4).fill('all'));
    },
  );
});

it('sends the same bytes for two games that differ only in unseen cards', async () => {
  const owner = await server.player();
  const start = dealFromSeed(VARIANTS[variant], unwrap(parseSeed('twins')));
  const twin = structuredClone(start);
  const deepest = start.columns.map(([card]) => card).reverse();
  twin.columns.forEach((column, index) => (column[0] = deepest[index]));
  twin.stock.push(...twin.stock.splice(20).reverse());
  expect(twin).not.toEqual(start);

  async function transcript(position: Position) {
    const created = await server.request(owner, 'POST /games', { variant, start: position });
    const { id } = created.body;
    const sockets = [await server.socket(owner), await server.socket()];
    const texts = [created.text];
    for (const raw of sockets) await raw.ask('follow', id, 0);
    await sockets[0].ask('act', 0, 1, 'deal');
    for (const [index, action] of ['undo', 'redo', 'deal', '0>0:1'].entries()) {
      texts.push((await server.request(owner, `POST /games/${id}/actions`, { seq: index + 2, action })).text);
    }
    for (const who of [owner, {}]) {
      for (const path of ['', '/log', '/record'])
        texts.push((await server.request(who, `GET /games/${id}${path}`)).text);
    }
    for (const raw of sockets) {
      await raw.ask('follow', id, 0);
      // These two come on a timer.
      texts.push(...raw.frames.filter((frame) => !/^2\["(watchers|head)"/.test(frame)));
    }
    expect((await read(owner, { id })).seq).toBe(4);
    return texts.join('\n').replaceAll(id, 'ID');
  }
  expect(await transcript(twin)).toBe(await transcript(start));
});
