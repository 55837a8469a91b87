import { expect, it, vi } from 'vitest';
import { DAWDLE, newGame, play, storedActions } from '../../testing/games.ts';
import { useServer } from '../../testing/server.ts';
import { Committer } from './committer.ts';
import { findGamesInFull } from './queries.ts';
import { headOf } from './rows.ts';

const server = useServer();

it("reads a game's row as Prisma would, with every column", async () => {
  const { database, store } = server.services;
  const owner = await server.player();
  const game = await newGame(server, owner);
  const byPrisma = async () => (await findGamesInFull(database, { id: game.id }, 1))[0];
  expect(await store.row(game.id)).toEqual(await byPrisma());
  await play(owner, game, ...DAWDLE, 'resign');
  expect(await store.row(game.id)).toEqual(await byPrisma());
});

it('commits writes that come together in one statement, and those that come later in the next', async () => {
  const { store } = server.services;
  const owner = await server.player();
  const games = [await newGame(server, owner), await newGame(server, owner), await newGame(server, owner)];
  const [first, stale, late] = games.map(({ id }) => ({
    id,
    action: DAWDLE[0],
    time: server.now,
    keepsRank: true,
    head: { ...headOf(store.cached(id).game), seq: 1 },
  }));
  const onCommit = vi.fn();
  const committer = new Committer(server.services.direct, onCommit);
  stale.head.seq = 2;
  expect(await Promise.all([committer.commit(first), committer.commit(stale)])).toEqual([true, false]);
  expect(await committer.commit(late)).toBe(true);
  expect(onCommit.mock.calls.map(([stored]) => stored)).toEqual([1, 1]);
  expect(await Promise.all(games.map((game) => storedActions(server, game)))).toEqual([[DAWDLE[0]], [], [DAWDLE[0]]]);
});
