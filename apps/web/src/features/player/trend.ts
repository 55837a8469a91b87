import type { VariantStatistics } from '@spinneret/protocol';
import { formatPercent } from '../../i18n/index.ts';

export type Trend = 'rate' | 'score' | 'wins';

export function winRate(won: number, played: number): string {
  if (played === 0) return '–';
  // Rounding must not show all won, or none, when that is not so.
  const percent = Math.round((100 * won) / played);
  return formatPercent(Math.min(won < played ? 99 : 100, Math.max(won > 0 ? 1 : 0, percent)) / 100);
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
