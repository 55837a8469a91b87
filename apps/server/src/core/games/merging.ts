import type { Transaction } from '../../platform/database/database.ts';
import { changeGame, runOutAtLastAction } from './changes.ts';
import type { GameHooks } from './ports.ts';

/** A game that must give way when two players who have met the same cards become one. */
interface Overlap {
  id: string;
  /** It has no play, and the other player did play those cards. It counts as begun after theirs. */
  unplayed: boolean;
  /** Only the first game on any cards stays ranked. */
  losesRank: boolean;
}

/** Changes nothing, so that the players can be told beforehand. */
export function findOverlaps(transaction: Transaction, playerIds: string[]): Promise<Overlap[]> {
  return transaction.$queryRaw`
    WITH theirs AS (
      SELECT games.id, number, ranked, fingerprint, plays = 0
        AND sum(plays) OVER (PARTITION BY fingerprint) > sum(plays) OVER (PARTITION BY fingerprint, player_id) AS unplayed
      FROM games JOIN deals ON deals.id = deal_id WHERE player_id = ANY (${playerIds})
    ), judged AS (
      SELECT id, unplayed,
        ranked AND row_number() OVER (PARTITION BY fingerprint ORDER BY unplayed, number) > 1 AS "losesRank"
      FROM theirs)
    SELECT * FROM judged WHERE unplayed OR "losesRank"`;
}

/** Gives one player's games to another. The caller locks both players, and then expires the overdue games. */
export async function mergeGames(
  transaction: Transaction,
  hooks: readonly GameHooks[],
  fromId: string,
  intoId: string,
): Promise<void> {
  const overlaps = await findOverlaps(transaction, [fromId, intoId]);
  const idsOf = (mark: 'unplayed' | 'losesRank'): string[] => overlaps.filter((game) => game[mark]).map(({ id }) => id);
  // An empty copy's time runs out, or it would be offered as the game to resume.
  await runOutAtLastAction(transaction, idsOf('unplayed'));
  await transaction.$executeRaw`UPDATE games SET number = DEFAULT WHERE id = ANY (${idsOf('unplayed')})`;
  for (const game of await transaction.game.findMany({ where: { id: { in: idsOf('losesRank') } } })) {
    await changeGame(transaction, hooks, game, { ranked: false });
  }
  await transaction.game.updateMany({ where: { playerId: fromId }, data: { playerId: intoId } });
}
