import { createSubscriber } from 'svelte/reactivity';
import { localDate } from './dates.ts';

// A timer set for midnight would be late after the phone has slept, so the clock is read each second.
const tick = createSubscriber((update) => {
  const timer = setInterval(update, 1000);
  return () => clearInterval(timer);
});

/** The time. What reads it runs again each second. */
export function now(): Date {
  tick();
  return new Date();
}

/** The player's own date. Read it through `$derived`, which then changes at midnight only. */
export function today(): string {
  return localDate(now());
}
