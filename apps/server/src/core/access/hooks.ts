import type { Phrase } from '@spinneret/words';
import type { Prisma } from '../../platform/database/generated/client.ts';
import type { Access } from '../games/ports.ts';
import type { FullRow } from '../games/rows.ts';

/** One person's look at one game, which may be one that they ask to begin. */
export interface Viewing {
  game: Pick<FullRow, 'id' | 'playerId' | 'origin' | 'ranked' | 'status'>;
  viewerId: string | null;
  now: number;
}

/** What is known of a look before the game has been read. Each may be a column, so use them only inside the query. */
export interface Asking {
  gameId: string | Prisma.Sql;
  viewerId: string | null | Prisma.Sql;
}

/** Where the viewer stands with the game's cards, by their own first game on them. */
export type FirstTry = 'none' | 'playing' | 'ended';

/** What one use of a deal means for every game on the same cards. What is left out is not limited. */
export interface Ruling {
  /** Nobody sees a table yet, not even its player. */
  early?: boolean;
  /** The viewer may not see other people's tables. */
  tablesSecret?: boolean;
  /** What the viewer can play to lift that. */
  revealedBy?: Access['revealedBy'];
  /** The viewer may not have the seed, a record or the solver's verdicts, nor bring these cards in themselves. */
  dealSecret?: boolean;
  /** What to tell someone who brings a secret deal in. */
  refusal?: Phrase;
  /** No second game may be begun on the deal. */
  oneGame?: boolean;
  /** The game was played for others to see, so playing in private does not hide it. */
  published?: boolean;
  belongsTo?: Partial<Pick<Access, 'dailyDate' | 'raceId'>>;
}

/** Facts and ruling stand apart so that all hooks share one query: the policy is asked at every read. */
export interface Secret<Facts> {
  /** A query for one row, or none if these deals are not used here. `deals` selects the ids of those with the cards. */
  facts(deals: Prisma.Sql, asking: Asking): Prisma.Sql;
  /** Gets that row as JSON gives it. */
  rule(facts: Facts, viewing: Viewing, firstTry: FirstTry): Ruling;
  /** A query for the ids of the few deals that are secret now and that this player might bring in disguise. */
  guarded?(now: number, playerId: string): Prisma.Sql;
  /** The games that `rule` calls published, for lists. */
  published?: Prisma.GameWhereInput;
}

export interface AccessHooks {
  secret?: Secret<unknown>;
}
