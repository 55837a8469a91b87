import { once } from 'node:events';
import { expect, it } from 'vitest';
import { useServer } from '../../testing/server.ts';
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

  // As another node would, if its order were lost on the way.
  await server.services.database.token.delete({ where: { id: revoked.id } });
  await server.services.database.token.update({ where: { id: moved.id }, data: { playerId: bob.id } });
  await cutRevokedSockets(server.services);

  expect((await cuts).map(([reason]) => reason)).toEqual(Array(3).fill('io server disconnect'));
  expect(await Promise.all(spared.map(({ flush }) => flush()))).toEqual([{}, {}, {}]);
});
