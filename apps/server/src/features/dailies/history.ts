import { isNoUndoWin } from '@spinneret/engine';
import { type DailyMark, type Streak, originsWhere } from '@spinneret/protocol';
import { findGames } from '../../core/games/queries.ts';
import { requirePlayer } from '../../core/players/players.ts';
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

/** A player's games of dailies, by date. Imports and offline games are left out, since the server did not see them played. */
export async function dailyGamesOf(database: Database, playerId: string): Promise<DailyGame[]> {
  const where = { playerId, origin: { in: originsWhere(({ witnessed }) => witnessed) } };
  const games = { where, select: { status: true, undos: true, lastActionAt: true } };
  const days = await database.daily.findMany({
    where: { deal: { games: { some: where } } },
    select: { date: true, deal: { select: { games } } },
    orderBy: { date: 'asc' },
  });
  return days.flatMap(({ date, deal }) => deal.games.map((game) => ({ date, ...game })));
}

/** Days in a row, each won while it was open. */
interface Run {
  length: number;
  /** The day whose win would make it longer. */
  next: string;
}

function runsOf(games: DailyGame[]): Run[] {
  const inTime = games.filter(
    ({ date, status, lastActionAt }) => status === 'won' && (lastActionAt?.getTime() ?? Infinity) < closesAt(date),
  );
  const runs: Run[] = [];
  for (const date of new Set(inTime.map((game) => game.date))) {
    const before = runs.at(-1)?.next === date ? runs.pop() : undefined;
    runs.push({ length: (before?.length ?? 0) + 1, next: addDays(date, 1) });
  }
  return runs;
}

/** A run lives while its next day can be won. Days overlap, so two may live at once; the longer is the streak. */
export function streakOf(games: DailyGame[], now: number): { streak: Streak; next: string | undefined } {
  const runs = runsOf(games).sort((one, other) => other.length - one.length);
  const living = runs.find(({ next }) => now < closesAt(next));
  return { streak: { current: living?.length ?? 0, best: runs[0]?.length ?? 0 }, next: living?.next };
}

/** When a player first came. A player who was merged with them may have come earlier. */
export async function firstVisitOf(database: Database, playerId: string): Promise<number> {
  const { createdAt } = await requirePlayer(database, playerId);
  const [first] = await findGames(database, { playerId }, 1, 'asc');
  return Math.min(+createdAt, +(first?.beganAt ?? createdAt));
}

export async function dailyStreakOf(database: Database, playerId: string, now: number): Promise<Streak> {
  return streakOf(await dailyGamesOf(database, playerId), now).streak;
}
