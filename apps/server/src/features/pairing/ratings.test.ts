import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ABSENT_AFTER } from '../../core/contests/attendance.ts';
import { randomDeal } from '../../core/solving/random-deal.ts';
import { PATHS } from '../../platform/paths.ts';
import { DAY } from '../../platform/time.ts';
import { DAWDLE, WIN, WIN_SCORE, play, variant } from '../../testing/games.ts';
import { beat, outlast, ratingOf, runMatch } from '../../testing/matches.ts';
import { type Someone, type TestPlayer, useServer } from '../../testing/server.ts';
import { FIRST_MOVE_WITHIN, LAST_MOVES_WITHIN, STUDY_TIME } from './early-stops.ts';

const server = useServer();
const players = (count: number) => Promise.all(Array.from({ length: count }, () => server.player()));
const boardOf = (who: Someone, query = {}) => who.api('GET /ratings/:variant', { params: { variant }, query });
const historyOf = async ({ id }: Someone) =>
  (await server.stranger.api('GET /players/:id/ratings', { params: { id } })).ratings[0]?.history;

const recordOf = async ({ id }: Someone) =>
  (await server.stranger.api('GET /players/:id', { params: { id } })).variants;

async function merge(from: TestPlayer, into: TestPlayer) {
  const { code } = await into.api('POST /me/transfer-code', { body: {} });
  await from.api('POST /codes/use', { body: { code } });
}

