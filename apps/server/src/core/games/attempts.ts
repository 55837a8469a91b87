import {
  BOARD_PAGE_SIZE,
  type Challenge,
  type ChallengeAttempt,
  type ChallengeQuery,
  traitsOf,
} from '@spinneret/protocol';
import { type WhichGames, findGames, listGames } from './queries.ts';
import { type FullRow, type SummaryRow, summaryOf } from './rows.ts';
import type { Database } from '../../platform/database/database.ts';

interface Placed {
  id: string;
  firstTry: boolean;
  place: number | null;
  onPage: boolean;
  own: boolean;
  total: number;
}

/** The ghost, one page of its attempts and the viewer's own. The database places them, since there may be thousands. */
function readPlaces(
  database: Database,
  ghost: FullRow,
  viewerId: string | null,
  { page, order }: ChallengeQuery,
): Promise<Placed[]> {
  // A private player's attempt is shown to them, and once it has ended to the sender. An imported ghost has no times to compare.
  return database.$queryRaw<Placed[]>`
    WITH first_tries AS (
      SELECT min(number) AS number FROM games JOIN deals ON deals.id = deal_id
      WHERE fingerprint = ${ghost.deal.fingerprint} GROUP BY player_id
    ), shown AS (
      SELECT games.id, number, player_id, status, sets, turned, score, games.id = ${ghost.id} AS is_ghost,
        first_tries.number IS NOT NULL AS first_try, seq > (status = 'resigned')::int AS played,
        status <> 'playing' AND NOT voided AND (games.id = ${ghost.id} OR first_tries.number IS NOT NULL) AS counts,
        CASE WHEN status = 'won' AND ${traitsOf(ghost).playedHere}
          THEN (SELECT floor(duration / 1000) FROM results WHERE game_id = games.id) END AS winning_seconds
      FROM games JOIN players ON players.id = player_id LEFT JOIN first_tries USING (number)
      WHERE games.id = ${ghost.id} OR ghost_game_id = ${ghost.id}
        AND (NOT (private OR players.hidden) OR player_id = ${viewerId}
          OR ${viewerId === ghost.playerId} AND (status <> 'playing' OR NOT private))
    ), placed AS (
      SELECT *, CASE WHEN counts THEN rank() OVER (
        PARTITION BY counts ORDER BY played DESC, winning_seconds NULLS LAST, sets DESC, turned DESC, score DESC) END AS place
      FROM shown
    ), ordered AS (
      SELECT *, count(*) OVER () - 1 AS total,
        row_number() OVER (ORDER BY is_ghost, CASE WHEN ${order === 'place'} THEN place END, number DESC) AS position,
        row_number() OVER (PARTITION BY player_id ORDER BY number DESC) AS recency
      FROM placed
    ), marked AS (
      SELECT *, NOT is_ghost AND (position - 1) / ${BOARD_PAGE_SIZE}::int + 1 = ${page}::int AS on_page,
        NOT is_ghost AND player_id IS NOT DISTINCT FROM ${viewerId}
          AND (first_try OR recency <= ${BOARD_PAGE_SIZE}::int) AS own
      FROM ordered
    )
    SELECT id, first_try AS "firstTry", place::int, on_page AS "onPage", own, total::int
    FROM marked WHERE is_ghost OR on_page OR own ORDER BY position`;
}

export async function describeChallenge(
  database: Database,
  ghost: FullRow,
  viewerId: string | null,
  query: ChallengeQuery,
): Promise<Challenge> {
  const places = await readPlaces(database, ghost, viewerId, query);
  const games = await listGames(database, { id: { in: places.map(({ id }) => id) } });
  const attemptsWhere = (mark: 'onPage' | 'own'): ChallengeAttempt[] =>
    places.flatMap(({ id, firstTry, place, [mark]: marked }) => {
      const game = games.find((each) => each.id === id);
      return marked && game ? { ...game, firstTry, place } : [];
    });
  const { place = null, total = 0 } = places.find(({ id }) => id === ghost.id) ?? {};
  const summary = summaryOf(ghost);
  // The sender knows a ghost for their own, even under a made-up name.
  const player = viewerId === ghost.playerId ? { ...summary.player, id: viewerId } : summary.player;
  return { ghost: { ...summary, player, place }, attempts: attemptsWhere('onPage'), total, own: attemptsWhere('own') };
}

/** For each of a player's ghosts, how many others have attempted it. */
export function countTakers(
  database: Database,
  playerId: string,
  ids: string[],
): Promise<{ id: string; takers: number }[]> {
  return database.$queryRaw`
    SELECT ghost_game_id AS id, count(DISTINCT player_id)::int AS takers FROM games
    WHERE ghost_game_id = ANY (${ids}) AND player_id <> ${playerId} GROUP BY ghost_game_id`;
}

/** A player's first attempt at each such ghost, the latest first. */
export async function firstAttempts(
  database: Database,
  playerId: string,
  ghost: WhichGames,
  take: number,
): Promise<SummaryRow[]> {
  const firsts = await database.game.groupBy({
    by: 'ghostGameId',
    where: { playerId, ghost },
    _min: { number: true },
    orderBy: { _min: { number: 'desc' } },
    take,
  });
  return findGames(database, { playerId, number: { in: firsts.flatMap(({ _min }) => _min.number ?? []) } });
}
