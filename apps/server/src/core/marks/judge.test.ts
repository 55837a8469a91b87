import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Among } from '@spinneret/protocol';
import { beforeAll, describe, expect, it } from 'vitest';
import { PATHS } from '../../platform/paths.ts';
import { addDays } from '../../platform/time.ts';
import {
  DAWDLE,
  WIN,
  WIN_SCORE,
  newGame,
  play,
  read,
  runRace,
  send,
  stockDeal,
  storedActions,
  variant as shortVariant,
} from '../../testing/games.ts';
import { hintsThrough, wholeDeal } from '../../testing/lines.ts';
import { runMatch } from '../../testing/matches.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import { storeDeal } from '../games/deals.ts';
import { addingJobs } from '../../platform/jobs.ts';
import { judgeGame } from './judge.ts';

const server = useServer();
// The marks that come later have their own tests, and would arrive in the middle of these.
beforeAll(() => server.services.jobs.define('weighLuck', { run: () => Promise.resolve() }));
const variant = 'spider-1';
const AMONG: Among[] = ['everyone', 'people', 'unaided'];

const hint = (who: Someone, { id }, key?: string) =>
  who.api('POST /games/:id/hints', { params: { id }, body: { key } });
const marksOf = async (who: Someone, game) => (await read(who, game)).marks;

/** A whole deal, as the daily of a day of its own. */
async function newDaily(seed: string) {
  const date = addDays(new Date(server.now).toISOString().slice(0, 10), 7);
  server.now = Date.parse(`${date}T01:00Z`);
  const deal = wholeDeal(seed);
  await server.services.database.$transaction(async (transaction) => {
    const { id } = await storeDeal(transaction, deal);
    await transaction.daily.create({ data: { date, variant, dealId: id } });
  });
  const params = { date, variant } as const;
  const board = (who: Someone, among: Among) =>
    who.api('GET /dailies/:date/:variant/leaderboard', { params, query: { among } });
  return {
    deal,
    params,
    board,
    begin: (who: Someone) => who.api('POST /dailies/:date/:variant/games', { params, body: {} }),
    /** The names on the boards of everyone, of people and of the unaided. */
    names: () =>
      Promise.all(
        AMONG.map(async (among) =>
          (await board(server.stranger, among)).entries
            .map(({ player }) => player.name)
            .sort()
            .join(),
        ),
      ),
  };
}

