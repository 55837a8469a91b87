import { once } from 'node:events';
import { get } from 'node:http';
import { Readable } from 'node:stream';
import { expect, it, onTestFinished, vi } from 'vitest';
import { DAWDLE, WIN, play, shortDeal, unpack, variant } from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import { SLICE } from './logs.ts';

const server = useServer();
const LONG: string[] = Array(SLICE + 10)
  .fill(DAWDLE)
  .flat();
const bring = (who: Someone, actions: string[]) =>
  who.api('POST /imports', { body: { record: { variant, start: shortDeal().start, actions } } });

function watch(target: object, method: string) {
  const spy = vi.spyOn(target as Record<string, () => unknown>, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

it('replays a log once for all who ask, and then only what is new', async () => {
  const owner = await server.player();
  const game = await unpack(server, await bring(owner, LONG));
  await server.restart();
  // The packer would read the log too, once the game has ended.
  server.services.jobs.stop();
  const { store, direct } = server.services;
  const queries = watch(direct, '$queryRaw');
  const slicesRead = () =>
    queries.mock.calls.filter((call) => /FROM actions/.test(String(call)) && String(call).includes(game.id)).length;
  const { ask } = await server.socket();
  const readLog = () => server.stranger.api('GET /games/:id/log', { params: game });
  const replies = await Promise.all([1, 2, 3].flatMap(() => [ask('follow', game.id, 0), readLog()]));
  for (const { log } of replies) expect(log.entries.map(({ action }) => action)).toEqual(LONG);
  expect(slicesRead()).toBe(3);

  const earlier = await store.row(game.id);
  await play(owner, game, ...WIN);
  const { log } = await readLog();
  expect(slicesRead()).toBe(4);
  expect(log).toEqual((await store.replay(await store.row(game.id))).log);
  expect(log.entries.map(({ action }) => action)).toEqual([...LONG, ...WIN]);
  expect((await store.replay(earlier)).log).toEqual(replies[0].log);
});

it('names an illegal action by its place in the whole record, whichever slice it is in', async () => {
  const refusal = refusedWith(422, new RegExp(`\\b${LONG.length + 1}\\b`));
  await expect(bring(await server.player(), [...LONG, 'deal'])).rejects.toEqual(refusal);
});

it('sends a download as it is made, and stops when the asker leaves', async () => {
  const owner = await server.player();
  for (let games = 0; games < 8; games++) await bring(owner, DAWDLE);
  const { reader } = server.services;
  const open = reader.open.bind(reader);
  let release: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  const opened = watch(reader, 'open').mockImplementation((...given) => held.then(() => open(...given)));
  const destroyed = watch(Readable.prototype, 'destroy');

  const headers = { authorization: `Bearer ${owner.token}` };
  const [response] = await once(get(`${server.url}/api/v1/me/export`, { headers, agent: false }), 'response');
  expect(String(await once(response, 'data'))).toContain(owner.id);
  response.destroy();
  const download = () => (destroyed.mock.contexts as Readable[]).find((stream) => stream.readableObjectMode);
  await vi.waitUntil(download, { timeout: 20_000 });
  release();
  await vi.waitUntil(() => download().closed, { timeout: 20_000 });
  expect(opened).toHaveBeenCalledTimes(1);
});
