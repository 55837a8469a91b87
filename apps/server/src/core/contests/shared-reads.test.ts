import { expect, it } from 'vitest';
import { SharedReads } from './shared-reads.ts';

it('gives all who ask during a read the one next read, and never the one that has begun', async () => {
  let [stored, reads] = ['old', 0];
  let finish: () => void;
  const slow = new Promise<void>((resolve) => (finish = resolve));
  const shared = new SharedReads(async () => {
    const value = stored;
    reads++;
    await slow;
    return value;
  });
  const first = shared.ask('race');
  await expect.poll(() => reads).toBe(1);
  stored = 'new';
  const later = Array.from({ length: 50 }, () => shared.ask('race'));
  finish();
  expect([await first, new Set(await Promise.all(later)), reads]).toEqual(['old', new Set(['new']), 2]);
});

it('reads again after a failure', async () => {
  const outcomes = [() => Promise.reject(new Error('away')), () => Promise.resolve('back')];
  const shared = new SharedReads(() => outcomes.shift()());
  await expect(shared.ask('race')).rejects.toThrow('away');
  expect(await shared.ask('race')).toBe('back');
});
