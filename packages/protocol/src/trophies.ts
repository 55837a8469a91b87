export const METALS = ['bronze', 'silver', 'gold'] as const;

/** How many days of a month, given as YYYY-MM, must be won for each trophy. Gold takes them all. */
export function trophyDays(month: string): { metal: (typeof METALS)[number]; days: number }[] {
  const length = new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0)).getUTCDate();
  return [
    { metal: 'bronze', days: 10 },
    { metal: 'silver', days: 20 },
    { metal: 'gold', days: length },
  ];
}
