import type { VariantStatistics } from '@spinneret/protocol';

export type Trend = 'rate' | 'score' | 'wins';

export function winRate(won: number, played: number): string {
  if (played === 0) return '–';
  // Rounding must not show a perfect record, or a blank one, that is not.
  const percent = Math.round((100 * won) / played);
  return `${Math.min(won < played ? 99 : 100, Math.max(won > 0 ? 1 : 0, percent))}%`;
}

/** A point for each day played: the win rate or the wins so far, or that day's best score. */
export function trendOf(days: VariantStatistics['days'], trend: Trend): [time: number, value: number][] {
  let played = 0;
  let won = 0;
  return days
    .toSorted((one, other) => one.date.localeCompare(other.date))
    .flatMap((day): [number, number][] => {
      played += day.played;
      won += day.won;
      const value = { rate: played > 0 ? Math.round((100 * won) / played) : null, score: day.bestScore, wins: won }[
        trend
      ];
      return value === null ? [] : [[Date.parse(day.date), value]];
    });
}
