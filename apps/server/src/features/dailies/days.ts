import { DAY, HOUR, dateOf } from '../../platform/time.ts';

const EARLIEST_ZONE = 14 * HOUR;
const LATEST_ZONE = 12 * HOUR;

/** When a date begins anywhere on Earth. */
export function opensAt(date: string): number {
  return Date.parse(date) - EARLIEST_ZONE;
}

/** When it has ended everywhere. */
export function closesAt(date: string): number {
  return Date.parse(date) + DAY + LATEST_ZONE;
}

/** The two or three dates that are open at a moment, the earliest first. */
export function openDates(time: number): string[] {
  return [...new Set([time - LATEST_ZONE, time, time + EARLIEST_ZONE].map(dateOf))];
}
