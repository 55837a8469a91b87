import { expect, it } from 'vitest';
import { formatShare } from './shares.ts';

it.each([
  [50, 100, '50.0% (40.4–59.6)'],
  [0, 1000, '0.0% (0.0–0.4)'],
  [1000, 1000, '100.0% (99.6–100.0)'],
])('gives %i of %i its Wilson interval', (count, total, text) => {
  expect(formatShare(count, total)).toBe(text);
});
