import type { ReplyOf, Topic } from '@spinneret/protocol';
import type { Database, Transaction } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';

/** Rows that something still needs. */
interface Kept {
  /** These outlast their player's deletion. */
  games?: Prisma.GameWhereInput;
  /** These outlast the clean-up. If they delete themselves, a row with no name stays. */
  players?: Prisma.PlayerWhereInput;
  deals?: Prisma.DealWhereInput;
}

/** What whoever stores something about players must do as they come and go. */
export interface PlayerHooks {
  /** Moves one player's rows to another. Their games have moved already, and the first is removed next. */
  mergePlayers?(transaction: Transaction, fromId: string, intoId: string): Promise<void>;
  /** Removes a player's rows, before their games go. */
  deleting?(transaction: Transaction, playerId: string): Promise<void>;
  /** The host has taken a player off the lists, or put them back; or they have declared a program. */
  relisted?(transaction: Transaction, playerId: string): Promise<void>;
  /** The topics that show a player, and so change when they are renamed, merged or deleted. */
  shownIn?(database: Database, playerId: string): Promise<Topic[]>;
  /** Its part of a player's download. */
  download?(database: Database, playerId: string): Promise<Partial<ReplyOf<'GET /me/export'>>>;
  /** Removes what nobody can come back to. */
  cleanUp?(database: Database, now: number): Promise<void>;
  keeps?: Kept;
}

export async function topicsShowing(
  database: Database,
  hooks: readonly PlayerHooks[],
  playerId: string,
): Promise<Topic[]> {
  return (await Promise.all(hooks.map(async (each) => (await each.shownIn?.(database, playerId)) ?? []))).flat();
}

/** Every hook's conditions on one table. */
export function keptBy<Table extends keyof Kept>(
  hooks: readonly PlayerHooks[],
  table: Table,
): NonNullable<Kept[Table]>[] {
  return hooks.map(({ keeps }) => keeps?.[table]).filter((kept) => kept !== undefined);
}
