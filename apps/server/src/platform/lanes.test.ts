import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Lanes } from './lanes.ts';

it('gives all who ask during a read the one next read, and never the one that has begun', async () => {
  let [stored, reads] = ['old', 0];
  let finish: () => void;
  const slow = new Promise<void>((resolve) => (finish = resolve));
  const lanes = new Lanes(1);
  const ask = () =>
    lanes.share('race', async () => {
      const value = stored;
      reads++;
      await slow;
      return value;
    });
  const first = ask();
  await setImmediate();
  stored = 'new';
  const later = Array.from({ length: 50 }, () => ask());
  finish();
  expect([await first, new Set(await Promise.all(later)), reads]).toEqual(['old', new Set(['new']), 2]);
});

it('reads again after a failure', async () => {
  const outcomes = [() => Promise.reject(new Error('away')), () => Promise.resolve('back')];
  const lanes = new Lanes(1);
  const ask = () => lanes.share('race', () => outcomes.shift()());
  await expect(ask()).rejects.toThrow('away');
  expect(await ask()).toBe('back');
});
