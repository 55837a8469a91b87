import { VARIANT_IDS } from '@spinneret/engine';
import { beforeEach, expect, it, vi } from 'vitest';
import { shortDeal, stockDeal, variant } from '../../testing/games.ts';
import { useServer } from '../../testing/server.ts';

const server = useServer();
const readyDeals = () => server.services.readyDeals['ready'];

beforeEach(() => void readyDeals().splice(0));

/** Keeps searches from starting until they are let go, so that the queue behind them cannot move. */
function holdThreads() {
  const pool = server.services.solver['pool'];
  const run = pool.run.bind(pool);
  let letGo: () => void;
  const held = new Promise<void>((resolve) => (letGo = resolve));
  return { letGo, searches: vi.spyOn(pool, 'run').mockImplementation((...given) => held.then(() => run(...given))) };
}

it('answers solver_busy while the queue is full, serves what needs no search, and passes over those who left', async () => {
  const player = await server.player();
  const newGame = (body: object) => server.request(player, 'POST /games', body);
  const { letGo, searches } = holdThreads();
  const leaving = new AbortController();
  const ask = () => server.services.solver.ask('winnableDeal', { variant: 'spider-1' }, leaving.signal);
  const crowd = Promise.allSettled(Array.from({ length: 200 }, ask));

  expect(await newGame({ variant: 'spider-1' })).toMatchObject({
    status: 503,
    body: { error: { code: 'solver_busy' } },
  });
  expect((await newGame({ variant: 'spider-1', winnable: false })).status).toBe(200);
  stockDeal(server);
  expect((await newGame({ variant })).status).toBe(200);

  const begun = searches.mock.calls.length;
  leaving.abort();
  letGo();
  const refusals = (await crowd).flatMap(({ reason }) => reason?.code ?? []);
  expect(refusals).toEqual(Array(200 - begun).fill('solver_busy'));
  expect(searches).toHaveBeenCalledTimes(begun);
  expect((await newGame({ variant: 'spider-1' })).body).toMatchObject({ ranked: true, winnable: true });
});

it('keeps three proven deals of each variant, takes the variants in turn, and replaces a deal that is dealt', async () => {
  // Only the two variants that are quickest to prove are left to the solver.
  const quick = ['spider-1', 'black-widow'];
  for (const other of VARIANT_IDS.filter((id) => !quick.includes(id))) {
    for (let held = 0; held < 3; held++) stockDeal(server, { ...shortDeal(), variant: other });
  }
  const proven = () => readyDeals().filter((deal) => quick.includes(deal.variant));
  await server.services.readyDeals.refill();
  const first = proven();
  expect(first.map((deal) => deal.variant)).toEqual([...quick, ...quick, ...quick]);

  const player = await server.player();
  const { id } = await player.api('POST /games', { body: { variant: 'spider-1' } });
  const ended = await player.api('POST /games/:id/actions', { params: { id }, body: { seq: 1, action: 'resign' } });
  expect(ended).toMatchObject({ seed: first[0].seed, winnable: true });

  await server.services.readyDeals.refill();
  expect(proven()).toEqual([...first.slice(1), expect.objectContaining({ variant: 'spider-1' })]);
  expect(proven().at(-1).seed).not.toBe(first[0].seed);
});
