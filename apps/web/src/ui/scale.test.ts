import { expect, test } from 'vitest';
import { scale, ticksFor } from './scale.ts';

test.each([
  [0, 100, [0, 50, 100]],
  [0, 8, [0, 2, 4, 6, 8]],
  [1103, 1187, [1100, 1150, 1200]],
  [-30, 45, [-40, -20, 0, 20, 40, 60]],
  [3, 3, [3, 4]],
])('the ticks for %d to %d are round and take both in', (low, high, ticks) => {
  expect(ticksFor(low, high)).toEqual(ticks);
});

test('a scale may run backwards, and puts a lone value in the middle', () => {
  expect(scale(0, 10, 100, 0)(2)).toBe(80);
  expect(scale(5, 5, 0, 100)(5)).toBe(50);
});
