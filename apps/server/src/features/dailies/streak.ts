import type { Streak } from '@spinneret/protocol';
import { addDays } from '../../platform/time.ts';
import { closesAt } from './days.ts';

/** Each time that a run has grown by this many days, it may miss one. Forgiven days do not add up. */
const WEEK = 7;

/** Days in a row, each won while it was open. */
interface Run {
  length: number;
  /** The day whose win would make it longer. */
  next: string;
  mayMissADay: boolean;
  forgiven: string[];
}

interface StreakState {
  streak: Streak;
  next: string | undefined;
  mayMissADay: boolean;
  /** The missed days that ended no streak, now or earlier. */
  forgiven: string[];
}

function forgive(run: Run): Run {
  return { ...run, next: addDays(run.next, 1), mayMissADay: false, forgiven: [...run.forgiven, run.next] };
}

/** Whether its next day has closed, and the day after can still be won. */
function isBeingForgiven({ mayMissADay, next }: Run, now: number): boolean {
  return mayMissADay && now >= closesAt(next) && now < closesAt(addDays(next, 1));
}

function runsOf(dates: readonly string[]): Run[] {
  const runs: Run[] = [];
  for (const date of dates) {
    let before = runs.pop();
    if (before?.mayMissADay && addDays(before.next, 1) === date) before = forgive(before);
    if (before && before.next < date) runs.push(before);
    const run = before?.next === date ? before : { length: 0, mayMissADay: false, forgiven: [] };
    const length = run.length + 1;
    runs.push({ ...run, length, next: addDays(date, 1), mayMissADay: run.mayMissADay || length % WEEK === 0 });
  }
  return runs;
}

/**
 * From the days won in time, each once and in order. A run lives while its next day can be won. Days overlap, so two may
 * live at once; the longer is the streak.
 */
export function streakOf(dates: readonly string[], now: number): StreakState {
  const runs = runsOf(dates)
    .map((run) => (isBeingForgiven(run, now) ? forgive(run) : run))
    .sort((one, other) => other.length - one.length);
  const living = runs.find(({ next }) => now < closesAt(next));
  return {
    streak: { current: living?.length ?? 0, best: runs[0]?.length ?? 0 },
    next: living?.next,
    mayMissADay: living?.mayMissADay ?? false,
    // A day that is still open can yet be won, which gives the forgiven day back.
    forgiven: runs.flatMap(({ forgiven }) => forgiven).filter((date) => now >= closesAt(date)),
  };
}
