import { replayRecord, scoreOf, unwrap } from '@spinneret/engine';
import { BOARD_PAGE_SIZE, MAX_ACTIONS, type Measure } from '@spinneret/protocol';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDeal } from '../../core/games/deals.ts';
import { readLog } from '../../core/games/logs.ts';
import { DAWDLE, WIN, dailyGame, newGame, play, shortDeal, storeDaily, variant } from '../../testing/games.ts';
import { type Someone, useServer } from '../../testing/server.ts';
import { DAY, SECOND, dateOf } from '../../platform/time.ts';

const server = useServer();
const MEASURES = ['score', 'time', 'wins', 'no-undo-wins'] as const;

function board(who: Someone, measure: Measure, query = {}) {
  return who.api('GET /leaderboards/:variant/:measure', { params: { variant, measure }, query });
}

/** Every ended, ranked game, from its deal and its log alone. */
async function outcomes() {
  const games = await server.services.database.game.findMany({
    where: { origin: { in: ['new', 'daily'] } },
    include: { deal: { include: { dailies: true } } },
    orderBy: { number: 'asc' },
  });
  const logs = await Promise.all(games.map(({ id }) => readLog(server.services.direct, id, MAX_ACTIONS)));
  return games.flatMap(({ id, playerId, dealId, deal, origin }, index) => {
    const actions = logs[index];
    const game = unwrap(replayRecord({ ...readDeal(deal), actions: actions.map(({ action }) => action) }));
    const again =
      origin === 'daily' &&
      games.slice(0, index).some((other) => other.playerId === playerId && other.dealId === dealId);
    if (game.peeked || again) return [];
    const [began, ended] = [actions[0].at, actions.at(-1).at];
    const hidden = game.table.columns[1].faceDown;
    const facts = {
      won: game.status === 'won',
      undos: game.undos,
      score: scoreOf(game),
      sets: game.table.sets.length,
      hidden,
    };
    return { id, playerId, ended, time: ended - began, date: deal.dailies[0]?.date, ...facts };
  });
}

type Outcome = Awaited<ReturnType<typeof outcomes>>[number];

/** Sorts by a list of keys, and keeps each player's first game. */
function rank(games: Outcome[], keys: (game: Outcome) => number[]) {
  const sorted = games.toSorted(
    (a, b) =>
      keys(a)
        .map((key, index) => key - keys(b)[index])
        .find(Boolean) ??
      (a.ended - b.ended || (a.id < b.id ? -1 : 1)),
  );
  return sorted.filter((game) => game === sorted.find(({ playerId }) => playerId === game.playerId));
}

function expected(wins: Outcome[], measure: Measure) {
  if (measure === 'score') return rank(wins, ({ score, time }) => [-score, time]);
  if (measure === 'time') return rank(wins, ({ score, time }) => [time, -score]);
  const of = (playerId: string) => wins.filter((win) => win.playerId === playerId);
  const latest = wins.filter((win) =>
    of(win.playerId).every((other) => other.ended < win.ended || (other.ended === win.ended && other.id <= win.id)),
  );
  return rank(latest, ({ playerId }) => [-of(playerId).length]);
}

async function expectBoardsToMatchLogs(viewer: Someone, date: string) {
  const games = await outcomes();
  const monday = Date.parse(dateOf(server.now)) - ((new Date(server.now).getUTCDay() + 6) % 7) * DAY;
  const expectBoard = ({ entries, own, total }, wanted: Outcome[]) => {
    expect(entries.map(({ gameId, score, duration }) => [gameId, score, duration])).toEqual(
      wanted.map(({ id, score, time }) => [id, score, time]),
    );
    expect([own?.rank ?? 0, total]).toEqual([
      wanted.findIndex(({ playerId }) => playerId === viewer.id) + 1,
      wanted.length,
    ]);
  };
  for (const noUndo of [false, true]) {
    const counted = (strict: boolean) => games.filter(({ won, undos }) => !strict || (won && undos === 0));
    for (const period of ['week', 'all']) {
      for (const measure of MEASURES) {
        const wins = counted(noUndo || measure === 'no-undo-wins').filter(
          ({ won, ended }) => won && (period === 'all' || ended >= monday),
        );
        expectBoard(await board(viewer, measure, { period, noUndo }), expected(wins, measure));
      }
    }
    const daily = counted(noUndo).filter((game) => game.date === date);
    expectBoard(
      await viewer.api('GET /dailies/:date/:variant/leaderboard', { params: { date, variant }, query: { noUndo } }),
      rank(daily, ({ won, score, time, sets, hidden }) => (won ? [0, -score, time, 0] : [1, -sets, hidden, -score])),
    );
  }
}

it('equals a plain recomputation from the logs, and so does a rebuild', async () => {
  const players = await Promise.all(Array.from({ length: 5 }, () => server.player()));
  const game = fc.record({
    who: fc.constantFrom(...players),
    source: fc.constantFrom('new', 'new', 'daily', 'daily', 'import'),
    opening: fc.constantFrom([], [], DAWDLE, [WIN[3], 'undo'], ['peek']),
    ending: fc.constantFrom(WIN, WIN, WIN, [WIN[0], 'resign'], [WIN[2], 'resign'], ['resign']),
    seconds: fc.constantFrom(0, 10, 20),
  });
  const deal = shortDeal();
  // Short deals look alike, so one that kept its hidden card would be refused as a copy of the daily.
  const faceUp = JSON.parse(JSON.stringify(deal.start).replace('#', ''));
  let date: string;
  await fc.assert(
    fc.asyncProperty(fc.array(game, { minLength: 6, maxLength: 10 }), async (games) => {
      server.now += 3 * DAY;
      await storeDaily(server, (date = dateOf(server.now)));
      for (const { who, source, opening, ending, seconds } of games) {
        const begun = await {
          new: () => newGame(server, who, deal),
          daily: () => dailyGame(who, date),
          import: () => who.api('POST /games', { body: { variant, start: faceUp } }),
        }[source]();
        const [first, ...rest] = [...(opening[0] === 'peek' && !begun.mayPeek ? [] : opening), ...ending];
        await play(who, begun, first);
        server.now += seconds * SECOND;
        await play(who, begun, ...rest);
      }
      await expectBoardsToMatchLogs(games[0].who, date);
    }),
    { seed: 5, numRuns: 6, endOnFailure: true },
  );
  await server.services.database.standing.deleteMany();
  for (const { id } of players) {
    for (const hooks of server.services.hooks) await hooks.relisted?.(server.services.database, id);
  }
  await expectBoardsToMatchLogs(players[0], date);
});

it("is paged, with the asker's own row from far down, and tells its listeners of a new result", async () => {
  server.now += 14 * DAY;
  const deal = shortDeal();
  const players = await Promise.all(Array.from({ length: BOARD_PAGE_SIZE + 2 }, () => server.player()));
  const last = players.pop();
  for (const who of players) await play(who, await newGame(server, who, deal), ...WIN);
  let total: number;
  server
    .connect()
    .listen(`boards:${variant}`, async () => ({ total } = await board(last, 'score', { period: 'week' })));
  await expect.poll(() => total).toBe(51);
  await play(last, await newGame(server, last, deal), ...DAWDLE, ...WIN);
  await expect.poll(() => total).toBe(52);
  const [first, second] = [
    await board(last, 'score', { period: 'week' }),
    await board(last, 'score', { period: 'week', page: 2 }),
  ];
  expect(first.entries).toHaveLength(BOARD_PAGE_SIZE);
  expect(second.entries.map(({ rank }) => rank)).toEqual([51, 52]);
  expect(first.own).toEqual(second.entries[1]);
});