describe('a whole game', () => {
  it('of a second window, which reads the solver’s line and sends it, is kept off the boards of people', async () => {
    const { begin, board, names, params } = await newDaily('marks-2');
    const [scout, cheat] = [await server.player('Scout'), await server.player('Cheat')];
    const scouted = await play(scout, await begin(scout), 'deal', 'resign');
    const { solution } = await scout.api('GET /games/:id/solution', { params: scouted });
    const game = await begin(cheat);
    await send(server, cheat, game, solution.actions, 4);
    const conduct = { marks: ['fast', 'copied'], hints: 0 };
    expect(await read(cheat, game)).toMatchObject({ status: 'won', ranked: true, ...conduct });
    expect(await names()).toEqual(['Cheat,Scout', 'Scout', 'Scout']);
    expect((await board(cheat, 'everyone')).own).toMatchObject({ rank: 1, ...conduct });
    expect(await board(cheat, 'people')).toMatchObject({ total: 1, own: null, leftOut: conduct });

    const query = { among: 'people' } as const;
    expect((await scout.api('GET /dailies/:date', { params, query })).dailies[0]).toMatchObject({
      rank: 1,
      players: 1,
    });
    expect((await scout.api('GET /dailies/:date', { params })).dailies[0]).toMatchObject({ rank: 2, players: 2 });
    expect((await scout.api('GET /dailies/:date/:variant/scores', { params, query })).bands).toMatchObject([
      { wins: 0 },
    ]);
    const fastest = await cheat.api('GET /leaderboards/:variant/:measure', {
      params: { variant, measure: 'time' },
      query,
    });
    expect(fastest.own).toBeNull();

    const moderator = await server.moderator();
    await moderator.api('POST /moderation/games/:id/clear', { params: { id: game.id }, body: {} });
    await judgeGame(server.services, game.id);
    expect(await marksOf(cheat, game)).toEqual([]);
    expect((await board(cheat, 'people')).own).toMatchObject({ rank: 1 });
    const [{ id }] = (await moderator.api('GET /moderation/actions')).actions;
    await moderator.api('POST /moderation/actions/:id/undo', { params: { id }, body: {} });
    expect(await marksOf(cheat, game)).toEqual(conduct.marks);
  });

  it('that repeats another is marked, even if it ends first, until late hints explain it', async () => {
    const { deal, begin, names } = await newDaily('marks-1');
    const hints = hintsThrough(deal);
    const line = hints.flat().slice(0, -1);
    const [ann, bob] = [await server.player('Ann'), await server.player('Bob')];
    const [original, copy] = [await begin(ann), await begin(bob)];
    await send(server, ann, original, line);
    await send(server, bob, copy, [...line, 'resign']);
    await send(server, ann, original, ['resign']);
    await server.runJobs();
    expect([await marksOf(ann, original), await marksOf(bob, copy)]).toEqual([[], ['copied']]);
    expect(await names()).toEqual(['Ann,Bob', 'Ann', 'Ann']);

    for (const index of hints.keys()) await hint(bob, copy, `offline-${index}`);
    await server.runJobs();
    expect(await marksOf(bob, copy)).toEqual([]);
    expect(await names()).toEqual(['Ann,Bob', 'Ann,Bob', 'Ann']);

    const again = await begin(ann);
    await send(server, ann, again, [...line, 'resign']);
    expect(await marksOf(ann, again)).toEqual([]);
  });

  it('that is found to be a copy after its match was rated takes that rating off the board of people', async () => {
    const deal = wholeDeal('marks-5');
    const [ann, bob] = [await server.player('Ann'), await server.player('Bob')];
    const { games, outcome } = await runMatch(server, [ann, bob], deal);
    for (const action of hintsThrough(deal).flat().slice(0, -1)) {
      await send(server, ann, games[0], [action]);
      await send(server, bob, games[1], [action]);
    }
    await send(server, bob, games[1], ['resign']);
    expect(await marksOf(bob, games[1])).toEqual([]);
    await send(server, ann, games[0], ['resign']);
    expect((await outcome()).status).toBe('rated');
    await server.runJobs();
    const board = () => bob.api('GET /ratings/:variant', { params: { variant }, query: { among: 'people' } });
    const withoutBob = { entries: [{ player: { name: 'Ann' } }], leftOut: { marks: ['copied'] } };
    expect(await board()).toMatchObject(withoutBob);

    // As the release left such a rating.
    await server.services.database.rating.updateMany({ data: { copied: false } });
    await server.services.pool.query(
      readFileSync(join(PATHS.migrations, '0017_late_marks_in_ratings/migration.sql'), 'utf8'),
    );
    expect(await board()).toMatchObject(withoutBob);
  });

  it('has its plays stored only once its deal has a second, whose copy of a packed log is then found', async () => {
    const { database } = server.services;
    const { deal, begin } = await newDaily('marks-4');
    const line = [...hintsThrough(deal).flat().slice(0, -1), 'resign'];
    const players = [await server.player(), await server.player(), await server.player(), await server.player()];
    const marks = [];
    // A game too short to be examined does not count as the second.
    for (const [index, who] of players.entries()) {
      const game = await begin(who);
      await send(server, who, game, index === 1 ? ['resign'] : line);
      await server.runJobs();
      const stored = await database.firstPlay.count({ where: { game: { deal: { seed: deal.seed } } } });
      marks.push([await marksOf(who, game), stored > 0]);
    }
    expect(marks).toEqual([
      [[], false],
      [[], false],
      [['copied'], true],
      [['copied'], true],
    ]);
  });

  it('that the release stored is judged in the background, once', async () => {
    const { database } = server.services;
    const [honest, cheat] = [await server.player(), await server.player()];
    const won = await play(honest, await newGame(server, honest), ...WIN);
    const { solution } = stockDeal(server, wholeDeal('marks-3'));
    const copy = await cheat.api('POST /games', { body: { variant } });
    await send(server, cheat, copy, solution.split(' '));
    const id = { in: [won.id, copy.id] };
    await database.$transaction([
      database.game.updateMany({ where: { id }, data: { hints: null, fast: null, copied: null } }),
      database.standing.deleteMany({
        where: { gameId: id, OR: AMONG.map((among) => ({ board: { endsWith: among } })) },
      }),
      database.$executeRaw(addingJobs('judge', id.in, server.now)),
    ]);

    await Promise.all([server.runJobs(), judgeGame(server.services, won.id)]);
    expect(await read(cheat, copy)).toMatchObject({ hints: null, marks: ['copied'] });
    expect(await ownRows(honest, 'wins')).toMatchObject([{ wins: 1 }, { wins: 1, hints: null, marks: [] }, null]);
  });
});

function ownRows(who: Someone, measure: 'wins' | 'score') {
  const params = { variant: shortVariant, measure } as const;
  return Promise.all(
    AMONG.map(
      async (among) => (await who.api('GET /leaderboards/:variant/:measure', { params, query: { among } })).own,
    ),
  );
}

