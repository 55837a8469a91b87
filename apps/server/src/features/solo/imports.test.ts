import { MAX_ACTIONS } from '@spinneret/protocol';
import { expect, it } from 'vitest';
import { DAWDLE, WIN, play, shortDeal, variant } from '../../testing/games.ts';
import { refusedWith, useServer } from '../../testing/server.ts';

const server = useServer();

it('imports a record that is not wrapped, and tells what is no record what one looks like', async () => {
  const owner = await server.player();
  const send = (body) => owner.api('POST /imports', { body });
  const { start } = shortDeal();
  expect(await send({ variant, start, actions: WIN })).toMatchObject({ status: 'won' });
  await expect(send({ record: { variant, start, moves: WIN } })).rejects.toEqual(refusedWith(400, /under "moves"/));
  for (const body of [{}, { piles: [] }, { record: { piles: [] } }]) {
    await expect(send(body)).rejects.toEqual(refusedWith(400, /^This is not a record or a table/));
  }
});

it('imports a typed table, sent as it is or in JSON, and asks for a game that it cannot tell', async () => {
  const owner = await server.player();
  const table = '1: KH-6H\n2: 5h 4h 3h 2h 1h\nsets: S D C\nstock: 0';
  const send = (query: string, body: string) => server.request(owner, `POST /imports${query}`, body);
  const made = { status: 200, body: { variant: 'wasp', status: 'playing' } };
  expect(await send('?variant=wasp', table)).toMatchObject(made);
  expect(await send('', JSON.stringify({ variant: 'Wasp', record: table }))).toMatchObject(made);
  expect(await owner.api('POST /games', { body: { variant: 'wasp', start: table } })).toMatchObject(made.body);
  expect((await send('', table)).body.error.message).toMatch(/fits several games: .*wasp/);
  const curled = JSON.stringify({ variant, start: shortDeal().start, actions: WIN }).replace(/"(.*?)"/g, '“$1”');
  expect((await send('', curled)).body.status).toBe('won');
});

it('takes back the export of the longest import, even with a line for each action', async () => {
  const owner = await server.player();
  const send = (record) => server.request(owner, 'POST /imports', JSON.stringify({ record }, null, 4));
  const dawdling = (length: number) => Array.from({ length }, (_, index) => DAWDLE[index % 2]);
  const { start } = shortDeal();
  expect((await send({ variant, start, actions: dawdling(MAX_ACTIONS + 2) })).status).toBe(413);

  const { body: game } = await send({ variant, start, actions: dawdling(MAX_ACTIONS + 1) });
  await play(owner, game, 'resign');
  const exported = await owner.api('GET /games/:id/record', { params: game });
  expect(await send(exported)).toMatchObject({ status: 200, body: { seq: MAX_ACTIONS + 2, status: 'resigned' } });
});

it('says in its own words that an address cannot be read', async () => {
  for (const id of ['%zz', 'x'.repeat(500)]) {
    const { body } = await server.request({}, `GET /games/${id}`);
    expect(body.error).toMatchObject({ code: 'invalid_input', key: 'error.badAddress' });
  }
});
