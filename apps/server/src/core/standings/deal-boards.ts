// Boards of one deal, such as a daily's or a round's. Their rows are in `orderOnDeal`.
import type { Variant } from '@spinneret/engine';
import type { Transaction } from '../../platform/database/database.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import type { BoardName } from './hooks.ts';
import { ORDER, ORDER_BY, UNPLAYED } from './order.ts';

/** The games that were played, counted by score in bands of this `width`. The order holds all of that. */
export function scoresOn(
  database: Transaction,
  { name }: BoardName,
  { suits }: Variant,
  width: number,
): Promise<{ from: number; games: number; wins: number }[]> {
  return database.$queryRaw`
    SELECT (floor(-(CASE WHEN won THEN second ELSE third END)::float8 / ${width}) * ${width})::int AS "from",
      count(*)::int AS games, (count(*) FILTER (WHERE won))::int AS wins
    FROM (
      SELECT second, third, -first = ${suits.length} AS won FROM standings WHERE board = ${name} AND first < ${UNPLAYED[0]}
    ) AS entries
    GROUP BY 1 ORDER BY 1`;
}

/** For each board, those of the `players` who are on it, the best first, and how many of them made a move. */
export async function placingsOn(
  database: Transaction,
  boards: BoardName[],
  players: Prisma.Sql,
): Promise<{ playerIds: string[]; played: number }[]> {
  // Text, since a season's ten thousand ids cost several times as much as JSON at both ends.
  const rows = await database.$queryRaw<{ ids: string | null; played: number }[]>`
    SELECT placed.* FROM unnest(${boards.map(({ name }) => name)}::text[]) WITH ORDINALITY AS asked (name, place)
    CROSS JOIN LATERAL (
      SELECT string_agg(player_id, ' ' ORDER BY ${ORDER}) AS ids,
        (count(*) FILTER (WHERE first < ${UNPLAYED[0]}))::int AS played
      FROM standings WHERE board = asked.name AND (player_id IN (${players})) IS TRUE
    ) AS placed ORDER BY asked.place`;
  return rows.map(({ ids, played }) => ({ playerIds: ids?.split(' ') ?? [], played }));
}

/** The id of the best game with a play, among some players. */
export async function leadingGameOn(
  database: Transaction,
  { name }: BoardName,
  player: Prisma.PlayerWhereInput,
): Promise<string | undefined> {
  const where = { board: name, player, game: { plays: { gt: 0 } } };
  return (await database.standing.findFirst({ where, orderBy: ORDER_BY }))?.gameId;
}

/** For use inside another table's statement. */
export const sizeOfBoard = (name: Prisma.Sql): Prisma.Sql =>
  Prisma.sql`(SELECT count(*) FROM standings WHERE board = ${name})`;

/** Takes some games off the boards whose names begin so. */
export async function removeStandings(
  database: Transaction,
  beginning: string,
  game: Prisma.GameWhereInput,
): Promise<void> {
  await database.standing.deleteMany({ where: { board: { startsWith: beginning }, game } });
}