describe('hints', () => {
  it('are counted once for each key, cost nothing and stay out of the log', async () => {
    const [player, other] = [await server.player(), await server.player()];
    const game = await newGame(server, player);
    expect(game).toMatchObject({ hints: 0, marks: [], hintsAllowed: true });
    await Promise.all([hint(player, game), hint(player, game, 'a'), hint(player, game, 'a')]);
    expect(await hint(player, game)).toMatchObject({ hints: 3, seq: 0, score: game.score, ranked: true });
    await expect(hint(other, game)).rejects.toEqual(refusedWith(403));
    await expect(hint(player, { id: 'nothing' })).rejects.toEqual(refusedWith(404));
    await play(player, game, ...WIN);
    await expect(hint(player, game)).rejects.toEqual(refusedWith(422));
    expect(await hint(player, game, 'a')).toMatchObject({ hints: 3 });
    expect(await storedActions(server, game)).toEqual(WIN);
  });

  it('leave each board with the best game that qualifies for it', async () => {
    const player = await server.player();
    const plain = await play(player, await newGame(server, player), ...DAWDLE, ...WIN);
    const best = await play(player, await newGame(server, player), ...WIN);
    expect(await ownRows(player, 'score')).toMatchObject(Array(3).fill({ score: WIN_SCORE }));
    await hint(player, best, 'late');
    expect(await ownRows(player, 'score')).toMatchObject([best, best, plain].map(({ id }) => ({ gameId: id })));
    expect(await ownRows(player, 'wins')).toMatchObject([{ wins: 2 }, { wins: 2 }, { wins: 1 }]);
  });

  it('can be turned off in a race', async () => {
    const racers = [await server.player(), await server.player()];
    const { race, games } = await runRace(server, racers, { hintsAllowed: false });
    expect([race.hintsAllowed, (await read(racers[0], games[0])).hintsAllowed]).toEqual([false, false]);
    await expect(hint(racers[0], games[0])).rejects.toEqual(refusedWith(403, /turned off/));
  });
});

describe('a program', () => {
  const programsBoard = (who: Someone) =>
    who.api('GET /leaderboards/:variant/:measure', {
      params: { variant: shortVariant, measure: 'wins' },
      query: { among: 'programs' },
    });

  it('is marked in its earlier games too, and stays one', async () => {
    const player = await server.player();
    const game = await play(player, await newGame(server, player), ...WIN);
    expect(await player.api('PATCH /me', { body: { program: false } })).toMatchObject({ program: false });
    expect(await player.api('PATCH /me', { body: { program: true } })).toMatchObject({ program: true });
    await expect(player.api('PATCH /me', { body: { program: false } })).rejects.toEqual(refusedWith(409));
    expect(await marksOf(player, game)).toEqual(['program']);
    expect(await ownRows(player, 'wins')).toMatchObject([{ marks: ['program'] }, null, null]);
  });

  it('has a board of its own, with its games from before and after it said so', async () => {
    const [player, person] = [await server.player(), await server.player()];
    for (const who of [player, person]) await play(who, await newGame(server, who), ...WIN);
    await player.api('PATCH /me', { body: { program: true } });
    await play(player, await newGame(server, player), ...WIN);
    expect((await programsBoard(player)).own).toMatchObject({ rank: 1, wins: 2 });
    const seen = await programsBoard(person);
    expect([seen.own, seen.leftOut]).toEqual([null, undefined]);
    expect(seen.entries.every(({ marks }) => marks.includes('program'))).toBe(true);
  });

  it('stays one when it is merged with a person', async () => {
    const person = await server.player();
    const program = server.withToken((await server.stranger.api('POST /players', { body: { program: true } })).token);
    const game = await play(program, await newGame(server, program), ...WIN);
    await program.api('POST /codes/use', { body: await person.api('POST /me/recovery-code', { body: {} }) });
    expect(await marksOf(person, game)).toEqual(['program']);
    expect(await ownRows(person, 'wins')).toMatchObject([{ wins: 1 }, null, null]);
    expect((await programsBoard(person)).own).toMatchObject({ wins: 1 });
  });
});

it('a solo game may lock undo, and its restart keeps the lock', async () => {
  const player = await server.player();
  stockDeal(server);
  const game = await player.api('POST /games', { body: { variant: shortVariant, undoAllowed: false } });
  await expect(play(player, game, WIN[0], 'undo')).rejects.toEqual(refusedWith(422, /undo/i));
  expect(await player.api('POST /games/:id/restart', { params: game, body: {} })).toMatchObject({ undoAllowed: false });
});
