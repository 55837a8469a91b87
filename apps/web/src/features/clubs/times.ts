import { formatDate } from '../../i18n/index.ts';

/** A Monday, from which weekdays take their names. */
const MONDAY = Date.UTC(2024, 0, 1);
const HOUR = 3_600_000;

/** From 1 for Monday. */
export function weekdayName(weekday: number): string {
  return formatDate(MONDAY + (weekday - 1) * 24 * HOUR, { weekday: 'long', timeZone: 'UTC' });
}

/** "America/New York". In a name such as `Etc/GMT+5`, the sign is the reverse of the usual one. */
export function zoneName(zone: string): string {
  return zone
    .replace(/^(Etc\/)?(GMT|UTC)([+-]?0)?$/, 'UTC')
    .replace(/^Etc\/GMT\+/, 'UTC−')
    .replace(/^Etc\/GMT-/, 'UTC+')
    .replace(/^(?=[+-])/, 'UTC')
    .replaceAll('_', ' ');
}

/** When to ask again about rounds: just after the first of them has closed, and at least hourly. */
export function untilFirstCloses(rounds: readonly { open: boolean; closesAt: number; now: number }[]): number {
  return Math.min(HOUR, ...rounds.filter(({ open }) => open).map(({ closesAt, now }) => closesAt - now + 1000));
}
