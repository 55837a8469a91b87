/** "25 Dec 2026, 07:14", by the player's own clock. */
export function formatMoment(time: number): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
