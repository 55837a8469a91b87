import { expect, test } from 'vitest';
import { formatFigure, misses, percentile } from './figures.ts';

test('a percentile is a value that was measured, in numeric order', () => {
  const values = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([0, 0.5, 0.99, 1].map((share) => percentile(values, share))).toEqual([1, 100, 198, 200]);
});

test('a target is missed by a larger value, and by no value at all', () => {
  const missed = (value) => misses({ measure: 'delay', unit: 'ms', value, atMost: 100 });
  expect([100, 100.01, percentile([], 0.99)].map(missed)).toEqual([false, true, true]);
});

test('a row names its target only if it has one', () => {
  expect(formatFigure({ measure: 'delay', unit: 'ms', value: 123.4, atMost: 100 })).toBe(
    '| delay | 123 ms | at most 100: MISSED |',
  );
  expect(formatFigure({ measure: 'moves', unit: '', value: 60_000 })).toBe('| moves | 60,000 |  |');
});
