// Holds today's server to what the first release stored and answered. See ../testing/releases/README.md.
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { WIN, play, variant } from '../testing/games.ts';
import { castOf } from '../testing/releases/files.ts';
import { expectAnswersOf, serveRelease } from '../testing/releases/fixtures.ts';

const cast = castOf('first');
const { players, games, races, codes, tokens } = cast;

/** Answers that the release gave and should not have. Add one only with a test of the right answer elsewhere. */
const CORRECTED = [
  // A private player's solo games, and the score of a live one, are not for strangers.
  { who: 'stranger', path: `/players/${players.private.id}/games` },
  { who: 'stranger', path: `/games/${games.private}` },
  { who: 'stranger', path: `/games/${games.private}/log` },
];

async function ownServer() {
  const { server, close } = await serveRelease('first');
  onTestFinished(close);
  return server;
}

describe('restored through every migration', () => {
  let release: Awaited<ReturnType<typeof serveRelease>>;
  beforeAll(async () => void (release = await serveRelease('first')));
  afterAll(() => release.close());

  it("the release's backup has every row", () => {
    expect(release.rows).toEqual(cast.rows);
  });

  it('it reads the same through the routes, while its logs are packed and afterwards', async () => {
    const { stranger, services } = release.server;
    expect(await stranger.api('GET /watch'), 'Nobody has chosen yet').toMatchObject({ games: [], replays: [] });
    await services.database.player.updateMany({ data: { showOnWatch: true } });
    await expectAnswersOf('first', release.server, CORRECTED);
    await release.server.restart();
    await release.server.runJobs();
    expect(
      await release.server.services.database.action.count({ where: { game: { status: { not: 'playing' } } } }),
    ).toBe(0);
    await expectAnswersOf('first', release.server, CORRECTED);
  });

  it('its tokens work, also in its cookie, and a revoked one does not', async () => {
    const me = async (headers) => (await release.server.request({}, 'GET /me', undefined, headers)).body.me?.id;
    for (const token of [players.ada.token, tokens.second]) {
      expect(await me({ authorization: `Bearer ${token}` })).toBe(players.ada.id);
      expect(await me({ cookie: `spinneret=${token}` })).toBe(players.ada.id);
    }
    expect(await me({ cookie: `spinneret=${tokens.revoked}` })).toBeUndefined();
  });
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
