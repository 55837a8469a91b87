/** Milliseconds since 1970. It is passed in, so that midnight and deadlines can be tested. */
export type Clock = () => number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The UTC day of a moment, as YYYY-MM-DD. */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return dateOf(Date.parse(date) + days * DAY);
}

/** The Monday that begins a moment's week, in UTC. */
export function weekOf(time: number): string {
  return dateOf(time - ((new Date(time).getUTCDay() + 6) % 7) * DAY);
}
