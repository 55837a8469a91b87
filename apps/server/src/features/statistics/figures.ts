import { VARIANT_IDS, type VariantId } from '@spinneret/engine';
import type { VariantStatistics } from '@spinneret/protocol';
import { type CountedResult, resultsOf } from '../../core/games/history.ts';
import type { Database } from '../../platform/database/database.ts';
import { dateOf } from '../../platform/time.ts';

function summarise(variant: VariantId, games: CountedResult[]): VariantStatistics {
  const figures: VariantStatistics = {
    variant,
    played: games.length,
    won: 0,
    noUndoWins: 0,
    bestScore: null,
    bestTime: null,
    winStreak: { current: 0, best: 0 },
    days: [],
  };
  const { winStreak, days } = figures;
  for (const { won, status, score, duration, noUndoWin, endedAt } of games) {
    const date = dateOf(endedAt.getTime());
    let day = days.at(-1);
    if (day?.date !== date) days.push((day = { date, played: 0, won: 0, bestScore: null }));
    day.played++;
    winStreak.current = won ? winStreak.current + 1 : 0;
    winStreak.best = Math.max(winStreak.best, winStreak.current);
    if (won) for (const tally of [figures, day]) tally.won++;
    // A match can be won without clearing the table, and lost in spite of it.
    if (status !== 'won') continue;
    for (const tally of [figures, day]) tally.bestScore = Math.max(tally.bestScore ?? score, score);
    figures.bestTime = Math.min(figures.bestTime ?? duration, duration);
    if (won && noUndoWin) figures.noUndoWins++;
  }
  return figures;
}

export async function statisticsOf(database: Database, playerId: string): Promise<VariantStatistics[]> {
  const games = await resultsOf(database, playerId);
  return VARIANT_IDS.flatMap((variant) => {
    const own = games.filter((game) => game.variant === variant);
    return own.length > 0 ? summarise(variant, own) : [];
  });
}
