import type { Among, BoardQuery } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Game as GameRow, Prisma } from '../../platform/database/generated/client.ts';

/** A board. Its name is stored with its rows, so it never changes. */
export interface BoardName {
  name: string;
  /** Whether a player's wins add up. Otherwise their best game stands. */
  countsWins?: boolean;
}

/** What one game brings to one board. The lowest order ranks highest, so gains are negated. */
export interface NewBoardEntry {
  board: BoardName;
  game: GameRow;
  order: [first: number, second: number, third: number];
}

export interface StandingsHooks {
  /** The boards that one player's ended, ranked games count for. */
  boardEntries?(transaction: Queries, games: GameRow[]): Promise<NewBoardEntry[]>;
  /** A query for the ids of the players that a board is narrowed to, if the request asks for that. */
  boardFilter?(database: Database, query: BoardQuery, viewerId: string | null): Promise<Prisma.Sql | undefined>;
}

/** Each board has a twin that keeps no-undo wins only. */
export function noUndoTwin(board: BoardName): BoardName {
  return { ...board, name: `${board.name}/no-undo` };
}

/** Each board, and each no-undo twin, also has a twin for people's results and one for the unaided. */
export function twinAmong(board: BoardName, among: Among): BoardName {
  return among === 'everyone' ? board : { ...board, name: `${board.name}/${among}` };
}
