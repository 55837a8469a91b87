import { expect, test } from 'vitest';
import { WIN, newGame, play, variant } from '../testing/games.ts';
import { useServer } from '../testing/server.ts';
import { searchPlayers, renamePlayer, setHidden } from './moderation.ts';

const server = useServer();

function asHost<Value>(work: (settings: typeof server.database.environment) => Promise<Value>) {
  return work(server.database.environment);
}

async function winners() {
  const params = { variant, measure: 'wins' } as const;
  const { entries } = await server.stranger.api('GET /leaderboards/:variant/:measure', { params, query: {} });
  return entries.map(({ player, wins }) => [player.name, wins]);
}

test('a hidden player leaves the boards and lists, plays on, and comes back with every win', async () => {
  const [ada, rude] = [await server.player('Ada'), await server.player('Rude')];
  for (const player of [ada, rude]) await player.api('PATCH /me', { body: { showOnWatch: true } });
  for (const player of [ada, rude]) await play(player, await newGame(server, player), ...WIN);

  expect(await asHost((settings) => setHidden(settings, rude.id, true))).toMatchObject({ name: 'Rude', hidden: true });
  await play(rude, await newGame(server, rude), ...WIN);
  expect(await winners()).toEqual([['Ada', 1]]);
  expect((await server.stranger.api('GET /watch')).replays.map(({ player }) => player.name)).toEqual(['Ada']);

  await asHost((settings) => setHidden(settings, `https://cards.example.org/player/${rude.id}?tab=games`, false));
  expect(await winners()).toEqual([
    ['Rude', 2],
    ['Ada', 1],
  ]);
});

test('a player is found by part of their name, and renamed by the rules for any name', async () => {
  const { id } = await server.player('100% Vulgar');
  await server.player('100 Kind Vulgarians');
  await asHost(async (settings) => {
    expect(await searchPlayers(settings, '0% vulgar')).toMatchObject([{ id, name: '100% Vulgar', hidden: false }]);
    expect(await renamePlayer(settings, id, '  Polite\u200b  one ')).toMatchObject({ name: 'Polite one' });
    await expect(renamePlayer(settings, id, '\u200b')).rejects.toThrow('A name needs a visible character.');
    await expect(renamePlayer(settings, 'nobody')).rejects.toThrow(/no player with the id nobody/);
    expect((await renamePlayer(settings, id)).name).toMatch(/^[A-Z]\w+ [A-Z]\w+$/);
  });
});
