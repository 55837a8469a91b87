import { expect, test } from 'vitest';
import { summaryOf } from '../../testing/summaries.ts';
import { standingsOf, verdictOn } from './verdict.ts';

const won = (duration, score = 1000) => ({ status: 'won', duration, score });
const resigned = (progress) => ({ status: 'resigned', seq: 9, ...progress });

test.each([
  [won(100_000, 900), won(112_000, 1100), 'You beat Ann by 12 seconds.'],
  [won(200_000), won(100_000), 'Ann beat you by 1:40.'],
  [won(100_900, 1001), won(100_100), 'You beat Ann by 1 point.'],
  [won(100_900), won(100_100), 'A dead heat.'],
  [won(100_000, 1010), { ...won(0), origin: 'import' }, 'You beat Ann by 10 points.'],
  [won(900_000), resigned({ sets: 6, duration: 5 }), 'You beat Ann by 2 sets.'],
  [resigned({ turned: 9 }), resigned({ turned: 12, score: 400 }), 'Ann beat you by 3 turned cards.'],
  [resigned({ seq: 1 }), resigned({ score: 492 }), 'You made no move, and so lost.'],
  [resigned({ score: 492 }), resigned({ seq: 1 }), 'Ann made no move, and so lost.'],
])('%j against %j: %s', (attempt, ghost, verdict) => {
  expect(verdictOn(summaryOf('Bob', attempt), summaryOf('Ann', ghost), 'Bob')).toBe(verdict);
});

test('the verdict is worded for whoever reads it', () => {
  const [quick, slow] = [summaryOf('Bob', won(1000)), summaryOf('Ann', won(2000))];
  expect(verdictOn(quick, slow, 'Ann')).toBe('Bob beat you by 1 second.');
  expect(verdictOn(quick, slow, undefined)).toBe('Bob beat Ann by 1 second.');
  expect(verdictOn(quick, summaryOf('Bob', won(2000)), 'Bob')).toBe('You beat your ghost by 1 second.');
});

test("the viewer's first try is listed once, on every page", () => {
  const placed = (name, place) => ({ ...summaryOf(name, won(5000)), place, firstTry: true });
  const [ghost, bob, cy] = [placed('Ann', 1), placed('Bob', 2), placed('Cy', 60)];
  for (const attempts of [[bob], [bob, cy]]) {
    const rivals = standingsOf({ ghost, attempts, own: [cy], total: 60 }, 'Cy');
    expect(rivals.map(({ place, you }) => [place, you])).toEqual([
      [1, false],
      [2, false],
      [60, true],
    ]);
  }
});
