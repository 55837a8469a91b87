import { VARIANTS, formatAction, legalMoves, solvesPuzzle, tableOf, unwrap } from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { cleanUp } from '../../app/clean-up.ts';
import { DAY, addDays, dateOf } from '../../platform/time.ts';
import { runRace } from '../../testing/games.ts';
import { crawl, pictureAt, useShell } from '../../testing/previews.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import { puzzleOfDay, shipped } from './shipped.ts';

useShell();
const server = useServer();

type Named = { id: string };
const solutionOf = ({ id }: Named) => shipped().byId.get(id).solution.map(formatAction);
const next = (who: Someone) => who.api('POST /puzzles/next', { body: {} });
const daily = (who: Someone, date: string) => who.api('GET /puzzles/daily/:date', { params: { date } });
const attempt = (who: Someone, { id }: Named, actions: string[]) =>
  who.api('POST /puzzles/:id/attempts', { params: { id }, body: { actions } });
const solve = (who: Someone, puzzle: Named) => attempt(who, puzzle, solutionOf(puzzle));
const download = async (who: Someone) => (await who.api('GET /me/export')).puzzles;

describe('the next puzzle', () => {
  it('is easy at first, hides its solution, and stays the same until it is answered', async () => {
    const player = await server.player();
    const [puzzle, twin] = await Promise.all([next(player), next(player)]);
    expect(Object.keys(puzzle).join()).toBe('id,variant,view,goal,moves,rating,playerRating,solved');
    expect(puzzle.rating).toBeLessThan(1000);
    await attempt(player, puzzleOfDay('2030-01-01'), []);
    expect([twin.id, (await next(player)).id]).toEqual([puzzle.id, puzzle.id]);
    await attempt(player, puzzle, []);
    expect((await next(player)).id).not.toBe(puzzle.id);
    await expect(next(server.stranger)).rejects.toEqual(refusedWith(401));
  });

  it('finds the level of a player who solves just those below 1700, and never repeats', async () => {
    const player = await server.player();
    const given = [];
    for (let count = 0; count < 40; count++) {
      const puzzle = await next(player);
      given.push(puzzle);
      await (puzzle.rating < 1700 ? solve(player, puzzle) : attempt(player, puzzle, []));
    }
    expect(new Set(given.map(({ id }) => id)).size).toBe(40);
    for (const { rating } of given.slice(-10)) expect(Math.abs(rating - 1700)).toBeLessThan(250);
  });

  it('is still given to one who has tried them all', async () => {
    const player = await server.player();
    const common = { playerId: player.id, at: new Date(0), solved: true, puzzleMean: 1000, puzzleDeviation: 100 };
    const data = [...shipped().byId.keys()].map((puzzleId) => ({ ...common, puzzleId }));
    await server.services.database.puzzleAttempt.createMany({ data });
    const puzzle = await next(player);
    expect(puzzle.solved).toBe(true);
    expect((await attempt(player, puzzle, [])).rating).toBe(puzzle.playerRating);
  });
});

