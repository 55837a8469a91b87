// The games that came after the first release, in what spans features.
import { type Position, VARIANTS, dealFromSeed, parseSeed, unwrap } from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { sketch } from '../../../../packages/engine/src/testing/games.ts';
import { MINUTE, SECOND } from '../platform/time.ts';
import { newGame, play, read, stockDeal } from '../testing/games.ts';
import { wholeDeal } from '../testing/lines.ts';
import { type TestPlayer, refusedWith, useServer } from '../testing/server.ts';

const server = useServer();
const OPEN = 'simple-simon';
const WIN = ['1>2:1', '2>0:1'];

function dealt(who: TestPlayer, deal) {
  stockDeal(server, deal);
  return who.api('POST /games', { body: { variant: deal.variant } });
}

function nearlyWon(suit: string) {
  const start = sketch(OPEN, { columns: [`K${suit}-2${suit}`, `A${suit}`], rest: 'collected' });
  return { variant: OPEN, start, seed: null, solution: '1>0:1' };
}

/** Looks at the table for a minute, and wins at once. */
function studyAndWin(who: TestPlayer, game) {
  server.now += MINUTE;
  return play(who, game, ...WIN);
}

describe('a game that shows every card', () => {
  it('is timed from the deal on its board and in the record, while any other waits for a move', async () => {
    const ada = await server.player();
    const usual = await newGame(server, ada);
    const won = await studyAndWin(ada, await dealt(ada, nearlyWon('S')));
    expect(won).toMatchObject({ status: 'won', ranked: true, duration: MINUTE });
    const board = await ada.api('GET /leaderboards/:variant/:measure', { params: { variant: OPEN, measure: 'time' } });
    expect(board.own.duration).toBe(MINUTE);
    const { variants } = await ada.api('GET /players/:id', { params: ada });
    expect(variants.find(({ variant }) => variant === OPEN).bestTime).toBe(MINUTE);
    expect((await play(ada, usual, 'resign')).duration).toBe(0);
  });

  it('keeps its time through a restart, but not the wait after its end, nor for somebody else', async () => {
    const [ada, bob] = [await server.player(), await server.player()];
    const restart = ({ id }) => ada.api('POST /games/:id/restart', { params: { id }, body: {} });
    const first = await dealt(ada, nearlyWon('H'));
    server.now += 5 * MINUTE;
    const second = await studyAndWin(ada, await restart(first));
    expect(second.duration).toBe(6 * MINUTE);
    server.now += 100 * MINUTE;
    expect((await studyAndWin(ada, await restart(second))).duration).toBe(7 * MINUTE);
    const copy = await bob.api('POST /games/:id/copies', { params: { id: second.id }, body: {} });
    expect((await studyAndWin(bob, copy)).duration).toBe(MINUTE);
  });

  it('counts the thinking in a challenge’s places', async () => {
    const [ada, bob] = [await server.player(), await server.player()];
    const game = await dealt(ada, nearlyWon('D'));
    await play(ada, game, WIN[0]);
    server.now += 10 * SECOND;
    const params = { id: (await play(ada, game, WIN[1])).id };
    await studyAndWin(bob, await bob.api('POST /challenges/:id/games', { params, body: {} }));
    expect(await bob.api('GET /challenges/:id', { params })).toMatchObject({
      ghost: { place: 1, duration: 10 * SECOND },
      own: [{ place: 2, duration: MINUTE }],
    });
  });

  it('is timed from its beginning when it was played offline', async () => {
    const ada = await server.player();
    const record = { variant: OPEN, start: nearlyWon('C').start, actions: WIN };
    const body = { record, beganAt: server.now - 10 * MINUTE, times: [MINUTE, 2 * MINUTE] };
    const stored = await ada.api('PUT /offline-games/:key', { params: { key: crypto.randomUUID() }, body });
    expect(stored.duration).toBe(2 * MINUTE);
  });

  it.each([
    ['the solver’s line with no hint', 'open-1', MINUTE, 0, ['copied']],
    ['that line after a hint, which may be all of it', 'open-2', MINUTE, 1, []],
    ['a line sent as soon as the table shows', 'open-3', SECOND, 1, ['fast']],
  ])('marks %s', async (_, seed, wait, hints, marks) => {
    const ada = await server.player();
    const deal = wholeDeal(seed, OPEN);
    const game = await dealt(ada, deal);
    if (hints) await ada.api('POST /games/:id/hints', { params: { id: game.id }, body: {} });
    server.now += wait;
    await play(ada, game, ...deal.solution.split(' '));
    expect(await read(ada, game)).toMatchObject({ status: 'won', marks });
  });
});

it.each([OPEN, 'scorpion'] as const)('a race of %s is known in disguise by its opening table', async (variant) => {
  const [ada, bob] = [await server.player(), await server.player()];
  const startOf = (seed: string) => dealFromSeed(VARIANTS[variant], unwrap(parseSeed(seed)));
  const bring = (start: Position) => bob.api('POST /games', { body: { variant, start } });
  const params = { id: (await ada.api('POST /races', { body: { variant } })).id };
  await bob.api('POST /races/:id/players', { params, body: {} });
  const { start } = stockDeal(server, { variant, start: startOf('raced'), seed: null, solution: null });
  server.now = (await ada.api('POST /races/:id/start', { params, body: {} })).startsAt;
  const [one, two, ...rest] = start.columns;
  await expect(bring({ ...start, columns: [two, one, ...rest] })).rejects.toEqual(refusedWith(403));
  expect((await bring(startOf('another'))).status).toBe('playing');
});

describe('for those who know seven games', () => {
  it('the daily has no other', async () => {
    const ada = await server.player();
    const { dailies } = await ada.api('GET /dailies/:date', { params: { date: '2030-03-06' } });
    expect(dailies).toHaveLength(7);
    expect((await server.request(ada, 'POST /dailies/2030-03-06/scorpion/games', {})).status).toBe(400);
    expect((await server.request(ada, 'GET /dailies/2030-03-06/scorpion/leaderboard')).status).toBe(400);
  });

  it('a record has another only once it is played, and the games to watch have them all', async () => {
    const ada = await server.player();
    const rows = async () => (await ada.api('GET /players/:id', { params: ada })).variants.map((row) => row.variant);
    await ada.api('PATCH /me', { body: { showOnWatch: true } });
    const game = await play(ada, await ada.api('POST /games', { body: { variant: 'wasp', seed: 'seven' } }), 'deal');
    expect(await rows()).toEqual([]);
    expect((await server.stranger.api('GET /watch')).games).toMatchObject([{ id: game.id }]);
    await play(ada, game, 'resign');
    expect(await rows()).toEqual(['wasp']);
  });
});
