import { formatDate } from '../i18n/index.ts';

/** "25 Dec 2026, 07:14", by the player's own clock. */
export function formatMoment(time: number): string {
  return formatDate(time, { dateStyle: 'medium', timeStyle: 'short' });
}

/** "18:00", or "6:00 PM". */
export function hourName(hour: number): string {
  return formatDate(Date.UTC(2024, 0, 1, hour), { hour: 'numeric', minute: '2-digit', timeZone: 'UTC' });
}
