import { traitsOf } from '@spinneret/protocol';
import type { BoardName, NewBoardEntry } from '../../core/standings/hooks.ts';
import { orderOnDeal } from '../../core/standings/order.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Game as GameRow } from '../../platform/database/generated/client.ts';

export function dailyBoard(date: string, variant: string): BoardName {
  return { name: `${variant}/${date}/daily` };
}

export async function dailyEntries(transaction: Queries, games: GameRow[]): Promise<NewBoardEntry[]> {
  const own = games.filter((game) => traitsOf(game).daily);
  if (own.length === 0) return [];
  const dailies = await transaction.$queryRaw<{ dealId: string; date: string }[]>`
    SELECT deal_id AS "dealId", date FROM dailies WHERE deal_id = ANY (${own.map(({ dealId }) => dealId)})`;
  const dates = new Map(dailies.map(({ dealId, date }) => [dealId, date]));
  return own.flatMap((game): NewBoardEntry[] => {
    const date = dates.get(game.dealId);
    return date ? [{ board: dailyBoard(date, game.variant), game, order: orderOnDeal(game) }] : [];
  });
}