describe('an attempt', () => {
  it('moves both ratings once, however often it is sent', async () => {
    const player = await server.player();
    const before = await daily(player, '2030-02-01');
    const answers = await Promise.all([solve(player, before), solve(player, before), solve(player, before)]);
    const after = await daily(player, '2030-02-01');
    expect(answers).toEqual(Array(3).fill({ solved: true, solution: solutionOf(before), rating: after.playerRating }));
    expect(after.playerRating).toBeGreaterThan(before.playerRating);
    expect(after.rating).toBeLessThan(before.rating);
    expect(await attempt(player, before, [])).toMatchObject({ solved: false, rating: after.playerRating });
    expect(await daily(player, '2030-02-01')).toEqual({ ...after, solved: true });
  });

  it('of no actions gives up, and the shown solution then earns nothing', async () => {
    const player = await server.player();
    const puzzle = await next(player);
    const { solved, solution, rating } = await attempt(player, puzzle, []);
    expect([solved, rating < puzzle.playerRating]).toEqual([false, true]);
    expect(await attempt(player, puzzle, solution)).toMatchObject({ solved: true, rating });
  });

  it('is right by any line that meets the goal, and wrong if it is short, long or deals', async () => {
    const player = await server.player();
    const [other] = [...shipped().byId.values()].slice(0, 200).flatMap((puzzle) =>
      legalMoves(VARIANTS[puzzle.variant], tableOf(puzzle.view))
        .filter((move) => formatAction(move) !== solutionOf(puzzle)[0])
        .map((move) => ({ ...puzzle, line: [move, ...puzzle.solution.slice(1)] }))
        .filter(({ line }) => solvesPuzzle(puzzle, line).value),
    );
    expect(unwrap(solvesPuzzle(other, other.line))).toBe(true);
    expect((await attempt(player, other, other.line.map(formatAction))).solved).toBe(true);
    const full = [...shipped().byId.values()].find(({ view }) => view.stock && view.columns.every(([card]) => card));
    const line = solutionOf(full);
    for (const wrong of [line.slice(0, -1), [...line, 'deal'], ['deal', ...line], [line[0], 'undo', ...line]]) {
      expect((await attempt(player, full, wrong)).solved).toBe(false);
    }
  });

  it('costs nothing if it is refused', async () => {
    const player = await server.player();
    const puzzle = await next(player);
    await expect(attempt(player, puzzle, ['left'])).rejects.toEqual(refusedWith(400));
    await expect(attempt(player, puzzle, Array(201).fill('deal'))).rejects.toEqual(refusedWith(400));
    await expect(attempt(player, puzzle, ['0>0:1'])).rejects.toEqual(refusedWith(422));
    await expect(attempt(player, { id: 'constructor' }, [])).rejects.toEqual(refusedWith(404));
    expect(await next(player)).toEqual(puzzle);
  });

  it("by each of several players at once counts for the puzzle, but a program's does not", async () => {
    const players = await Promise.all([1, 2, 3].map(() => server.player()));
    const puzzle = await daily(server.stranger, '2030-02-02');
    const { token } = await server.stranger.api('POST /players', { body: { program: true } });
    await solve(server.withToken(token), puzzle);
    expect(await daily(server.stranger, '2030-02-02')).toEqual(puzzle);
    await Promise.all(players.map((player) => solve(player, puzzle)));
    const met = await Promise.all(players.map(async (player) => (await download(player)).attempts[0].puzzleRating));
    expect(new Set(met).size).toBe(3);
  });
});

describe('the daily puzzle', () => {
  it('never changes, and does not come again for years', () => {
    expect(['2027-01-01', '2030-03-06'].map((date) => puzzleOfDay(date).id)).toEqual(['ed6accee2a', 'ddda29fa2a']);
    const days = Array.from({ length: 730 }, (_, day) => puzzleOfDay(addDays('1969-06-01', day)).id);
    expect(new Set(days).size).toBe(730);
  });

  it('opens when its date begins anywhere, with a preview of its own', async () => {
    const [open, closed] = [dateOf(server.now + DAY), dateOf(server.now + 2 * DAY)];
    const { moves } = await daily(server.stranger, open);
    await expect(daily(server.stranger, closed)).rejects.toEqual(refusedWith(404, /not opened/));
    await expect(daily(server.stranger, '2030-02-30')).rejects.toEqual(refusedWith(400));
    const site = await crawl(server, '/');
    const { title, image } = await crawl(server, `/puzzles/daily/${open}`);
    expect(title).toContain(`in ${moves} moves`);
    expect(await pictureAt(image)).not.toBe(await pictureAt(site.image));
    for (const date of [closed, 'soon']) expect((await crawl(server, `/puzzles/daily/${date}`)).image).toBe(site.image);
  });
});

describe("a player's attempts", () => {
  it('are merged as one history, in which the earlier attempt at a puzzle is the first', async () => {
    const [player, device] = [await server.player(), await server.player()];
    const puzzle = await next(player);
    const { rating } = await attempt(device, puzzle, []);
    const unanswered = await next(device);
    server.now += 1000;
    await solve(player, puzzle);
    await device.api('POST /codes/use', { body: await player.api('POST /me/recovery-code', { body: {} }) });
    const attempts = [{ puzzleId: puzzle.id, at: server.now - 1000, solved: false, puzzleRating: puzzle.rating }];
    expect(await download(player)).toEqual({ rating, unansweredId: unanswered.id, attempts });
  });

  it('keep them from the clean-up, and go when they delete themselves', async () => {
    const { database, hooks } = server.services;
    const [player, racer] = [await server.player(), await server.player()];
    for (const each of [player, racer]) await solve(each, await next(each));
    await runRace(server, [racer, await server.player()]);
    await racer.api('DELETE /me');
    const where = { playerId: racer.id };
    expect([await database.puzzleAttempt.count({ where }), await database.puzzler.count({ where })]).toEqual([0, 0]);
    await cleanUp(database, hooks, server.now + 60 * DAY);
    expect((await download(player)).attempts).toHaveLength(1);
  });
});
