import { BOARD_PAGE_SIZE } from '@spinneret/protocol';
import { randomNumbers } from '@spinneret/solver/bench';
import { beforeAll, expect, it } from 'vitest';
import { WIN, newGame, play } from '../../testing/games.ts';
import { useServer } from '../../testing/server.ts';
import { surveyBoards } from './milestones.ts';

const server = useServer();
const PLAYERS = Array.from({ length: 150 }, (_, index) => `p${index}`);
const SPACING = 7;

beforeAll(async () => {
  server.services.jobs.stop();
  const owner = await server.player();
  const { id } = await play(owner, await newGame(server, owner), ...WIN);
  await server.services.direct.$executeRaw`
    WITH made AS (
      INSERT INTO players (id, name, created_at) SELECT id, id, now() FROM unnest(${PLAYERS}::text[]) AS id RETURNING id
    ), played AS (
      INSERT INTO games SELECT copy.* FROM made, games,
        json_populate_record(games, json_build_object('id', made.id, 'player_id', made.id)) AS copy
      WHERE games.id = ${id}
    )
    INSERT INTO results SELECT copy.* FROM made, results, json_populate_record(results, json_build_object('game_id', id)) AS copy
    WHERE results.game_id = ${id}`;
});

/** Many rows tie in all but their game, as on a board of wins. */
function put(board: string, playerIds: string[], first: number, queries = server.services.direct) {
  return queries.$executeRaw`
    INSERT INTO standings (board, player_id, first, second, third, achieved_at, game_id)
    SELECT ${board}, id, ${first}, -length(id), 0, 'epoch', id FROM unnest(${playerIds}::text[]) AS id
    ON CONFLICT (player_id, board) DO UPDATE SET first = excluded.first`;
}

const milestonesOn = (board: string) => server.services.database.milestone.count({ where: { board } });
const changesOn = (board: string) => server.services.database.standingChange.count({ where: { board } });

async function expectExact(board: string, viewers: string[]) {
  const { database, standings } = server.services;
  const orderBy = ['first', 'second', 'gameId'].map((column) => ({ [column]: 'asc' }));
  const ids = (await database.standing.findMany({ where: { board }, orderBy })).map(({ playerId }) => playerId);
  for (const [index, viewerId] of viewers.entries()) {
    const page = 1 + (index % (1 + Math.ceil(PLAYERS.length / BOARD_PAGE_SIZE)));
    const { entries, total, own } = await standings.read({ name: board }, viewerId, { page, among: 'everyone' });
    expect({ ids: entries.map(({ player }) => player.id), total, rank: own?.rank ?? 0 }).toEqual({
      ids: ids.slice((page - 1) * BOARD_PAGE_SIZE, page * BOARD_PAGE_SIZE),
      total: ids.length,
      rank: ids.indexOf(viewerId) + 1,
    });
  }
}

it('keeps ranks, pages and totals exact through any changes, surveyed or not', async () => {
  const { database, direct } = server.services;
  const random = randomNumbers(1);
  const some = (share: number) => PLAYERS.filter(() => random() < share);
  await put('any', some(0.8), -1);
  await expectExact('any', some(0.05));
  await surveyBoards(direct, SPACING);
  expect(await milestonesOn('any')).toBeGreaterThan(10);
  const surveyed = [];
  for (let round = 0; round < 12; round++) {
    await put('any', some(0.3), -Math.floor(3 * random()));
    await database.standing.deleteMany({ where: { board: 'any', playerId: { in: some(0.15) } } });
    await surveyBoards(direct, SPACING);
    surveyed.push((await changesOn('any')) === 0);
    await expectExact('any', [null, ...some(0.06)]);
  }
  expect(new Set(surveyed)).toEqual(new Set([true, false]));
});

it('counts every player once when rows go with their game, or stand on a milestone', async () => {
  const { database, direct } = server.services;
  const players = PLAYERS.slice(0, 30);
  await put('few', players, 0);
  await surveyBoards(direct, SPACING);
  const [first, second] = await database.milestone.findMany({ where: { board: 'few' }, orderBy: { ahead: 'asc' } });
  await put('few', [first.gameId], 1);
  await put('few', [first.gameId], 0);
  await database.$executeRaw`UPDATE standings SET game_id = ${PLAYERS.at(-1)} WHERE board = 'few' AND player_id = ${second.gameId}`;
  await database.game.delete({ where: { id: PLAYERS.pop() } });
  await expectExact('few', players);
});

it('surveys a board that has gone quiet, once the others have changed a great deal', async () => {
  const { direct } = server.services;
  await put('quiet', PLAYERS.slice(0, 30), 0);
  await surveyBoards(direct, SPACING);
  await put('quiet', PLAYERS.slice(0, 1), -1);
  await surveyBoards(direct, SPACING);
  expect(await changesOn('quiet')).toBe(2);
  await direct.$queryRaw`SELECT setval('standing_changes_id_seq', last_value + 50000) FROM standing_changes_id_seq`;
  await put('other', PLAYERS.slice(0, 1), 0);
  await surveyBoards(direct, SPACING);
  expect([await changesOn('quiet'), await milestonesOn('quiet')]).toEqual([0, 4]);
});

it('stays exact when nodes survey while games end, and leaves nothing behind for a short board', async () => {
  const { direct } = server.services;
  const survey = () => surveyBoards(direct, SPACING);
  await Promise.all(
    PLAYERS.slice(0, 60).flatMap((id, index) => [
      direct.transaction([], (transaction) => put('busy', [id], -(index % 4), transaction)),
      ...(index % 5 === 0 ? [survey()] : []),
    ]),
  );
  await expectExact(
    'busy',
    PLAYERS.slice(0, 60).filter((_, index) => index % 3 === 0),
  );

  await put('short', PLAYERS.slice(0, SPACING), 0);
  await survey();
  expect([await milestonesOn('short'), await changesOn('short')]).toEqual([0, 0]);
});
