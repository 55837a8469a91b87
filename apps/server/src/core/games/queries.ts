// How the features read `games`.
import type { GameSummary } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import type { Game as GameRow, Prisma } from '../../platform/database/generated/client.ts';
import { WITH_PLAYER, summaryOf } from './rows.ts';

export type WhichGames = Prisma.GameWhereInput;

const PAGE_SIZE = 200;

/** The latest first. */
export async function listGames(database: Transaction, where: WhichGames, take?: number): Promise<GameSummary[]> {
  return (await database.game.findMany({ where, include: WITH_PLAYER, orderBy: { number: 'desc' }, take })).map(
    summaryOf,
  );
}

/** For when there may be too many to hold at once. The earliest come first. */
export async function* pagesOfGames(database: Transaction, where: WhichGames): AsyncGenerator<GameRow[]> {
  let after: bigint | undefined = -1n;
  while (after !== undefined) {
    const page: GameRow[] = await database.game.findMany({
      where: { ...where, number: { gt: after } },
      orderBy: { number: 'asc' },
      take: PAGE_SIZE,
    });
    yield page;
    after = page[PAGE_SIZE - 1]?.number;
  }
}
