import { VARIANT_IDS, type VariantId } from '@spinneret/engine';
import { type VariantStatistics, originsWhere } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import type { Result } from '../../platform/database/generated/client.ts';
import { dateOf } from '../../platform/time.ts';

const COUNTED = originsWhere(({ playedHere }) => playedHere);

type Decided = Omit<Result, 'gameId'> & { variant: string };

function summarise(variant: VariantId, games: Decided[]): VariantStatistics {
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
  for (const { status, score, duration, noUndoWin, endedAt } of games) {
    const date = dateOf(endedAt.getTime());
    let day = days.at(-1);
    if (day?.date !== date) days.push((day = { date, played: 0, won: 0, bestScore: null }));
    day.played++;
    winStreak.current = status === 'won' ? winStreak.current + 1 : 0;
    if (status !== 'won') continue;
    winStreak.best = Math.max(winStreak.best, winStreak.current);
    for (const tally of [figures, day]) {
      tally.won++;
      tally.bestScore = Math.max(tally.bestScore ?? score, score);
    }
    figures.bestTime = Math.min(figures.bestTime ?? duration, duration);
    if (noUndoWin) figures.noUndoWins++;
  }
  return figures;
}

/** A loss is a game resigned after a move: a deal only looked at, a game left for later and an expired one are not. */
export async function statisticsOf(database: Database, playerId: string): Promise<VariantStatistics[]> {
  const games = await database.$queryRaw<Decided[]>`
    SELECT variant, results.status::text, results.score, duration, no_undo_win AS "noUndoWin", ended_at AS "endedAt"
    FROM games JOIN results ON game_id = id
    WHERE player_id = ${playerId} AND origin = ANY (${COUNTED}) AND plays > 0 AND results.status <> 'expired'
    ORDER BY ended_at, number`;
  return VARIANT_IDS.flatMap((variant) => {
    const own = games.filter((game) => game.variant === variant);
    return own.length > 0 ? summarise(variant, own) : [];
  });
}
