// Holds today's server to what the second release stored and answered. See ../testing/releases/README.md.
import { VARIANT_IDS } from '@spinneret/engine';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { DAY } from '../platform/time.ts';
import { join, namesOnBoard, playRound } from '../testing/clubs.ts';
import { play } from '../testing/games.ts';
import { castOf, recorded } from '../testing/releases/files.ts';
import { expectAnswersOf, serveRelease } from '../testing/releases/fixtures.ts';
import { breakingChanges } from '../testing/releases/openapi.ts';

const { rows, players, codes, clubs, openRound } = castOf('second');

/** Each has its upgrade step in the changelog. */
const ANNOUNCED = [/\.kind has gone$/, /query\.allVariants has gone$/];
/** Accuracies have a new scale, so this answer has a test of its own. */
const RESCALED = { who: 'ada', path: `/players/${players.ada.id}/accuracy?variant=spider-1` };

let release: Awaited<ReturnType<typeof serveRelease>>;
beforeAll(async () => void (release = await serveRelease('second')));
afterAll(() => release.close());

it('restores every row, and reads the same through the routes, before and after its jobs have run', async () => {
  expect(release.rows).toMatchObject(rows);
  await expectAnswersOf('second', release.server, [RESCALED]);
  await release.server.runJobs();
  await expectAnswersOf('second', release.server, [RESCALED]);
});

it('makes its reviews again, and then charts the same games', async () => {
  const ask = async () => (await release.server.request(players.ada, `GET ${RESCALED.path}`)).body;
  const idsIn = ({ games }) => games.map(({ gameId }) => gameId);
  const { body: before } = recorded('second', 'answers').find(({ path }) => path === RESCALED.path);
  while ((await ask()).pending > 0) await release.server.runJobs();
  expect(idsIn(await ask())).toEqual(idsIn(before));
  const made = { gameId: { in: idsIn(before) }, version: 1 };
  expect(await release.server.services.database.review.count({ where: made })).toBe(0);
});

it('has lost no route, parameter or field unannounced, and none has become required', async () => {
  const { body } = await release.server.request({}, 'GET /openapi.json');
  const changes = breakingChanges(recorded('second', 'openapi'), body);
  expect(changes.filter((change) => !ANNOUNCED.some((announced) => announced.test(change)))).toEqual([]);
});

it('the comparison of OpenAPI documents notices what would break a program', () => {
  const later = recorded('second', 'openapi');
  const schemaOf = (part) => part.content['application/json'].schema;
  const { requestBody, responses } = later.paths['/api/v1/players'].post;
  schemaOf(requestBody).properties.age = { type: 'integer' };
  schemaOf(requestBody).required = ['name', 'age'];
  delete schemaOf(responses[200]).properties.token;
  schemaOf(responses[200]).properties.name = { type: ['string', 'null'] };
  delete later.paths['/api/v1/watch'];
  expect(breakingChanges(recorded('second', 'openapi'), later)).toEqual([
    'post /api/v1/players body.name has become required',
    'post /api/v1/players 200.name may now be null',
    'post /api/v1/players 200.token has gone',
    'get /api/v1/watch has gone',
    'post /api/v1/players body.age is new and required',
  ]);
});

it('goes on with its codes, its unfinished games of every variant, its open round and its season', async () => {
  const { server } = release;
  const ada = server.withToken(
    (await server.stranger.api('POST /codes/use', { body: { code: codes.recovery } })).token,
  );
  expect((await ada.api('GET /me')).me.id).toBe(players.ada.id);
  const bob = server.withToken(players.bob.token);
  const { games } = await bob.api('GET /players/:id/games', { params: players.bob, query: { status: 'playing' } });
  expect(games.map(({ variant }) => variant).sort()).toEqual([...VARIANT_IDS].sort());
  for (const game of games)
    expect(await play(bob, game, 'resign')).toMatchObject({ seq: game.seq + 1, score: game.score });

  const [club, round] = [{ id: clubs.cousins }, { id: openRound }];
  const newcomer = await server.player('Newcomer');
  await join(newcomer, { ...club, code: codes.club });
  await playRound(newcomer, round, 'deal', 'resign');
  server.now += 3 * DAY;
  await server.runJobs();
  expect((await namesOnBoard(ada, round)).sort()).toEqual(['Bob', 'Grace', 'Newcomer']);
  const { present, ended } = await ada.api('GET /clubs/:id/seasons', { params: club });
  expect([present.number, present.rounds, present.table.length, ended.length]).toEqual([2, [3], 3, 1]);
});
