import { BOARD_PAGE_SIZE, type Board, type BoardEntry } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import { countsWins } from '../../features/boards/names.ts';

const ORDER = Prisma.raw('first, second, third, achieved_at, game_id');

interface Place {
  total: number;
  rank: number | null;
}

function among(viewerId: string | null, raced: boolean): Prisma.Sql {
  if (!raced) return Prisma.empty;
  return Prisma.sql`AND player_id = ANY (${viewerId}::text || ARRAY(
    SELECT DISTINCT rival.player_id FROM racers AS own JOIN racers AS rival USING (race_id)
    WHERE own.player_id = ${viewerId} AND own.game_id IS NOT NULL))`;
}

/** Each board's size, and the viewer's place on it. Every row is counted once, from the index alone. */
export function placesOn(
  database: Database,
  boards: string[],
  viewerId: string | null,
  raced = false,
): Promise<Place[]> {
  const filter = among(viewerId, raced);
  const ownKey = Prisma.raw('(own.first, own.second, own.third, own.achieved_at, own.game_id)');
  return database.$queryRaw<Place[]>`
    SELECT counted.total, CASE WHEN own.game_id IS NOT NULL THEN counted.ahead + 1 END AS rank
    FROM unnest(${boards}::text[]) WITH ORDINALITY AS asked (name, place)
    LEFT JOIN standings AS own ON own.board = asked.name AND own.player_id = ${viewerId}
    CROSS JOIN LATERAL (
      SELECT count(*)::int AS total, (count(*) FILTER (WHERE (${ORDER}) < ${ownKey}))::int AS ahead
      FROM standings WHERE board = asked.name ${filter}
    ) AS counted
    ORDER BY asked.place`;
}

type EntryRow = Omit<BoardEntry, 'rank' | 'player' | 'wins'> & { playerId: string; name: string; first: number };

function entriesOf(database: Database, standings: Prisma.Sql): Promise<EntryRow[]> {
  return database.$queryRaw<EntryRow[]>`
    SELECT chosen.first, game_id AS "gameId", players.id AS "playerId", players.name,
      games.status::text, games.score, games.undos, games.sets, games.turned, results.duration
    FROM (${standings}) AS chosen JOIN results USING (game_id)
    JOIN games ON games.id = game_id JOIN players ON players.id = games.player_id
    ORDER BY ${ORDER}`;
}

export async function readBoard(
  database: Database,
  board: string,
  viewerId: string | null,
  { page, raced }: { page: number; raced: boolean },
): Promise<Board> {
  const entryOf = ({ playerId, name, first, ...rest }: EntryRow, rank: number): BoardEntry => ({
    ...rest,
    rank,
    player: { id: playerId, name },
    wins: countsWins(board) ? -first : null,
  });
  const skipped = (page - 1) * BOARD_PAGE_SIZE;
  const onBoard = Prisma.sql`SELECT ${ORDER} FROM standings WHERE board = ${board}`;
  // Both may walk the length of the board, so they go side by side.
  const [rows, [place]] = await Promise.all([
    entriesOf(
      database,
      Prisma.sql`${onBoard} ${among(viewerId, raced)} ORDER BY ${ORDER} LIMIT ${BOARD_PAGE_SIZE} OFFSET ${skipped}`,
    ),
    placesOn(database, [board], viewerId, raced),
  ]);
  const entries = rows.map((row, index) => entryOf(row, skipped + index + 1));
  let own = entries.find(({ player }) => player.id === viewerId);
  if (!own && place?.rank) {
    const [row] = await entriesOf(database, Prisma.sql`${onBoard} AND player_id = ${viewerId}`);
    own = row && entryOf(row, place.rank);
  }
  return { entries, total: place?.total ?? 0, own: own ?? null };
}
