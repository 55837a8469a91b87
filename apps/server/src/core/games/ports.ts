import type { Progress, SeenEntry } from '@spinneret/engine';
import type { GameReply, GameStatus, Topic } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Game as GameRow, Prisma } from '../../platform/database/generated/client.ts';
import type { FullRow } from './rows.ts';

// All that games know of the floors above them.

/** What one person may see of one game, and what the game belongs to. */
export interface Access {
  /** How far it has got, and its score. */
  progress: boolean;
  /** Its table and seen log. */
  table: boolean;
  /** Its seed, record and solver verdicts. */
  record: boolean;
  /** Whether its deal is open to anyone whom they might send it to. */
  share: boolean;
  /** Whether they may ask the solver about it while it is in progress. */
  peek: boolean;
  /** Whether they may give it up for another game on its deal. */
  restart: boolean;
  /** The daily that they have only to finish in order to see the table. */
  revealedBy: GameReply['revealedBy'];
  dailyDate: string | null;
  raceId: string | null;
}

export type Policy = (game: FullRow, viewerId: string | null) => Promise<Access>;

/** The policy in two halves, so that a game and what may be seen of it are read in one statement. */
export interface AccessQuery {
  /** For one value. It refers to `asked.game_id`, `asked.viewer_id` and the game's row in `deals`. */
  query: Prisma.Sql;
  decide(game: FullRow, viewerId: string | null, answer: unknown): Access;
}

export interface FoundMarks {
  fast: boolean;
  copied: boolean;
}

/** Works out an ended game's marks. The caller holds its deal and its player. */
export type Judge = (transaction: Queries, game: GameRow) => Promise<FoundMarks>;

export interface GameHooks {
  /** Runs in the transaction that ends these games, all on one deal. Its topics are announced after the commit. */
  ended?(transaction: Queries, games: GameRow[]): Promise<Topic[]>;
  /** The same, when an ended game gains or loses a mark, counts a late hint, or loses its rank. */
  resultChanged?(transaction: Transaction, before: GameRow, after: GameRow): Promise<Topic[]>;
}

export interface GameChange {
  gameId: string;
  seq: number;
  status: GameStatus;
  progress: Progress;
  entry: SeenEntry;
}

/** Told only of what has been committed. */
export interface GameNews {
  /** `senderId` names a socket that learns of it by its acknowledgement. */
  acted(change: GameChange, senderId?: string): void;
  expired(gameId: string): void;
  changed(topic: Topic): void;
}
