import { type Variant, progressKey } from '@spinneret/engine';
import { type ReplyOf, traitsOf } from '@spinneret/protocol';
import { durationOf } from '../../core/games/rows.ts';
import type { BoardName, NewBoardEntry } from '../../core/standings/hooks.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Game as GameRow } from '../../platform/database/generated/client.ts';

const BAND_WIDTH = 50;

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
    // A win has every set, so it comes before any other game.
    const order: NewBoardEntry['order'] =
      game.status === 'won' ? [-game.sets, -game.score, durationOf(game)] : progressKey(game);
    return date ? [{ board: dailyBoard(date, game.variant), game, order }] : [];
  });
}

/** A daily's games, counted by score. The order that `dailyEntries` gives holds all of that, so no game is read. */
export async function scoresOn(
  queries: Queries,
  board: BoardName,
  { suits }: Variant,
): Promise<ReplyOf<'GET /dailies/:date/:variant/scores'>> {
  const bands = await queries.$queryRaw<{ from: number; games: number; wins: number }[]>`
    SELECT (floor(-(CASE WHEN won THEN second ELSE third END)::float8 / ${BAND_WIDTH}) * ${BAND_WIDTH})::int AS "from",
      count(*)::int AS games, (count(*) FILTER (WHERE won))::int AS wins
    FROM (SELECT second, third, -first = ${suits.length} AS won FROM standings WHERE board = ${board.name}) AS entries
    GROUP BY 1 ORDER BY 1`;
  return { step: BAND_WIDTH, bands };
}
