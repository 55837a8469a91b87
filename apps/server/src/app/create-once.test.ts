import { expect, test, vi } from 'vitest';
import { DAY } from '../platform/time.ts';
import { clubOf } from '../testing/clubs.ts';
import { WIN, newGame, play, stockDeal, variant } from '../testing/games.ts';
import { useServer } from '../testing/server.ts';

const server = useServer();

test('a request that is sent again with its key makes nothing new, and another key or player does', async () => {
  const { club, members } = await clubOf(server, 'Ann');
  const [ann] = members;
  const won = await play(ann, await newGame(server, ann), ...WIN);
  const requests = {
    'POST /clubs': { name: 'Office' },
    'POST /races': { variant },
    'POST /bot-challenges': { variant: 'baby-spiderette', level: 'easy' },
    'POST /games': { variant, winnable: false },
    'POST /imports': { record: await ann.api('GET /games/:id/record', { params: { id: won.id } }) },
    [`POST /games/${won.id}/copies`]: { fromSeq: 1 },
    [`POST /clubs/${club.id}/rounds`]: { variant, closesAt: server.now + DAY },
  };
  const send = async (route: string, key: string, who = ann) => {
    stockDeal(server);
    const { status, body } = await server.request(who, route, requests[route], { 'idempotency-key': key });
    expect(status, route).toBe(200);
    return body.id;
  };
  for (const route of Object.keys(requests)) {
    const [first, atOnce] = await Promise.all([send(route, '1'), send(route, '1')]);
    expect([atOnce, await send(route, '1')]).toEqual([first, first]);
    expect(await send(route, '2')).not.toBe(first);
  }
  expect(await send('POST /races', '1', await server.player())).not.toBe(await send('POST /races', '1'));
});

test('the client repeats a key after a lost reply, and only then', async () => {
  const ann = await server.player();
  const create = () => ann.api('POST /clubs', { body: { name: 'Office' } });
  const { fetch } = globalThis;
  vi.spyOn(globalThis, 'fetch').mockImplementationOnce((...request) => fetch(...request).then(() => Response.error()));
  await expect(create()).rejects.toMatchObject({ code: 'offline' });
  const ids = [(await create()).id, (await create()).id];
  expect((await ann.api('GET /me/clubs')).clubs.map(({ id }) => id).sort()).toEqual(ids.sort());
});
