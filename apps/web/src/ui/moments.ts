import { formatDate } from '../i18n/index.ts';

/** "25 Dec 2026, 07:14", by the player's own clock. */
export function formatMoment(time: number): string {
  return formatDate(time, { dateStyle: 'medium', timeStyle: 'short' });
}
