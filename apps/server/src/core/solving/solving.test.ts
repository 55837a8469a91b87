import { setImmediate } from 'node:timers/promises';
import { VARIANT_IDS } from '@spinneret/engine';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { DAWDLE, shortDeal, stockDeal, variant } from '../../testing/games.ts';
import { useServer } from '../../testing/server.ts';
import { ReadyDeals } from './ready-deals.ts';
import { MAX_SEARCHES_BY_ADDRESS } from './solver.ts';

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
  const ask = (address: string) =>
    server.services.solver.ask('winnableDeal', { variant: 'spider-1' }, { address, signal: () => leaving.signal });
  const asked = [];
  for (let home = 0; home < 200; home++) {
    asked.push(ask(`home ${home}`).catch(({ code }) => ({ code })));
    await setImmediate();
  }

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
  const refusals = (await Promise.all(asked)).flatMap(({ code }) => code ?? []);
  expect(refusals).toEqual(Array(200 - begun).fill('solver_busy'));
  expect(searches).toHaveBeenCalledTimes(begun);
  expect((await newGame({ variant: 'spider-1' })).body).toMatchObject({ ranked: true, winnable: true });
});

const { start } = shortDeal();

/** Each length is another question. */
function askVerdict(address: string, length: number, signal = new AbortController().signal) {
  const record = { variant, start, actions: Array(length).fill(DAWDLE).flat() };
  return server.services.solver.verdict({ record, solution: null }, { address, signal: () => signal });
}

it('refuses only the address that has filled its queue of verdicts, and lets another go ahead of that queue', async () => {
  const { letGo, searches } = holdThreads();
  const leaving = new AbortController();
  const lengths = Array.from({ length: MAX_SEARCHES_BY_ADDRESS }, (_, index) => index + 10);
  const flood = Promise.allSettled(lengths.map((length) => askVerdict('greedy', length, leaving.signal)));
  await expect(askVerdict('greedy', 1)).rejects.toMatchObject({ code: 'solver_busy' });
  const other = askVerdict('other', 1);
  letGo();
  expect(await other).toEqual({ verdict: 'winnable', undos: 0 });
  leaving.abort();
  await flood;
  const order = searches.mock.calls.map(([{ task }]) => task.record.actions.length);
  expect(order.slice(0, 4)).toContain(DAWDLE.length);
});

it('searches once for equal questions, even if the first to ask has left', async () => {
  const { letGo, searches } = holdThreads();
  const left = expect(askVerdict('gone', 2, AbortSignal.abort())).rejects.toMatchObject({ code: 'solver_busy' });
  const answers = Promise.all(Array.from({ length: 140 }, (_, index) => askVerdict(`home ${index % 7}`, 2)));
  letGo();
  await left;
  expect([...(await answers), await askVerdict('late', 2)]).toEqual(Array(141).fill({ verdict: 'winnable', undos: 0 }));
  expect(searches).toHaveBeenCalledTimes(1);
});

it('proves a deal of every variant before a second of any, and more of one that is asked for', async () => {
  const { solver } = server.services;
  const stock = new ReadyDeals(solver);
  const asked: string[] = [];
  const prepare = vi.spyOn(solver, 'prepare').mockImplementation(async (_, { variant }) => {
    asked.push(variant);
    return { variant, seed: String(asked.length) };
  });
  onTestFinished(() => prepare.mockRestore());
  await stock.refill();
  expect(asked).toEqual([...VARIANT_IDS, ...VARIANT_IDS]);

  const taken = [await stock.take('tarantula'), await stock.take('wasp'), await stock.take('wasp')];
  expect(new Set(taken.map(({ seed }) => seed)).size).toBe(3);
  await stock.refill();
  const added = asked.slice(2 * VARIANT_IDS.length);
  expect(added).toEqual(['wasp', 'wasp', 'tarantula', 'wasp', 'tarantula', 'wasp']);
});

it('deals a ready deal once, and replaces it with a proven one', async () => {
  // Only the variant that is quickest to prove is left to the solver.
  for (const other of VARIANT_IDS.filter((id) => id !== 'spider-1')) {
    for (let held = 0; held < 12; held++) readyDeals().push({ variant: other });
  }
  const proven = () => readyDeals().filter((deal) => deal.variant === 'spider-1');
  await server.services.readyDeals.refill();
  const [first, ...rest] = proven();

  const player = await server.player();
  const { id } = await player.api('POST /games', { body: { variant: 'spider-1' } });
  const ended = await player.api('POST /games/:id/actions', { params: { id }, body: { seq: 1, action: 'resign' } });
  expect(ended).toMatchObject({ seed: first.seed, winnable: true });

  await server.services.readyDeals.refill();
  const added = expect.objectContaining({ solution: expect.any(String) });
  expect(proven()).toEqual([...rest, added, added]);
  expect(proven()).not.toContainEqual(first);
});
