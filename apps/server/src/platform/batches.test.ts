import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Batches, batched } from './batches.ts';

it('answers each asker in their own place, in batches no larger than allowed', async () => {
  const sizes: number[] = [];
  const doubleAll = (items: number[]) => {
    sizes.push(items.length);
    return Promise.resolve(items.map((item) => 2 * item));
  };
  const batches = new Batches(doubleAll, { most: 3 });
  const answers = await Promise.all([1, 2, 3, 4, 5, 6, 7].map((item) => batches.ask(item)));
  expect(answers).toEqual([2, 4, 6, 8, 10, 12, 14]);
  expect(sizes).toEqual([3, 3, 1]);
});

it.each([undefined, 5])('gives nobody an answer begun before they asked, gathering for %s ms', async (gatherFor) => {
  let stored = 'old';
  let finish: () => void;
  const slow = new Promise<void>((resolve) => (finish = resolve));
  const readAll = async (items: null[]) => {
    const value = stored;
    await slow;
    return items.map(() => value);
  };
  const batches = new Batches(readAll, { gatherFor });
  const first = batches.ask(null);
  await setImmediate();
  stored = 'new';
  const later = batches.ask(null);
  finish();
  expect([await first, await later]).toEqual(['old', 'new']);
});

it('fails the whole of a failed batch, and goes on with the next', async () => {
  const echoAll = (items: string[]) =>
    items.includes('bad') ? Promise.reject(new Error('away')) : Promise.resolve(items);
  const batches = new Batches(echoAll, { most: 2 });
  const outcomes = await Promise.allSettled(['bad', 'beside it', 'later'].map((item) => batches.ask(item)));
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
});

it('never reads for one source from another, as a transaction sees what others do not', async () => {
  const read = batched((source: { name: string }, items: number[]) =>
    Promise.resolve(items.map((item) => `${source.name} ${item}`)),
  );
  const [pool, transaction] = [{ name: 'pool' }, { name: 'transaction' }];
  const answers = await Promise.all([read(pool, 1), read(transaction, 2), read(pool, 3)]);
  expect(answers).toEqual(['pool 1', 'transaction 2', 'pool 3']);
});
