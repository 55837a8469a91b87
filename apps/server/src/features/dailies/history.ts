import { isNoUndoWin } from '@spinneret/engine';
import { type DailyMark, type Streak, originsWhere } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import type { Game as GameRow } from '../../platform/database/generated/client.ts';
import { addDays } from '../../platform/time.ts';
import { closesAt } from './days.ts';

/** The best that was done in some games. */
export function markOf(games: Pick<GameRow, 'status' | 'undos'>[]): DailyMark | null {
  if (games.some(isNoUndoWin)) return 'won-no-undo';
  if (games.some(({ status }) => status === 'won')) return 'won';
  return games.length > 0 ? 'tried' : null;
}

interface DailyGame extends Pick<GameRow, 'status' | 'undos' | 'lastActionAt'> {
  date: string;
}

/** A player's games of dailies, by date. Imports are left out, since their moves need not be the player's. */
export function dailyGamesOf(database: Database, playerId: string): Promise<DailyGame[]> {
  return database.$queryRaw<DailyGame[]>`
    SELECT date, status::text, undos, last_action_at AS "lastActionAt"
    FROM games JOIN dailies USING (deal_id)
    WHERE player_id = ${playerId} AND origin = ANY (${originsWhere(({ playedHere }) => playedHere)}) ORDER BY date`;
}

/** Counts days in a row with a win while the day was open. A streak lives as long as its next day can still be won. */
export function streakOf(games: DailyGame[], now: number): Streak {
  let last: string | undefined;
  let length = 0;
  let best = 0;
  for (const { date, status, lastActionAt } of games) {
    if (status !== 'won' || date === last || (lastActionAt?.getTime() ?? Infinity) >= closesAt(date)) continue;
    length = last && addDays(last, 1) === date ? length + 1 : 1;
    best = Math.max(best, length);
    last = date;
  }
  return { current: last && now < closesAt(addDays(last, 1)) ? length : 0, best };
}

export async function dailyStreakOf(database: Database, playerId: string, now: number): Promise<Streak> {
  return streakOf(await dailyGamesOf(database, playerId), now);
}
