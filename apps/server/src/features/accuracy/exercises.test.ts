import { VARIANTS, dealFromSeed, formatAction, parseAction, parseSeed, unwrap } from '@spinneret/engine';
import { fairReview } from '@spinneret/solver';
import { beforeAll, expect, test } from 'vitest';
import { Played } from '../../../../../packages/engine/src/testing/games.ts';
import { DAY, dateOf } from '../../platform/time.ts';
import { DAWDLE, WIN, dailyGame, newGame, play, storeDaily } from '../../testing/games.ts';
import { type Someone, type TestPlayer, useServer } from '../../testing/server.ts';
import { RETURNS_AFTER, saveExercises } from './exercises.ts';

const server = useServer();
beforeAll(() => server.services.jobs.stop());

const next = (who: Someone) => who.api('GET /me/exercises/next');
const answer = (who: Someone, { gameId, seq }, solved: boolean) =>
  who.api('POST /me/exercises/attempts', { body: { gameId, seq, solved } });

async function reviewed(who: TestPlayer) {
  while ((await next(who)).pending > 0) await server.runJobs();
}

/** A reviewed game with these mistakes, each as its kind and its cost. */
async function gameWith(who: TestPlayer, ...mistakes: [string, number][]) {
  const { id: gameId, view } = await play(who, await newGame(server, who), ...DAWDLE, ...WIN);
  await reviewed(who);
  const { database } = server.services;
  const found = mistakes.map(([kind, cost], seq) => ({ seq, kind, cost, view, chance: 1, better: WIN, played: WIN }));
  await saveExercises(database, gameId, found, server.now);
  const data = { accuracy: 50, mistakes: found.map(({ kind }) => kind).join(' ') };
  await database.review.update({ where: { gameId }, data });
  return { gameId, found };
}

test("sets the review's mistakes, each with no more than its player saw", async () => {
  const ann = await server.player();
  const [variant, line] = [VARIANTS['spider-2'], ['peek', 'deal', 'undo', 'deal', 'deal', 'deal', 'deal', 'resign']];
  const start = dealFromSeed(variant, unwrap(parseSeed('first')));
  const { id } = await play(
    ann,
    await ann.api('POST /games', { body: { variant: variant.id, seed: 'first' } }),
    ...line,
  );
  expect(await next(ann)).toEqual({ exercise: null, returning: 0, pending: 1 });
  await reviewed(ann);

  const { mistakes } = fairReview({ variant, start, actions: line.map((text) => unwrap(parseAction(text))) });
  const expected = mistakes
    .filter(({ played }) => played.length > 0)
    .map(({ action, kind, chance, cost, better, played }) => ({
      ...{ gameId: id, variant: variant.id, seq: action, kind, failures: 0, dueAt: server.now },
      ...{ chance: expect.closeTo(chance), cost: expect.closeTo(cost) },
      view: Played.from(variant.id, start).play(...line.slice(0, action)).view,
      better: better.map(formatAction),
      played: played.map(formatAction),
    }));
  expect(expected).not.toEqual([]);
  expect((await ann.api('GET /me/export')).exercises).toEqual(expected.sort((one, other) => one.seq - other.seq));
  expect(expected).toContainEqual({ ...(await next(ann)).exercise, dueAt: server.now });
  for (const other of [server.stranger, await server.player()]) {
    expect(await next(other)).toEqual({ exercise: null, returning: 0, pending: 0 });
  }
});

test('a deal that is still secret gives none', async () => {
  const ann = await server.player();
  await storeDaily(server, dateOf(server.now));
  await play(ann, await dailyGame(ann, dateOf(server.now)), ...DAWDLE, ...WIN);
  expect(await next(ann)).toEqual({ exercise: null, returning: 0, pending: 0 });
  server.now += 2 * DAY;
  expect((await next(ann)).pending).toBe(1);
});

test('the commonest kind comes first, and a failed one comes back first, after some days', async () => {
  const [ann, bob] = [await server.player(), await server.player()];
  await gameWith(ann, ['order', 0.5], ['suit', 0.1], ['suit', 0.2]);
  const { exercise: first } = await next(ann);
  expect(first).toMatchObject({ kind: 'suit', cost: 0.2 });
  await answer(bob, first, true);
  expect((await next(ann)).exercise).toEqual(first);

  for (const solved of [false, false, true]) await answer(ann, first, solved);
  const { exercise: second, returning } = await next(ann);
  expect([second.cost, returning]).toEqual([0.1, 1]);
  for (const solved of [true, false]) await answer(ann, second, solved);
  server.now += RETURNS_AFTER - 1;
  expect((await next(ann)).exercise.kind).toBe('order');

  await gameWith(ann, ['order', 0.6], ['order', 0.7]);
  server.now += 1;
  expect(await next(ann)).toMatchObject({ exercise: { ...first, failures: 1 }, returning: 0 });
  await answer(ann, first, true);
  expect((await next(ann)).exercise).toMatchObject({ kind: 'order', cost: 0.7 });
});

test('a later review sets no solved one again, and drops what it no longer calls a mistake', async () => {
  const ann = await server.player();
  const { gameId, found } = await gameWith(ann, ['suit', 0.2], ['suit', 0.1]);
  await answer(ann, { gameId, seq: 0 }, true);
  await saveExercises(server.services.database, gameId, found.slice(0, 1), server.now);
  expect((await next(ann)).exercise).toBeNull();
});

test('they follow a merged player, and go with a deleted one', async () => {
  const [ann, phone] = [await server.player(), await server.player()];
  const { gameId } = await gameWith(phone, ['suit', 0.2], ['suit', 0.1]);
  await answer(phone, { gameId, seq: 0 }, false);
  const { code } = await ann.api('POST /me/transfer-code', { body: {} });
  await phone.api('POST /codes/use', { body: { code } });
  expect(await next(ann)).toMatchObject({ exercise: { gameId, seq: 1 }, returning: 1 });
  await ann.api('DELETE /me');
  expect(await server.services.database.exercise.count({ where: { gameId } })).toBe(0);
});
