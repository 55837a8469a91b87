// Each change is made in the database alone, as it looks to a node when another's news of it is lost.
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { WIN, newGame, play, runRace } from '../../testing/games.ts';
import { type RawSocket, useServer } from '../../testing/server.ts';
import { cutRevokedSockets } from './sockets.ts';

const server = useServer();

it('cuts the sockets of a token that was revoked or moved with no word to this node, and no others', async () => {
  const [ada, bob] = [await server.player(), await server.player()];
  const [revoked, moved] = [
    await ada.api('POST /me/tokens', { body: {} }),
    await ada.api('POST /me/tokens', { body: {} }),
  ];
  const doomed = await Promise.all([revoked, revoked, moved].map((who) => server.socket(who)));
  const spared = await Promise.all([ada, bob, {}].map((who) => server.socket(who)));
  const cuts = Promise.all(doomed.map(({ socket }) => once(socket, 'disconnect')));

  await server.services.database.token.delete({ where: { id: revoked.id } });
  await server.services.database.token.update({ where: { id: moved.id }, data: { playerId: bob.id } });
  await cutRevokedSockets(server.services);

  expect((await cuts).map(([reason]) => reason)).toEqual(Array(3).fill('io server disconnect'));
  expect(await Promise.all(spared.map(({ flush }) => flush()))).toEqual([{}, {}, {}]);
});

async function following(game: { id: string }, ...people: { token?: string }[]) {
  const sockets = await Promise.all(people.map((who) => server.socket(who)));
  for (const { ask } of sockets) await ask('follow', game.id, 0);
  return sockets;
}

async function heardBy(sockets: RawSocket[]) {
  await Promise.all(sockets.map(({ flush }) => flush()));
  return sockets.map(({ events }) => events.map(([name]) => name).filter((name) => name !== 'watchers'));
}

it('takes a game from all but its owner once they play in private', async () => {
  const [owner, other] = [await server.player(), await server.player()];
  const game = await newGame(server, owner);
  const sockets = await following(game, owner, other, {});
  await server.services.followers.recheck();
  expect(await heardBy(sockets)).toEqual([[], [], []]);
  await server.services.database.player.update({ where: { id: owner.id }, data: { private: true } });
  await server.services.followers.recheck();
  await play(owner, game, WIN[0]);
  expect(await heardBy(sockets)).toEqual([['entry'], ['stale'], ['stale']]);
});

it('takes a race’s table from spectators once they are limited, and leaves each rival what they had', async () => {
  const racers = [await server.player(), await server.player(), await server.player()];
  const { race, games } = await runRace(server, racers);
  await play(racers[2], games[2], 'resign');
  const sockets = await following(games[0], racers[1], racers[2], {});
  await server.services.database.contest.update({ where: { id: race.id }, data: { spectators: 'progress' } });
  await server.services.followers.recheck();
  await play(racers[0], games[0], WIN[0]);
  expect(await heardBy(sockets)).toEqual([['progress'], ['entry'], ['stale']]);
});

it('tells the watchers of a game that has gone', async () => {
  const game = await newGame(server, await server.player());
  const sockets = await following(game, {});
  await server.services.database.game.delete({ where: { id: game.id } });
  await server.services.followers.recheck();
  expect(await heardBy(sockets)).toEqual([['stale']]);
});
