import { BOARD_PAGE_SIZE, type BoardQuery, type RatingBoard } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { WITH_PLAYER, marksOf, summaryOf } from '../../core/games/rows.ts';
import { leavesOut } from '../../core/standings/among.ts';
import { shown } from './skill.ts';

interface Ranked {
  playerId: string;
  rank: number;
  total: number;
}

export async function ratingBoard(
  { database, standings }: Parts<'database' | 'standings'>,
  variant: string,
  viewerId: string | null,
  query: BoardQuery,
): Promise<RatingBoard> {
  const skipped = (query.page - 1) * BOARD_PAGE_SIZE;
  // The first row is always read, since it carries the total for a page past the end.
  const ranked = await database.$queryRaw<Ranked[]>`
    SELECT player_id AS "playerId", rank::int, total::int FROM (
      SELECT player_id, row_number() OVER (ORDER BY provisional, mean DESC, player_id) AS rank, count(*) OVER () AS total
      FROM ratings WHERE variant = ${variant} AND ${await standings.rowsShown(query, viewerId)}
    ) AS board
    WHERE rank = 1 OR player_id = ${viewerId} OR rank - ${skipped}::int BETWEEN 1 AND ${BOARD_PAGE_SIZE}::int
    ORDER BY rank`;
  const ratings = await database.rating.findMany({
    where: { variant, playerId: { in: [...ranked.map(({ playerId }) => playerId), viewerId ?? ''] } },
    include: { game: { include: WITH_PLAYER } },
  });
  const rows = ranked.flatMap(({ playerId, rank }) => {
    const held = ratings.find((rating) => rating.playerId === playerId);
    if (!held) return [];
    const { id, player, status, score, undos, progress, duration, hints } = summaryOf(held.game);
    const latest = { gameId: id, status, score, undos, sets: progress.sets, turned: progress.turned, duration, hints };
    const marks = marksOf(held, held.game.player.program);
    return { rank, player, ...latest, wins: null, marks, matches: held.matches, ...shown(held) };
  });
  const own = rows.find(({ player }) => player.id === viewerId) ?? null;
  const unshown = own ? undefined : ratings.find(({ playerId }) => playerId === viewerId);
  const marks = unshown ? marksOf(unshown, unshown.game.player.program) : [];
  return {
    entries: rows.filter(({ rank }) => rank > skipped && rank <= skipped + BOARD_PAGE_SIZE),
    total: ranked[0]?.total ?? 0,
    own,
    leftOut: leavesOut(query.among) && marks.length > 0 ? { hints: 0, marks } : undefined,
  };
}