describe('a match', () => {
  it('ends soon after it is won, and moves both ratings once', async () => {
    const [ann, bob] = await players(2);
    const { id, games, outcome, reread } = await runMatch(server, [ann, bob]);
    await play(bob, games[1], WIN[0]);
    await play(ann, games[0], ...WIN);
    await server.runJobs(LAST_MOVES_WITHIN - 1);
    expect([(await outcome()).status, await ratingOf(ann)]).toEqual(['playing', null]);
    await Promise.all([server.runJobs(1), server.runJobs(), reread()]);
    await server.runJobs(DAY);
    // Two new players are even, so each moves by a fifth of half of 350² / √(2 × (350² + 175²)).
    expect(await outcome()).toMatchObject({
      status: 'rated',
      players: [{ change: { before: 1500, after: 1522 } }, { change: { before: 1500, after: 1478 } }],
    });
    expect(await ratingOf(bob)).toMatchObject({ rating: 1478, provisional: true, matches: 1 });
    expect((await ann.api('GET /me/export')).ratings).toMatchObject([{ rating: 1522, history: [{ raceId: id }] }]);
  });

  it.each([
    ['resign', ['resign'], 0],
    ['run out of time', [], DAY],
  ])('is a draw if both %s after getting equally far', async (_, ending, time) => {
    const [ann, bob] = await players(2);
    const { games, reread } = await runMatch(server, [ann, bob]);
    await play(bob, games[1], WIN[0], ...ending);
    server.now += 1;
    await play(ann, games[0], WIN[0], ...ending);
    server.now += time;
    expect((await reread()).players).toMatchObject(Array(2).fill({ place: 1, tally: 0 }));
    for (const who of [ann, bob]) {
      expect(await historyOf(who)).toMatchObject([{ won: false, drawn: true, after: 1500 }]);
      expect(await recordOf(who)).toEqual([]);
    }
  });

  it('counts in the record as it ended, whatever became of its games', async () => {
    const [ann, bob] = await players(2);
    const outlasted = await runMatch(server, [ann, bob]);
    await play(ann, outlasted.games[0], WIN[0], 'resign');
    expect(await recordOf(ann)).toEqual([]);
    await play(bob, outlasted.games[1], DAWDLE[0]);
    server.now += DAY;
    expect((await outlasted.reread()).players).toMatchObject([{ tally: 1 }, { tally: 0 }]);
    expect(await recordOf(ann)).toMatchObject([{ played: 1, won: 1, bestScore: null, winStreak: { current: 1 } }]);
    expect(await recordOf(bob)).toMatchObject([{ played: 1, won: 0 }]);

    const close = await runMatch(server, [ann, bob]);
    await play(bob, close.games[1], WIN[0]);
    await play(ann, close.games[0], ...WIN);
    await play(bob, close.games[1], ...WIN.slice(1));
    expect(await recordOf(bob)).toMatchObject([{ played: 2, won: 0, noUndoWins: 0, bestScore: WIN_SCORE }]);
  });

  it('goes on after a resignation only until the other has got further', async () => {
    const [ann, bob] = await players(2);
    const { games, reread } = await runMatch(server, [ann, bob]);
    await play(bob, games[1], DAWDLE[0]);
    await play(ann, games[0], WIN[0], 'resign');
    await server.runJobs(LAST_MOVES_WITHIN);
    await play(bob, games[1], DAWDLE[1], WIN[0], WIN[1]);
    await server.runJobs();
    expect(await reread()).toMatchObject({ status: 'finished', players: [{ place: 2 }, { place: 1 }] });
  });

  it.each([
    ['never moves', [], FIRST_MOVE_WITHIN],
    ['resigns before moving', ['resign'], LAST_MOVES_WITHIN],
  ])('is void if one of the two %s', async (_, actions, time) => {
    const [ann, bob] = await players(2);
    const { games, outcome, reread } = await runMatch(server, [ann, bob]);
    await play(ann, games[0], WIN[0]);
    await play(bob, games[1], ...actions);
    await server.runJobs(time - 1);
    expect((await outcome()).status).toBe('playing');
    await server.runJobs(1);
    expect(await reread()).toMatchObject({ status: 'finished', players: [{ place: null }, { place: null }] });
    expect([(await outcome()).status, await ratingOf(ann), await ratingOf(bob)]).toEqual(['void', null, null]);
  });

  it('is void at once if one of the two declines it, which someone who has moved cannot', async () => {
    const [ann, bob] = await players(2);
    const { id, games, outcome } = await runMatch(server, [ann, bob]);
    await play(ann, games[0], WIN[0]);
    for (const [who, status] of [
      [ann, 'playing'],
      [await server.player(), 'playing'],
      [bob, 'void'],
    ] as const) {
      await who.api('POST /matches/:id/decline', { params: { id }, body: {} });
      await server.runJobs(1);
      expect((await outcome()).status).toBe(status);
    }
  });

  it.each([
    ['waits for a plan while both are there', true, STUDY_TIME],
    ['does not wait for someone who has gone', false, FIRST_MOVE_WITHIN],
  ])('of a game that shows every card %s', async (_, present, time) => {
    const pair = await players(2);
    const { id, outcome } = await runMatch(server, pair, randomDeal('simple-simon'));
    for (const who of pair.slice(present ? 0 : 1)) await (await server.socket(who)).ask('subscribe', `race:${id}`);
    await server.runJobs(time - 1);
    expect((await outcome()).status).toBe('playing');
    await server.runJobs(1);
    expect((await outcome()).status).toBe('void');
  });

  it('is lost by a leader who falls silent, over HTTP alone', async () => {
    const [ann, bob] = await players(2);
    const { games, reread } = await runMatch(server, [ann, bob]);
    await play(ann, games[0], WIN[0]);
    await play(bob, games[1], DAWDLE[0]);
    await server.runJobs(ABSENT_AFTER - 1);
    await play(bob, games[1], DAWDLE[1]);
    await server.runJobs(1);
    expect((await reread()).players).toMatchObject([
      { place: 2, forfeited: true },
      { place: 1, forfeited: false },
    ]);
    expect((await ratingOf(ann)).rating).toBeLessThan(1500);
  });

  it('is not lost by thinking with the page open, nor by a reload or a restart', async () => {
    const [ann, bob] = await players(2);
    const { id, games, outcome } = await runMatch(server, [ann, bob]);
    const pages = await Promise.all([ann, bob].map((who) => server.socket(who)));
    for (const page of pages) await page.ask('subscribe', `race:${id}`);
    await play(ann, games[0], DAWDLE[0]);
    await play(bob, games[1], DAWDLE[0]);
    await server.runJobs(5 * ABSENT_AFTER);
    await pages[0].ask('unsubscribe', `race:${id}`);
    await server.runJobs(ABSENT_AFTER - 1);
    await server.stop();
    server.now += 2 * ABSENT_AFTER;
    await server.start();
    await server.runJobs();
    expect((await outcome()).status).toBe('playing');
  });

  it('is lost by a leader who deletes their player, whose rating goes with them', async () => {
    const [ann, bob, cy] = await players(3);
    await beat(server, ann, cy);
    const { games } = await runMatch(server, [ann, bob]);
    await play(ann, games[0], WIN[0]);
    await play(bob, games[1], DAWDLE[0]);
    await ann.api('DELETE /me');
    await server.services.endings.expireOverdue();
    await server.runJobs(LAST_MOVES_WITHIN);
    expect(await historyOf(bob)).toMatchObject([{ won: true }]);
    expect(await historyOf(cy)).toMatchObject([{ won: false }]);
    expect(await server.services.database.ratingChange.count({ where: { playerId: ann.id } })).toBe(0);
    expect(await historyOf(ann)).toBeUndefined();
  });

  it('is given up by someone who is merged with a player who is further into another', async () => {
    const [ann, bob, alsoAnn, cy] = await players(4);
    const [kept, spare] = [await runMatch(server, [ann, bob]), await runMatch(server, [alsoAnn, cy])];
    await play(ann, kept.games[0], ...DAWDLE);
    await play(alsoAnn, spare.games[0], WIN[0]);
    await play(cy, spare.games[1], DAWDLE[0]);
    await merge(alsoAnn, ann);
    await server.runJobs();
    expect((await kept.outcome()).status).toBe('playing');
    expect(await historyOf(ann)).toMatchObject([{ raceId: spare.id, won: false }]);
  });
});

