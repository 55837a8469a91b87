import { expect, test } from 'vitest';
import { readingOf, withActions, withReading } from './readings.ts';

const logAt = (...seconds: number[]) => seconds.map((each) => ({ action: 'deal', at: each * 1000, shown: [] }));
const reading = { gameId: 'one', elapsed: 14_000, seq: 2, elapsedAtAction: 10_000 };

test('a game begun elsewhere takes its time from the log, without the long breaks', () => {
  expect(withActions(readingOf(null, 'one', 4), logAt(5, 15, 9000, 9003), 4, false).elapsed).toBe(73_000);
});

test.each([true, false])('actions made on a second device are added once (running: %s)', (running) => {
  const entries = logAt(0, 30, 50, 90);
  const caughtUp = withActions(reading, entries, 4, running);
  expect(caughtUp.elapsed).toBe(70_000);
  expect(withActions(caughtUp, entries, 4, running).elapsed).toBe(70_000);
});

test('actions made offline keep the time that they took, whenever they are saved', () => {
  const made = withActions(reading, logAt(0, 30), 4, true);
  expect(withActions(made, logAt(0, 30, 600, 600), 4, false).elapsed).toBe(14_000);
});

test('a second game leaves the first its clock', () => {
  const stored = withReading(withReading(null, reading), readingOf(null, 'two', 0));
  expect(readingOf(stored, 'one', 2)).toEqual(reading);
});

test("the first release's reading still opens", () => {
  const kept = readingOf({ gameId: 'one', elapsed: 8000 }, 'one', 3);
  expect(withActions(kept, logAt(0, 30, 50), 3, false).elapsed).toBe(8000);
});
