import { afterEach, expect, test, vi } from 'vitest';
import { localDate } from '../../ui/dates.ts';
import { type Month, markOfDay, promptFor } from './streak.ts';

const NOW = new Date('2027-03-28T09:00Z');

/** Someone who came late on the 23rd by UTC, and won the 25th and the 26th. */
const MONTH: Month = {
  firstDate: '2026-01-01',
  days: [
    { date: '2027-03-25', mark: 'won', hinted: false },
    { date: '2027-03-26', mark: 'won', hinted: false },
  ],
  streak: { current: 2, best: 2 },
  streakDay: { date: '2027-03-27', closesAt: Date.parse('2027-03-28T12:00Z') },
  mayMissADay: false,
  forgivenDates: [],
  openDates: ['2027-03-27', '2027-03-28'],
  firstVisitAt: Date.parse('2027-03-23T23:00Z'),
};

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Pacific/Kiritimati', 'unplayed unplayed missed won won open unplayed', 'One ranked try'],
  ['UTC', 'unplayed missed missed won won open unplayed', 'One ranked try'],
  ['Etc/GMT+12', 'unplayed missed missed won won unplayed unplayed', 'Keep your 2-day streak'],
])('in %s the 22nd to the 28th are: %s', (zone, marks, prompt) => {
  vi.stubEnv('TZ', zone);
  const today = localDate(NOW);
  expect([22, 23, 24, 25, 26, 27, 28].map((day) => markOfDay(MONTH, `2027-03-${day}`, today)).join(' ')).toBe(marks);
  expect(promptFor(MONTH, today)).toBe(prompt);
});

test('a win with hints and a forgiven day are marked as such, even if that day was tried', () => {
  const days: Month['days'] = [
    { date: '2027-03-24', mark: 'won-no-undo', hinted: true },
    { date: '2027-03-25', mark: 'tried', hinted: false },
  ];
  const month = { ...MONTH, days, forgivenDates: ['2027-03-25'] };
  expect(days.map(({ date }) => markOfDay(month, date, '2027-03-28'))).toEqual(['hinted', 'forgiven']);
});

test('a visitor who has never played has missed nothing', () => {
  expect(markOfDay({ ...MONTH, firstVisitAt: null }, '2027-03-24', '2027-03-28')).toBe('unplayed');
});

test('a day that is won shows the streak, and a lapsed streak is started again', () => {
  expect(promptFor(MONTH, '2027-03-26')).toBe('2-day streak');
  const lapsed = { ...MONTH, streak: { current: 0, best: 2 }, streakDay: null };
  expect(promptFor(lapsed, '2027-03-28')).toBe('Win one to start a new streak');
});
