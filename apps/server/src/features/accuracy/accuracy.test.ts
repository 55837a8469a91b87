import { VARIANTS, dealFromSeed, formatAction, lineOf, parseSeed, unwrap } from '@spinneret/engine';
import { fairReview, planHints } from '@spinneret/solver';
import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { Played } from '../../../../../packages/engine/src/testing/games.ts';
import { Failure } from '../../platform/failure.ts';
import { DAY, MINUTE, dateOf } from '../../platform/time.ts';
import { DAWDLE, WIN, dailyGame, newGame, play, storeDaily } from '../../testing/games.ts';
import { type Someone, type TestPlayer, refusedWith, useServer } from '../../testing/server.ts';
import { LATEST, PATIENCE, REVIEW_VERSION } from './reviewing.ts';

const server = useServer();
// Each test makes the reviews itself, when it wants them.
beforeAll(() => server.services.jobs.stop());
beforeEach(async () => void (await server.services.database.job.deleteMany()));

const ask = (who: Someone, { id }: TestPlayer, query = {}) =>
  who.api('GET /players/:id/accuracy', { params: { id }, query });
const stored = ({ id }: TestPlayer) => server.services.database.review.count({ where: { game: { playerId: id } } });

async function settled(who: Someone, player: TestPlayer) {
  for (;;) {
    const answer = await ask(who, player);
    if (answer.pending === 0) return answer;
    await server.runJobs();
  }
}

const variant = VARIANTS['spider-2'];

/** Two stock deals at once, and then a few hints. */
function hastyGame(seed: string) {
  const start = dealFromSeed(variant, unwrap(parseSeed(seed)));
  let played = Played.from(variant.id, start).play('deal', 'deal');
  for (let hints = 0; hints < 8; hints++)
    played = played.play(...planHints(variant, played.view)[0].actions.map(formatAction));
  return { variant, start, actions: [...lineOf(played.game), { kind: 'resign' } as const] };
}

async function playHastily(who: TestPlayer, seed: string) {
  const game = await who.api('POST /games', { body: { variant: variant.id, seed } });
  return play(who, game, ...hastyGame(seed).actions.map(formatAction));
}

async function winQuickly(who: TestPlayer) {
  return play(who, await newGame(server, who), ...DAWDLE, ...WIN);
}

test("reviews a player's games when asked, as their own page would, and counts the kinds of mistake", async () => {
  const ann = await server.player();
  expect(await ask(ann, ann)).toEqual({ games: [], average: null, mistakes: [], pending: 0 });
  const [expected, kinds] = [[], []];
  for (const seed of ['first', 'second']) {
    server.now += MINUTE;
    const { id } = await playHastily(ann, seed);
    const { accuracy, mistakes } = fairReview(hastyGame(seed));
    expected.push({ gameId: id, variant: variant.id, endedAt: server.now, accuracy });
    kinds.push(mistakes.map(({ kind }) => kind));
  }
  expect(await stored(ann)).toBe(0);
  expect(await ask(server.stranger, ann)).toMatchObject({ games: [], pending: 2 });
  await server.runJobs();
  expect(await ask(server.stranger, ann)).toMatchObject({ games: [expect.anything()], pending: 1 });

  const answer = await settled(server.stranger, ann);
  expect(answer.games).toEqual(expected);
  expect(answer.average).toBe(Math.round((expected[0].accuracy + expected[1].accuracy) / 2));
  expect(answer.mistakes[0]).toEqual({ kind: 'earlyDeal', count: 4 });
  expect(answer.mistakes.flatMap(({ kind, count }) => Array(count).fill(kind)).sort()).toEqual(kinds.flat().sort());
  expect((await ask(ann, ann, { variant: 'spider-4' })).games).toEqual([]);
  expect((await ann.api('GET /me/export')).reviews).toEqual(
    expected.map(({ gameId, accuracy }, index) => ({ gameId, accuracy, mistakes: kinds[index] })),
  );
});

