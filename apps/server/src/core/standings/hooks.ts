import type { Among, BoardQuery } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Game as GameRow, Prisma } from '../../platform/database/generated/client.ts';
import type { Order } from './order.ts';

/** A board. Its name is stored with its rows, so it never changes. */
export interface BoardName {
  name: string;
  /** Whether a player's wins add up. Otherwise their best game stands. */
  countsWins?: boolean;
}

/** What one game brings to one board. */
export interface NewBoardEntry {
  board: BoardName;
  game: GameRow;
  order: Order;
  /** Where a player can have several games on the board: how to find the next best, should this one leave. */
  others?: { where: Prisma.ResultWhereInput; orderBy: Prisma.ResultOrderByWithRelationInput[] };
}

export interface StandingsHooks {
  /** The boards that one player's ended, ranked games count for. */
  boardEntries?(transaction: Queries, games: GameRow[]): Promise<NewBoardEntry[]>;
  /** A query for the ids of the players that a board is narrowed to, if the request asks for that. */
  boardFilter?(database: Database, query: BoardQuery, viewerId: string | null): Promise<Prisma.Sql | undefined>;
}

/** A filter that changes which game is a player's best has a board of its own. */
export function twinOf({ name, countsWins }: BoardName, among: Among, noUndo = false): BoardName {
  return { name: `${name}${noUndo ? '/no-undo' : ''}${among === 'everyone' ? '' : `/${among}`}`, countsWins };
}
