import { randomUUID } from 'node:crypto';
import { DIFFICULTIES, type Difficulty, VARIANTS, type VariantId, outlineOf } from '@spinneret/engine';
import { gradedNumbers } from '@spinneret/solver/graded/deals';
import { expect, it } from 'vitest';
import { play, read } from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';

const server = useServer();

function deal(who: Someone, variant: VariantId, difficulty: Difficulty) {
  return who.api('POST /games', { body: { variant, difficulty } });
}

it.each(DIFFICULTIES)('deals %s, winnable and unranked, and keeps the grade over a restart', async (difficulty) => {
  const player = await server.player();
  const game = await deal(player, 'spider-4', difficulty);
  expect(game).toMatchObject({ difficulty, winnable: true, ranked: false, origin: 'new', seed: null });
  const params = { id: game.id };
  expect(await player.api('POST /games/:id/restart', { params, body: {} })).toMatchObject({
    difficulty,
    view: game.view,
  });
  const friend = await server.player();
  expect(await friend.api('POST /challenges/:id/games', { params, body: {} })).toMatchObject({ difficulty });
});

it('gives any other deal no grade', async () => {
  const player = await server.player();
  const body = { variant: 'spider-1', winnable: false, difficulty: null } as const;
  expect(await player.api('POST /games', { body })).toMatchObject({ difficulty: null, ranked: true });
});

it('counts a win in the record and on no board, and its solution does win', async () => {
  const [player, variant] = [await server.player(), 'spiderette' as const];
  const game = await deal(player, variant, 'hard');
  const copy = await player.api('POST /games/:id/restart', { params: { id: game.id }, body: {} });
  const { solution } = await player.api('GET /games/:id/solution', { params: { id: game.id } });
  expect(await play(player, copy, ...solution.actions)).toMatchObject({ status: 'won' });

  const fresh = await deal(player, variant, 'easy');
  const stored = await server.services.database.deal.findFirstOrThrow({ where: { games: { some: { id: fresh.id } } } });
  expect(await play(player, fresh, ...stored.solution.split(' '))).toMatchObject({ status: 'won', ranked: false });
  await server.runJobs();
  // It took no time, which a challenge on it must know. Repeating the proof is not held against it.
  expect((await read(player, fresh)).marks).toEqual(['fast']);
  const { variants } = await player.api('GET /players/:id', { params: { id: player.id } });
  expect(variants).toMatchObject([{ variant, played: 2, won: 2 }]);
  expect(await server.services.database.standing.count({ where: { playerId: player.id } })).toBe(0);
});

it('deals all of a grade before any comes again, even when asked all at once', async () => {
  const player = await server.player();
  const listed = gradedNumbers(VARIANTS.tarantula, 'medium');
  const games = await Promise.all(listed.map(() => deal(player, 'tarantula', 'medium')));
  expect(new Set(games.map(({ view }) => outlineOf(view))).size).toBe(listed.length);
  expect((await deal(player, 'tarantula', 'medium')).view).not.toEqual(games[0].view);
});

it('deals once for a request that is sent twice', async () => {
  const player = await server.player();
  const body = { variant: 'spider-2', difficulty: 'easy' };
  const ask = () => server.request(player, 'POST /games', body, { 'idempotency-key': 'twice' });
  expect((await ask()).body).toEqual((await ask()).body);
});

it('adds the proof to a graded deal that was first stored without one', async () => {
  const player = await server.player();
  const { id } = await deal(player, 'wasp', 'easy');
  const { dealId } = await server.services.database.game.delete({ where: { id } });
  await server.services.database.deal.update({ where: { id: dealId }, data: { solution: null } });
  expect(await deal(player, 'wasp', 'easy')).toMatchObject({ winnable: true });
});

it('keeps the grade of a game that was played offline', async () => {
  const player = await server.player();
  const { id } = await play(player, await deal(player, 'spider-2', 'hard'), 'deal', 'resign');
  const record = await player.api('GET /games/:id/record', { params: { id } });
  const body = { record, beganAt: server.now, times: [0, 0], difficulty: 'hard' as const };
  const sent = await player.api('PUT /offline-games/:key', { params: { key: randomUUID() }, body });
  expect(await read(player, sent)).toMatchObject({ difficulty: 'hard', origin: 'offline', ranked: false });
});

it('refuses a grade that it cannot give', async () => {
  const player = await server.player();
  await expect(deal(player, 'simple-simon', 'easy')).rejects.toEqual(refusedWith(400, /Simple Simon hides no cards/));
  await expect(deal(player, 'spider-1', 'gentle' as Difficulty)).rejects.toEqual(refusedWith(400, /difficulty/));
  const body = { variant: 'spider-1', difficulty: 'easy', seed: 'x' } as const;
  await expect(player.api('POST /games', { body })).rejects.toEqual(refusedWith(400, /with a seed/));
});