test('reviews on an older scale are made again unasked, and no chart shows one meanwhile', async () => {
  const [ann, bob] = [await server.player(), await server.player()];
  const { review } = server.services.database;
  const games = [await playHastily(ann, 'old'), await playHastily(bob, 'old')];
  const outdated = { accuracy: 101, mistakes: 'order', version: REVIEW_VERSION - 1 };
  await review.createMany({ data: games.map(({ id }) => ({ gameId: id, ...outdated })) });
  expect(await ask(ann, ann)).toEqual({ games: [], average: null, mistakes: [], pending: 1 });

  for (let rounds = 0; rounds < 3; rounds++) await server.runJobs();
  const { accuracy } = fairReview(hastyGame('old'));
  for (const who of [bob, ann]) expect(await ask(who, who)).toMatchObject({ games: [{ accuracy }], pending: 0 });
  expect(await server.services.database.job.count({ where: { kind: { startsWith: 'review' } } })).toBe(0);
});

test('a review goes with its game to a merged player, is withheld in private, and is deleted with the player', async () => {
  const [ann, phone] = [await server.player(), await server.player()];
  const { id } = await playHastily(phone, 'joined');
  await settled(phone, phone);
  const { code } = await ann.api('POST /me/transfer-code', { body: {} });
  await phone.api('POST /codes/use', { body: { code } });
  await ann.api('PATCH /me', { body: { private: true } });
  expect(await ask(ann, ann)).toMatchObject({ games: [{ gameId: id }], pending: 0 });
  await winQuickly(ann);
  expect(await ask(server.stranger, ann)).toEqual({ games: [], average: null, mistakes: [], pending: 0 });

  expect((await ask(ann, ann)).pending).toBe(1);
  await ann.api('DELETE /me');
  await server.runJobs();
  expect(await server.services.database.review.count({ where: { gameId: id } })).toBe(0);
  await expect(ask(server.stranger, ann)).rejects.toEqual(refusedWith(404));
});

test('a daily is not reviewed until its day has closed', async () => {
  const ann = await server.player();
  await storeDaily(server, dateOf(server.now));
  await play(ann, await dailyGame(ann, dateOf(server.now)), ...DAWDLE, ...WIN);
  expect([(await ask(ann, ann)).pending, await stored(ann)]).toEqual([0, 0]);
  server.now += 2 * DAY;
  expect((await ask(ann, ann)).pending).toBe(1);
  // It has too few decisions for a figure.
  expect([(await settled(ann, ann)).games, await stored(ann)]).toEqual([[], 1]);
});

test('games in play, restarts and imports are not reviewed, and of the rest only the latest', async () => {
  const ann = await server.player();
  const { id } = await play(ann, await newGame(server, ann), ...DAWDLE, ...DAWDLE, ...DAWDLE);
  expect((await ask(ann, ann)).pending).toBe(0);
  const again = await play(
    ann,
    await ann.api('POST /games/:id/restart', { params: { id }, body: {} }),
    ...DAWDLE,
    ...WIN,
  );
  await ann.api('POST /imports', {
    body: { record: await ann.api('GET /games/:id/record', { params: { id: again.id } }) },
  });
  expect((await ask(ann, ann)).pending).toBe(1);
  for (let games = 0; games < LATEST; games++) await winQuickly(ann);
  expect((await ask(ann, ann)).pending).toBe(LATEST);
  await ann.api('DELETE /me');
});

test('no work is done for a page that has been left', async () => {
  const ann = await server.player();
  for (let games = 0; games < 3; games++) await winQuickly(ann);
  const reviews = vi.spyOn(server.services.solver, 'prepare');
  await ask(ann, ann);
  await Promise.all([server.runJobs(), server.runJobs()]);
  expect((await ask(ann, ann)).pending).toBe(1);
  server.now += PATIENCE;
  await server.runJobs();
  expect(reviews).toHaveBeenCalledTimes(2);
  await settled(ann, ann);
  expect(reviews).toHaveBeenCalledTimes(3);
  reviews.mockRestore();
});

test('a game that a stopped node had taken is taken again, and one that the solver fails on is not', async () => {
  const ann = await server.player();
  await winQuickly(ann);
  await ask(ann, ann);
  const reviews = vi
    .spyOn(server.services.solver, 'prepare')
    .mockRejectedValueOnce(new Failure('unavailable', 'error.stopping'));
  await server.runJobs();
  await server.runJobs();
  expect(reviews).toHaveBeenCalledTimes(1);

  server.now += MINUTE / 2;
  await ask(ann, ann);
  server.now += MINUTE / 2;
  expect((await ask(ann, ann)).pending).toBe(1);
  reviews.mockRejectedValueOnce(new RangeError('A fault'));
  await server.runJobs();
  expect((await ask(ann, ann)).pending).toBe(0);
  reviews.mockRestore();
});
