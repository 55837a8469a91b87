import { type Trophy, trophyDays } from '@spinneret/protocol';

const monthOf = (date: string): string => date.slice(0, 7);

/** The latest month first. A day counts whenever it was won, so a missed one can be made up. */
export function trophiesOf(games: readonly { date: string; status: string; hints: number | null }[]): Trophy[] {
  const wins = games.filter(({ status }) => status === 'won');
  const unhinted = new Set(wins.filter(({ hints }) => !hints).map(({ date }) => date));
  const dates = [...new Set(wins.map(({ date }) => date))];
  return [...new Set(dates.map(monthOf))].reverse().flatMap((month) => {
    const won = dates.filter((date) => monthOf(date) === month);
    const earned = trophyDays(month).findLast(({ days }) => won.length >= days);
    const hintedDays = won.filter((date) => !unhinted.has(date)).length;
    return earned ? { month, metal: earned.metal, days: won.length, hintedDays } : [];
  });
}
