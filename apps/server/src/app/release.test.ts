// Holds today's server to what the first release stored and answered. See ../testing/release/README.md.
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { WIN, play, variant } from '../testing/games.ts';
import { cast, recorded, serveRelease } from '../testing/release/fixtures.ts';
import { breakingChanges } from '../testing/release/openapi.ts';

const { players, games, races, codes, tokens } = cast;

/** Answers that the release gave and should not have. Add one only with a test of the right answer elsewhere. */
const CORRECTED = [
  // A private player's solo games, and the score of a live one, are not for strangers.
  { who: 'stranger', path: `/players/${players.private.id}/games` },
  { who: 'stranger', path: `/games/${games.private}` },
  { who: 'stranger', path: `/games/${games.private}/log` },
];

/** A list with a row for each variant may gain rows. */
function withReleasedVariants(text: string, released: string[]) {
  const known = (row) => !row?.variant || released.includes(row.variant);
  return JSON.parse(text, (_key, value) => (Array.isArray(value) ? value.filter(known) : value));
}

/** The release padded a player's statistics with the games that they had never played. */
function unpadded(body) {
  return body.variants ? { ...body, variants: body.variants.filter(({ played }) => played > 0) } : body;
}

async function ownServer() {
  const { server, close } = await serveRelease();
  onTestFinished(close);
  return server;
}

describe('restored through every migration', () => {
  let release: Awaited<ReturnType<typeof serveRelease>>;
  beforeAll(async () => void (release = await serveRelease()));
  afterAll(() => release.close());

  it("the release's backup has every row", () => {
    expect(release.rows).toEqual(cast.rows);
  });

  async function expectReleasedAnswers() {
    const { parameters } = recorded('openapi').paths['/api/v1/leaderboards/{variant}/{measure}'].get;
    const variants = parameters.find(({ name }) => name === 'variant').schema.enum;
    for (const { who, path, status, body } of recorded('answers')) {
      if (CORRECTED.some((each) => each.who === who && each.path === path)) continue;
      const reply = await release.server.request(players[who] ?? {}, `GET ${path}`);
      const answer = { status: reply.status, body: withReleasedVariants(reply.text, variants) };
      expect.soft(answer, `GET ${path}, asked by ${who}`).toMatchObject({ status, body: unpadded(body) });
    }
  }

  it('it reads the same through the routes, while its logs are packed and afterwards', async () => {
    const { stranger, services } = release.server;
    expect(await stranger.api('GET /watch'), 'Nobody has chosen yet').toMatchObject({ games: [], replays: [] });
    await services.database.player.updateMany({ data: { showOnWatch: true } });
    await expectReleasedAnswers();
    await release.server.restart();
    await release.server.runJobs();
    expect(
      await release.server.services.database.action.count({ where: { game: { status: { not: 'playing' } } } }),
    ).toBe(0);
    await expectReleasedAnswers();
  });

  it('its tokens work, also in its cookie, and a revoked one does not', async () => {
    const me = async (headers) => (await release.server.request({}, 'GET /me', undefined, headers)).body.me?.id;
    for (const token of [players.ada.token, tokens.second]) {
      expect(await me({ authorization: `Bearer ${token}` })).toBe(players.ada.id);
      expect(await me({ cookie: `spinneret=${token}` })).toBe(players.ada.id);
    }
    expect(await me({ cookie: `spinneret=${tokens.revoked}` })).toBeUndefined();
  });

  it('no route, parameter or field has gone, and none has become required', async () => {
    const { body } = await release.server.request({}, 'GET /openapi.json');
    expect(breakingChanges(recorded('openapi'), body)).toEqual([]);
  });
});

it('the comparison of OpenAPI documents notices what would break a program', () => {
  const later = recorded('openapi');
  const schemaOf = (part) => part.content['application/json'].schema;
  const { requestBody, responses } = later.paths['/api/v1/players'].post;
  schemaOf(requestBody).properties.age = { type: 'integer' };
  schemaOf(requestBody).required = ['name', 'age'];
  delete schemaOf(responses[200]).properties.token;
  schemaOf(responses[200]).properties.name = { type: ['string', 'null'] };
  delete later.paths['/api/v1/watch'];
  expect(breakingChanges(recorded('openapi'), later)).toEqual([
    'post /api/v1/players body.name has become required',
    'post /api/v1/players 200.name may now be null',
    'post /api/v1/players 200.token has gone',
    'get /api/v1/watch has gone',
    'post /api/v1/players body.age is new and required',
  ]);
});

it("the release's codes work, and its games and races go on", async () => {
  const server = await ownServer();
  const use = async (code: string) =>
    server.withToken((await server.stranger.api('POST /codes/use', { body: { code } })).token);
  const [ada, bob] = [await use(codes.recovery), await use(codes.transfer)];
  for (const [who, id] of [
    [ada, games.unfinished],
    [bob, games.daily],
    [bob, games.racing],
  ]) {
    expect(await play(who, { id }, ...WIN.slice(1))).toMatchObject({ status: 'won' });
  }
  const daily = await bob.api('GET /dailies/:date/:variant/leaderboard', { params: { date: '2030-03-08', variant } });
  expect(daily.own).toMatchObject({ gameId: games.daily });
  expect(await bob.api('GET /races/:id', { params: { id: races.running } })).toMatchObject({
    status: 'finished',
    players: [{ place: 1 }, { place: 2 }],
  });
  const lobby = await bob.api('POST /races/:id/players', { params: { id: races.waiting }, body: {} });
  expect(lobby.players.map(({ player }) => player.id)).toEqual([players.cy.id, players.bob.id]);

  const { id } = await ada.api('POST /games', { body: { variant, seed: 'the first since the upgrade' } });
  await play(ada, { id }, 'deal');
  expect((await ada.api('GET /players/:id/games', { params: players.ada })).games[0].id).toBe(id);
});
