import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Limits } from './limits.ts';

beforeEach(
  () => void vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] }),
);
afterEach(() => void vi.useRealTimers());

const settle = () => setImmediate().then(() => setImmediate());
const idlePool = () => ({ totalCount: 10, idleCount: 10, options: { max: 10 } });

it('gives an address four turns at once, for a second at most unless the database is busy, and makes no other address wait', async () => {
  const pool = idlePool();
  const limits = new Limits(true, pool);
  const admitted: (() => void)[] = [];
  for (let request = 0; request < 12; request++) void limits.admit('crowd').then((leave) => admitted.push(leave));
  await limits.admit('other');
  await settle();
  expect(admitted).toHaveLength(4);
  admitted[0]();
  admitted[0]();
  await settle();
  expect(admitted).toHaveLength(5);
  pool.idleCount = 6;
  vi.advanceTimersByTime(5000);
  await settle();
  expect(admitted).toHaveLength(5);
  pool.idleCount = 10;
  vi.advanceTimersByTime(1000);
  await settle();
  expect(admitted).toHaveLength(9);
});

it('refuses an address that has read too much, until its allowance is renewed', async () => {
  const limits = new Limits(true, idlePool());
  limits.sent('greedy', 33 * 1024 * 1024);
  await expect(limits.admit('greedy')).rejects.toMatchObject({ phrase: { key: 'error.tooFast.sent' } });
  await limits.admit('other');
  vi.advanceTimersByTime(10_001);
  await limits.admit('greedy');
});
