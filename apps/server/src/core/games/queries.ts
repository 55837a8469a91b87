import type { GameSummary } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import { type FullRow, type SummaryRow, WITH_PLAYER, summaryOf } from './rows.ts';

export type WhichGames = Prisma.GameWhereInput;

const PAGE_SIZE = 200;

/** The latest first, unless asked otherwise. */
export function findGames(
  database: Transaction,
  where: WhichGames,
  take?: number,
  order: Prisma.SortOrder = 'desc',
): Promise<SummaryRow[]> {
  return database.game.findMany({ where, include: WITH_PLAYER, orderBy: { number: order }, take });
}

/** As replies give them, the latest first. */
export async function listGames(database: Transaction, where: WhichGames, take?: number): Promise<GameSummary[]> {
  return (await findGames(database, where, take)).map(summaryOf);
}

/** With all that the policy asks about, by the time that they began, the latest first. */
export function findGamesInFull(database: Transaction, where: WhichGames, take: number): Promise<FullRow[]> {
  const player = { select: { ...WITH_PLAYER.player.select, private: true } };
  return database.game.findMany({ where, include: { player, deal: true }, orderBy: { beganAt: 'desc' }, take });
}

export function countGames(database: Transaction, where: WhichGames): Promise<number> {
  return database.game.count({ where });
}

/** For use inside another table's statement. */
export function hasGameOn(dealId: Prisma.Sql, playerId: string): Prisma.Sql {
  return Prisma.sql`EXISTS (SELECT FROM games WHERE games.deal_id = ${dealId} AND games.player_id = ${playerId})`;
}

/** For when there may be too many to hold at once. The earliest come first. */
export async function* pagesOfGames(database: Transaction, where: WhichGames): AsyncGenerator<SummaryRow[]> {
  let after: bigint | undefined = -1n;
  while (after !== undefined) {
    const page = await findGames(database, { ...where, number: { gt: after } }, PAGE_SIZE, 'asc');
    yield page;
    after = page[PAGE_SIZE - 1]?.number;
  }
}
