import { expect, test } from 'vitest';
import { trendOf, winRate } from './trend.ts';

const DAYS = [
  { date: '2027-03-01', played: 1, won: 0, bestScore: null },
  { date: '2027-03-02', played: 3, won: 2, bestScore: 1100 },
  { date: '2027-03-09', played: 1, won: 1, bestScore: 1050 },
];

test.each([
  ['rate', [0, 50, 60]],
  ['wins', [0, 2, 3]],
  ['score', [1100, 1050]],
] as const)('the trend of %s', (trend, values) => {
  expect(trendOf(DAYS, trend).map(([, value]) => value)).toEqual(values);
});

test('a win rate is 0% or 100% only when that is exact', () => {
  const rates = [winRate(0, 0), winRate(0, 9), winRate(1, 999), winRate(2, 3), winRate(998, 999), winRate(9, 9)];
  expect(rates).toEqual(['–', '0%', '1%', '67%', '99%', '100%']);
});
