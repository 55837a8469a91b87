import { expect, it } from 'vitest';
import { addDays } from '../../platform/time.ts';
import { closesAt } from './days.ts';
import { streakOf } from './streak.ts';

const day = (index: number) => addDays('2030-03-01', index);
/** One character for each day from the 1st of March: `w` if it was won. */
const wonOn = (days: string) => Array.from(days).flatMap((mark, index) => (mark === 'w' ? day(index) : []));

it.each([
  ['wwwwww.w', { current: 1, best: 6 }, false, []],
  ['wwwwwww', { current: 7, best: 7 }, true, []],
  ['wwwwwww.', { current: 7, best: 7 }, false, [7]],
  ['wwwwwww.w', { current: 8, best: 8 }, false, [7]],
  ['wwwwwww..', { current: 0, best: 7 }, false, []],
  ['wwwwwww..w', { current: 1, best: 7 }, false, []],
  ['wwwwwww.w.w', { current: 1, best: 8 }, false, [7]],
  ['wwwwwww.wwwwwww.w', { current: 15, best: 15 }, false, [7, 15]],
  ['wwwwwwwwwwwwww..w', { current: 1, best: 14 }, false, []],
])('once the days %s have closed, the streak is %j', (days, streak, mayMissADay, forgiven) => {
  expect(streakOf(wonOn(days), closesAt(day(days.length - 1)))).toMatchObject({
    streak,
    mayMissADay,
    forgiven: forgiven.map(day),
  });
});

it('gives the forgiven day back if the day is won after all, while it is open', () => {
  const now = closesAt(day(7)) - 1;
  expect(streakOf(wonOn('wwwwwww.w'), now)).toMatchObject({ streak: { current: 8 }, forgiven: [] });
  expect(streakOf(wonOn('wwwwwwwww'), now)).toMatchObject({ streak: { current: 9 }, mayMissADay: true });
});
