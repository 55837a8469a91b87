import type { GameSummary } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { summaryOf } from '../../core/games/rows.ts';
import { unmetGames } from '../../core/games/unmet.ts';
import { AMONG_PEOPLE } from '../../core/standings/among.ts';
import { UNRATED } from './skill.ts';

const RATING_BAND = 100;
const TRIED = 10;

/**
 * A person's public, unmarked game on cards that the asker has not met. The nearest in rating comes first, then a
 * win, and then the time nearest to that of the asker's own latest wins, since most players have no rating.
 */
export async function ghostFor(
  { database, policy, store }: Parts<'database' | 'policy' | 'store'>,
  playerId: string,
  variant: string,
): Promise<GameSummary | null> {
  const own = (await database.rating.findUnique({ where: { playerId_variant: { playerId, variant } } })) ?? UNRATED;
  const candidates = await database.$queryRaw<{ id: string }[]>`
    SELECT id FROM (${unmetGames(playerId, variant, AMONG_PEOPLE)}) AS unmet
      LEFT JOIN ratings ON ratings.player_id = unmet.player_id AND variant = ${variant}
    ORDER BY floor(abs(coalesce(mean, ${UNRATED.mean}) - ${own.mean}) / ${RATING_BAND}), won DESC, gap, began_at DESC
    LIMIT ${TRIED}`;
  for (const { id } of candidates) {
    const row = await store.row(id);
    if ((await policy(row, null)).record) return summaryOf(row);
  }
  return null;
}
