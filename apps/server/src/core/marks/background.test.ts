import { VARIANTS, dealFromSeed, formatAction, parseSeed, unwrap } from '@spinneret/engine';
import { luckOf, solve } from '@spinneret/solver';
import { ENOUGH_LUCK } from '@spinneret/solver/foreseen';
import { beforeAll, expect, it } from 'vitest';
import { read, send, stockDeal } from '../../testing/games.ts';
import { hintsThrough, wholeDeal } from '../../testing/lines.ts';
import { type TestPlayer, useServer } from '../../testing/server.ts';

const server = useServer();
beforeAll(() => server.services.jobs.stop());
const variant = 'spider-1';

let seeds = 0;
/** A deal with a line whose luck is as asked. The server is given no line for it, so none is a copy. */
function dealWithLuck(wanted: (luck: number) => boolean) {
  for (const game = VARIANTS[variant]; ;) {
    const seed = `scouted-${seeds++}`;
    const start = dealFromSeed(game, unwrap(parseSeed(seed)));
    const { actions } = solve(game, start, { work: 300_000, shortest: true });
    if (wanted(luckOf({ variant: game, start, actions }))) {
      return { deal: { variant, start, seed, solution: null } as const, line: actions.map(formatAction) };
    }
  }
}

async function playRanked(who: TestPlayer, { deal, line }) {
  stockDeal(server, deal);
  const game = await who.api('POST /games', { body: { variant } });
  await send(server, who, game, line);
  if ((await read(who, game)).status === 'playing') await send(server, who, game, ['resign']);
  return game;
}

async function marksOf(who: TestPlayer, ...games: { id: string }[]) {
  await server.runJobs();
  await server.runJobs();
  return Promise.all(games.map(async (game) => (await read(who, game)).marks));
}

function boardsOf(who: TestPlayer) {
  const params = { variant, measure: 'score' } as const;
  return Promise.all(
    (['people', 'unaided'] as const).map((among) =>
      who.api('GET /leaderboards/:variant/:measure', { params, query: { among } }),
    ),
  );
}

it('marks a line that knew the cards, but not in practice, nor while a moderator has lifted the mark', async () => {
  const [cheat, moderator] = [await server.player(), await server.moderator()];
  const scouted = dealWithLuck((luck) => luck >= ENOUGH_LUCK);
  const game = await playRanked(cheat, scouted);
  const replay = await cheat.api('POST /games', { body: { variant, seed: scouted.deal.seed } });
  await send(server, cheat, replay, scouted.line);
  expect(await marksOf(cheat, game, replay)).toEqual([['foreseen'], []]);
  expect(await boardsOf(cheat)).toMatchObject(Array(2).fill({ own: null, leftOut: { marks: ['foreseen'] } }));

  await moderator.api('POST /moderation/games/:id/clear', { params: { id: game.id }, body: {} });
  expect(await boardsOf(cheat)).toMatchObject(Array(2).fill({ own: { gameId: game.id } }));
  expect(await marksOf(cheat, game)).toEqual([[]]);
  const [{ id }] = (await moderator.api('GET /moderation/actions')).actions;
  await moderator.api('POST /moderation/actions/:id/undo', { params: { id }, body: {} });
  expect(await marksOf(cheat, game)).toEqual([['foreseen']]);
});

it('adds up two games that were each too little, and lifts that if one turns out to be a second try', async () => {
  const [earlier, player] = [await server.player(), await server.player()];
  const [one, other] = [0, 1].map(() => dealWithLuck((luck) => luck > 6.5 && luck < 9));
  await send(server, earlier, await earlier.api('POST /games', { body: { variant, seed: one.deal.seed } }), ['deal']);
  const first = await playRanked(player, one);
  expect(await marksOf(player, first)).toEqual([[]]);
  const second = await playRanked(player, other);
  expect(await marksOf(player, first, second)).toEqual([['foreseen'], ['foreseen']]);

  await player.api('POST /codes/use', { body: await earlier.api('POST /me/transfer-code', { body: {} }) });
  expect(await marksOf(earlier, first, second)).toEqual([[], []]);
});

it('takes a follower of uncounted hints off the unaided boards alone, leaders first, until hints explain it', async () => {
  const follower = await server.player();
  const deal = wholeDeal('assisted-1');
  const hints = hintsThrough(deal, {});
  const game = await playRanked(follower, { deal, line: hints.flat() });
  await server.runJobs();
  const [job] = await server.services.database.job.findMany({ where: { kind: 'compareWithCoach', key: game.id } });
  const [, { own }] = await boardsOf(follower);
  expect(job.dueAt.getTime()).toBe(own ? 1000 * own.rank : server.now);
  expect(await marksOf(follower, game)).toEqual([['assisted']]);
  const [people, unaided] = await boardsOf(follower);
  expect([people.own?.gameId, unaided.own]).toEqual([own?.gameId, null]);

  const count = (key: number) => follower.api('POST /games/:id/hints', { params: game, body: { key: `late-${key}` } });
  await count(0);
  expect(await marksOf(follower, game)).toEqual([['assisted']]);
  for (const key of hints.keys()) await count(key);
  expect(await marksOf(follower, game)).toEqual([[]]);
});
