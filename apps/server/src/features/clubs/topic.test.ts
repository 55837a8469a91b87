import { expect, test } from 'vitest';
import { clubOf } from '../../testing/clubs.ts';
import { useServer } from '../../testing/server.ts';

const server = useServer();

test.each(['announced', 'lost'])('only members hear of a club, also when a removal is %s', async (news) => {
  const { club, params, members } = await clubOf(server, 'Ann', 'Bob');
  const [ann, bob] = members;
  const topic = `club:${club.id}` as const;
  const sockets = await Promise.all([ann, bob, await server.player(), {}].map((who) => server.socket(who)));
  const answers = await Promise.all(sockets.map(({ ask }) => ask('subscribe', topic)));
  expect(answers.map(({ error }) => error?.code)).toEqual([undefined, undefined, 'forbidden', 'forbidden']);

  const { database, topics } = server.services;
  const heard = async () => (
    await Promise.all(sockets.map(({ flush }) => flush())),
    sockets.map(({ events }) => events.splice(0).length > 0)
  );
  if (news === 'announced')
    await ann.api('DELETE /clubs/:id/members/:playerId', { params: { ...params, playerId: bob.id } });
  else await database.member.deleteMany({ where: { playerId: bob.id } }).then(() => topics.recheck());
  await expect.poll(() => sockets[1].events).toContainEqual(['changed', topic]);
  await heard();
  await ann.api('PATCH /clubs/:id', { params, body: { name: 'Without Bob' } });
  await expect.poll(() => sockets[0].events).toContainEqual(['changed', topic]);
  expect(await heard()).toEqual([true, false, false, false]);
});