describe('a rating', () => {
  it('cannot be farmed from one rival', async () => {
    const [farmer, crop] = await players(2);
    for (let match = 0; match < 8; match++) await beat(server, farmer, crop);
    expect((await historyOf(farmer)).reduce((sum, { weight }) => sum + weight, 0)).toBeLessThan(2);
    for (let week = 0; week < 4; week++) {
      server.now += 7 * DAY;
      await beat(server, farmer, crop);
      expect((await historyOf(farmer)).at(-1).weight).toBe(1);
    }
    expect((await ratingOf(farmer)).provisional).toBe(true);
  });

  it.each([
    ['deal once and resign', outlast, 1520],
    ['really play', beat, 1700],
  ])('stays low and provisional after ten new rivals who %s', async (_, defeat, most) => {
    const [farmer, ...crop] = await players(11);
    for (const rival of crop) await defeat(server, farmer, rival);
    const { rating, ...rest } = await ratingOf(farmer);
    expect(rest).toMatchObject({ matches: 10, provisional: true });
    expect(rating).toBeGreaterThan(1500);
    expect(rating).toBeLessThan(most);
  });

  it('that a release settled on matches which nobody played is provisional again', async () => {
    const { database, pool } = server.services;
    const [farmer, honest, ...rivals] = await players(5);
    for (const rival of rivals) {
      await outlast(server, farmer, rival);
      for (let match = 0; match < 2; match++) await beat(server, honest, rival);
    }
    const where = { playerId: { in: [farmer.id, honest.id] } };
    await database.ratingChange.updateMany({ where, data: { weight: 1, effort: 1 } });
    await database.rating.updateMany({ where, data: { evidence: 6, provisional: false } });
    const migration = readFileSync(join(PATHS.migrations, '0026_fair_play/migration.sql'), 'utf8');
    await pool.query(migration.slice(migration.indexOf('UPDATE "rating_changes"')));
    expect([await ratingOf(farmer), await ratingOf(honest)]).toMatchObject([
      { provisional: true },
      { provisional: false },
    ]);
  });

  it('settles in a family of four, and a loss then costs no less for being given up at once', async () => {
    const family = await players(4);
    for (let round = 0; round < 3; round++) {
      for (const [index, elder] of family.entries()) {
        for (const younger of family.slice(index + 1)) await beat(server, elder, younger);
      }
    }
    const ratings = await Promise.all(family.map(ratingOf));
    expect(ratings).toMatchObject(Array(4).fill({ provisional: false }));
    expect(ratings[0]).toMatchObject({ rank: 1 });
    expect(ratings[0].rating).toBeGreaterThan(1700);

    server.now += 7 * DAY;
    await outlast(server, family[1], family[0]);
    const weights = await Promise.all(family.slice(0, 2).map(async (who) => (await historyOf(who)).at(-1).weight));
    expect(weights).toEqual([1, 0.05]);
  });

  it('keeps the losses of both when two players are merged, and drops their matches with each other', async () => {
    const [main, second, cy, di] = await players(4);
    await beat(server, cy, second);
    await beat(server, main, second);
    await beat(server, di, main);
    await merge(second, main);
    const history = await historyOf(main);
    expect(history).toMatchObject([
      { won: false, before: 1500, after: 1478 },
      { won: false, before: 1478 },
    ]);
    expect(await ratingOf(main)).toMatchObject({ matches: 2, rating: history[1].after });
  });

  it('does not move when the two in a match turn out to be one', async () => {
    const [ann, alsoAnn] = await players(2);
    const { games, outcome } = await runMatch(server, [ann, alsoAnn]);
    await play(ann, games[0], ...DAWDLE);
    await play(alsoAnn, games[1], DAWDLE[0]);
    await merge(alsoAnn, ann);
    await server.services.endings.expireOverdue();
    await server.runJobs(LAST_MOVES_WITHIN);
    expect([(await outcome()).status, await ratingOf(ann)]).toEqual(['void', null]);
  });

  it('stands on a board that is narrowed like the others, without the unlisted', async () => {
    const [ann, bob, cy] = await players(3);
    await beat(server, ann, cy);
    await beat(server, ann, bob);
    const names = async (query: object) =>
      (await boardOf(ann, { raced: true, ...query })).entries.map(({ player }) => player.id);
    expect(await names({})).toEqual([ann.id, cy.id, bob.id]);
    expect(await boardOf(ann, { raced: true, page: 2 })).toMatchObject({ entries: [], total: 3, own: { rank: 1 } });
    await bob.api('PATCH /me', { body: { program: true } });
    expect(await names({ among: 'people' })).toEqual([ann.id, cy.id]);
    expect(await names({ among: 'programs' })).toEqual([bob.id]);
    expect(await boardOf(bob, { among: 'people' })).toMatchObject({ own: null, leftOut: { marks: ['program'] } });
    await server.services.database.player.update({ where: { id: cy.id }, data: { unlisted: true } });
    expect(await names({})).toEqual([ann.id, bob.id]);
  });
});
