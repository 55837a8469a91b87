import { traitsOf } from '@spinneret/protocol';
import { placingsOn } from '../../core/standings/deal-boards.ts';
import type { BoardName, NewBoardEntry } from '../../core/standings/hooks.ts';
import { orderOnDeal } from '../../core/standings/order.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Game as GameRow, Round } from '../../platform/database/generated/client.ts';
import { memberIdsOf } from './members.ts';

export const ROUND_BOARDS = 'round/';

export function roundBoard({ id }: Pick<Round, 'id'>): BoardName {
  return { name: ROUND_BOARDS + id };
}

export async function roundsOf(
  transaction: Queries,
  games: GameRow[],
): Promise<Pick<Round, 'id' | 'dealId' | 'clubId'>[]> {
  const dealIds = games.filter((game) => game.ranked && traitsOf(game).round).map(({ dealId }) => dealId);
  if (dealIds.length === 0) return [];
  return transaction.$queryRaw`
    SELECT id, deal_id AS "dealId", club_id AS "clubId" FROM rounds WHERE deal_id = ANY (${dealIds})`;
}

export async function roundEntries(transaction: Queries, games: GameRow[]): Promise<NewBoardEntry[]> {
  const rounds = new Map((await roundsOf(transaction, games)).map((round) => [round.dealId, round]));
  return games.flatMap((game): NewBoardEntry[] => {
    const round = rounds.get(game.dealId);
    return round ? [{ board: roundBoard(round), game, order: orderOnDeal(game) }] : [];
  });
}

/** For each round, the present members on its board. */
export function placingsOf(
  database: Transaction,
  clubId: string,
  rounds: Pick<Round, 'id'>[],
): ReturnType<typeof placingsOn> {
  return placingsOn(database, rounds.map(roundBoard), memberIdsOf(clubId));
}
