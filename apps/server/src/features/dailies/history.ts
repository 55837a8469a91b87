import { isNoUndoWin } from '@spinneret/engine';
import { type DailyMark, type Streak, type Trophy, originsWhere } from '@spinneret/protocol';
import { findGames } from '../../core/games/queries.ts';
import { requirePlayer } from '../../core/players/players.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Game as GameRow } from '../../platform/database/generated/client.ts';
import { closesAt } from './days.ts';
import { streakOf } from './streak.ts';
import { trophiesOf } from './trophies.ts';

/** The best that was done in some games. */
export function markOf(games: Pick<GameRow, 'status' | 'undos'>[]): DailyMark | null {
  if (games.some(isNoUndoWin)) return 'won-no-undo';
  if (games.some(({ status }) => status === 'won')) return 'won';
  return games.length > 0 ? 'tried' : null;
}

interface DailyGame extends Pick<GameRow, 'status' | 'undos' | 'hints' | 'lastActionAt'> {
  date: string;
}

/** A day of the calendar, from its games. */
export function dayOf(date: string, games: DailyGame[]): { date: string; mark: DailyMark; hinted: boolean } {
  const mark = markOf(games) ?? 'tried';
  return { date, mark, hinted: mark !== 'tried' && markOf(games.filter(({ hints }) => !hints)) !== mark };
}

/** A player's games of dailies, by date. Imports and offline games are left out, since the server did not see them played. */
export async function dailyGamesOf(database: Database, playerId: string): Promise<DailyGame[]> {
  const where = { playerId, origin: { in: originsWhere(({ witnessed }) => witnessed) } };
  const games = { where, select: { status: true, undos: true, hints: true, lastActionAt: true } };
  const days = await database.daily.findMany({
    where: { deal: { games: { some: where } } },
    select: { date: true, deal: { select: { games } } },
    orderBy: { date: 'asc' },
  });
  return days.flatMap(({ date, deal }) => deal.games.map((game) => ({ date, ...game })));
}

/** Whether a player has ended a game of any of a day's dailies. */
export async function hasPlayedDaily(database: Database, playerId: string, date: string): Promise<boolean> {
  const games = { some: { playerId, status: { not: 'playing' as const } } };
  return (await database.daily.count({ where: { date, deal: { games } } })) > 0;
}

/** The days that count for a streak: those won while they were open. */
export function daysWonInTime(games: DailyGame[]): string[] {
  const inTime = games.filter(
    ({ date, status, lastActionAt }) => status === 'won' && (lastActionAt?.getTime() ?? Infinity) < closesAt(date),
  );
  return [...new Set(inTime.map(({ date }) => date))];
}

/** When a player first came. A player who was merged with them may have come earlier. */
export async function firstVisitOf(database: Database, playerId: string): Promise<number> {
  const { createdAt } = await requirePlayer(database, playerId);
  const [first] = await findGames(database, { playerId }, 1, 'asc');
  return Math.min(+createdAt, +(first?.beganAt ?? createdAt));
}

export async function dailyRecordOf(
  database: Database,
  playerId: string,
  now: number,
): Promise<{ dailyStreak: Streak; trophies: Trophy[] }> {
  const games = await dailyGamesOf(database, playerId);
  return { dailyStreak: streakOf(daysWonInTime(games), now).streak, trophies: trophiesOf(games) };
}
