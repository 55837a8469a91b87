// Counting a long board row by row is slow, so every so many rows a milestone says how many lay ahead of it when the
// board was last surveyed. A trigger notes each row that has come or gone since, in the transaction that changes it.
// The two together give exact ranks, however long ago the survey was. A short board has no milestones.
import type { Direct } from '../../platform/database/direct.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import { ORDER } from './order.ts';

export const keyOf = (table: string): Prisma.Sql => Prisma.raw(ORDER.text.replace(/\w+/g, `${table}.$&`));

/** Rows from one milestone to the next. */
const SPACING = 1000;
/** A board with milestones is surveyed again after this many changes, since a read goes through them all. */
const MOST_CHANGES = 500;
/** Or once all boards have had this many since its first, or the changes to past days' boards would pile up. */
const OLDEST_CHANGE = 50_000;
const BOARDS_AT_ONCE = 10;

/**
 * A query for a board's stretches as they are now: each one's first key, the rows `ahead` of it, and its `length`,
 * which is null for the last.
 */
export function stretchesOf(board: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT *, lead(ahead) OVER (ORDER BY ${ORDER}) - ahead AS length FROM (
      SELECT ${ORDER}, surveyed + sum(change) OVER (ORDER BY ${ORDER}, surveyed ROWS UNBOUNDED PRECEDING) AS ahead
      FROM (
        SELECT '-infinity'::float8 AS first, 0::float8 AS second, 0::float8 AS third,
          'epoch'::timestamp AS achieved_at, '' AS game_id, 0 AS surveyed, 0 AS change
        UNION ALL SELECT ${ORDER}, ahead, 0 FROM milestones WHERE board = ${board}
        UNION ALL SELECT ${ORDER}, NULL, change FROM standing_changes WHERE board = ${board}
      ) AS noted
    ) AS corrected WHERE ahead IS NOT NULL`;
}

/** A query for a board's keys in order, from the beginning of the row named `stretch`. */
export function fromStretch(board: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT ${ORDER} FROM standings WHERE board = ${board} AND (${ORDER}) >= (${keyOf('stretch')}) ORDER BY ${ORDER}`;
}

/** Gives how many boards it surveyed. One statement counts the rows and forgets just the changes that they include. */
function surveySome(direct: Direct, spacing: number): Promise<number> {
  return direct.transaction(
    [['milestones', 'all']],
    (transaction) => transaction.$executeRaw`
    WITH due AS MATERIALIZED (
      SELECT board FROM standing_changes AS changes GROUP BY board
      HAVING count(*) >= ${MOST_CHANGES} OR NOT EXISTS (SELECT FROM milestones WHERE board = changes.board)
        OR min(id) < (SELECT max(id) FROM standing_changes) - ${OLDEST_CHANGE}
      ORDER BY count(*) DESC LIMIT ${BOARDS_AT_ONCE}
    ), forgotten AS (
      DELETE FROM standing_changes WHERE board = ANY (ARRAY(SELECT board FROM due))
    ), removed AS (
      DELETE FROM milestones WHERE board = ANY (ARRAY(SELECT board FROM due))
    ), placed AS (
      INSERT INTO milestones (board, ahead, ${ORDER})
      SELECT board, ahead, ${ORDER} FROM due CROSS JOIN LATERAL (
        SELECT row_number() OVER (ORDER BY ${ORDER}) - 1 AS ahead, ${ORDER} FROM standings WHERE board = due.board
      ) AS numbered WHERE ahead > 0 AND ahead % ${spacing} = 0
    )
    SELECT FROM due`,
  );
}

/** Every node does this, and they take turns. */
export async function surveyBoards(direct: Direct, spacing = SPACING): Promise<void> {
  while ((await surveySome(direct, spacing)) === BOARDS_AT_ONCE);
}
