import { expect, it } from 'vitest';
import { WIN, newGame, play, read, runRace, variant } from '../../testing/games.ts';
import { refusedWith, useServer } from '../../testing/server.ts';
import { DAY, HOUR } from '../../platform/time.ts';

const server = useServer();

it('lets a friend play an offered game later, and shows both the comparison', async () => {
  const [sender, friend] = [await server.player(), await server.player()];
  await sender.api('PATCH /me', { body: { private: true } });
  const game = await newGame(server, sender);
  const offer = { body: { gameId: game.id } };
  const accept = () => friend.api('POST /challenges/:id/games', { params: game, body: {} });
  await expect(sender.api('POST /challenges', offer)).rejects.toEqual(refusedWith(403, /not ended/));
  await play(sender, game, ...WIN);
  await expect(friend.api('POST /challenges', offer)).rejects.toEqual(refusedWith(403));
  await expect(accept()).rejects.toEqual(refusedWith(403));
  await sender.api('POST /challenges', offer);

  const attempt = await accept();
  expect(attempt).toMatchObject({ view: game.view, ranked: false, ghostGameId: game.id });
  expect((await accept()).id).toBe(attempt.id);
  expect((await friend.api('GET /games/:id/log', { params: game })).log.entries).toHaveLength(WIN.length);
  await play(friend, attempt, 'resign');
  expect(await sender.api('GET /challenges/:id', { params: game })).toMatchObject({
    ghost: { status: 'won' },
    attempts: [{ id: attempt.id, status: 'resigned' }],
  });
});

it('gives a lone visitor a bot that plays at a human pace, is named so and is on no board', async () => {
  const [visitor, another] = [await server.player(), await server.player()];
  const body = { variant: 'spider-1' } as const;
  const { ghostGameId } = await visitor.api('POST /bot-challenges', { body });
  const { game, log } = await visitor.api('GET /games/:id/log', { params: { id: ghostGameId } });
  expect(game).toMatchObject({ origin: 'bot', ranked: false, player: { name: expect.stringMatching(/bot/) } });
  expect(game.status).not.toBe('playing');
  expect(game.duration / log.entries.length).toBeGreaterThan(1400);
  expect(await server.services.database.standing.count({ where: { playerId: game.player.id } })).toBe(0);
  expect((await another.api('POST /bot-challenges', { body })).ghostGameId).toBe(ghostGameId);
  expect((await visitor.api('POST /bot-challenges', { body })).ghostGameId).not.toBe(ghostGameId);
});

it('names each level of the bot, which the harder it is plays the faster, and has a game to show', async () => {
  const visitor = await server.player();
  const paces = [];
  for (const level of ['easy', 'hard'] as const) {
    const { ghostGameId } = await visitor.api('POST /bot-challenges', { body: { variant: 'spider-1', level } });
    const { player, duration, seq, undos } = await visitor.api('GET /games/:id', { params: { id: ghostGameId } });
    expect(player.nameless).toBe(`${level}Bot`);
    paces.push(duration / (seq - undos));
  }
  expect(paces[0]).toBeGreaterThan(paces[1]);
  const shown = await server.stranger.api('GET /watch/bot');
  expect(shown).toMatchObject({ origin: 'bot', player: { name: 'Hard Spinneret bot' } });
  expect((await server.stranger.api('GET /watch/bot')).id).toBe(shown.id);
});

it('lists live games by watchers, running races and recent wins, but nothing private, idle or unasked', async () => {
  server.now += DAY;
  const [unasked, ...willing] = await Promise.all([1, 2, 3, 4, 5].map(() => server.player()));
  for (const player of willing) await player.api('PATCH /me', { body: { showOnWatch: true } });
  const [idle, shy, quiet, popular] = willing;
  const begin = async (who: typeof idle, ...actions: string[]) => play(who, await newGame(server, who), ...actions);
  await begin(idle, WIN[0]);
  server.now += HOUR;
  await shy.api('PATCH /me', { body: { private: true } });
  await begin(shy, WIN[0]);
  await begin(unasked, ...WIN);
  expect((await read(server.stranger, await begin(unasked, WIN[0]))).view).not.toBeNull();
  const watched = await begin(popular, WIN[0]);
  server.now += 1;
  const [unwatched, won] = [await begin(quiet, WIN[0]), await begin(quiet, ...WIN)];
  const { race } = await runRace(server, [unasked, quiet], { variant });
  await server.follow({}, watched.id);
  expect(await server.stranger.api('GET /watch')).toMatchObject({
    games: [{ id: watched.id }, { id: unwatched.id }],
    races: [{ id: race.id }],
    replays: [{ id: won.id }],
  });
});
