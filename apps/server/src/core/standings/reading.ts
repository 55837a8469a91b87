import { type Among, BOARD_PAGE_SIZE, type Board, type BoardEntry, type BoardQuery } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import { type Marked, marksOf } from '../games/rows.ts';
import { admits, leavesOut } from './among.ts';
import { type BoardName, type StandingsHooks, twinOf } from './hooks.ts';
import { fromStretch, keyOf, stretchesOf } from './milestones.ts';
import { ORDER } from './order.ts';

interface Place {
  total: number;
  rank: number | null;
}

interface EntryRow extends Omit<BoardEntry, 'rank' | 'player' | 'wins' | 'marks'>, Marked {
  playerId: string;
  name: string;
  first: number;
  program: boolean;
}

function rowsOn({ name }: BoardName): Prisma.Sql {
  return Prisma.sql`SELECT ${ORDER} FROM standings WHERE board = ${name}`;
}

function pageOf({ name }: BoardName, skipped: number): Prisma.Sql {
  const board = Prisma.sql`${name}`;
  return Prisma.sql`
    SELECT page.* FROM (
      SELECT * FROM (${stretchesOf(board)}) AS stretches WHERE ahead <= ${skipped} ORDER BY ahead DESC LIMIT 1
    ) AS stretch
    CROSS JOIN LATERAL (${fromStretch(board)} LIMIT ${BOARD_PAGE_SIZE} OFFSET ${skipped} - stretch.ahead) AS page`;
}

/** Reads boards, from their own rows and never from a log. */
export class Standings {
  constructor(
    private readonly database: Database,
    private readonly hooks: readonly StandingsHooks[],
  ) {}

  async read(board: BoardName, viewerId: string | null, query: BoardQuery): Promise<Board> {
    const whole = twinOf(board, 'everyone', query.noUndo);
    const shown = twinOf(whole, query.among);
    const entryOf = (
      { playerId, name, first, program, fast, copied, foreseen, assisted, ...rest }: EntryRow,
      rank: number,
    ): BoardEntry => ({
      ...rest,
      rank,
      player: { id: playerId, name },
      marks: marksOf({ fast, copied, foreseen, assisted }, program),
      wins: board.countsWins ? -first : null,
    });
    const filter = await this.filterOf(query, viewerId);
    const skipped = (query.page - 1) * BOARD_PAGE_SIZE;
    const onBoard = rowsOn(shown);
    const [rows, [place]] = await Promise.all(
      filter === Prisma.empty
        ? [this.entriesOf(pageOf(shown, skipped)), this.placesOn([shown], viewerId)]
        : [
            this.entriesOf(
              Prisma.sql`${onBoard} ${filter} ORDER BY ${ORDER} LIMIT ${BOARD_PAGE_SIZE} OFFSET ${skipped}`,
            ),
            this.placeAmong(shown, viewerId, filter),
          ],
    );
    const entries = rows.map((row, index) => entryOf(row, skipped + index + 1));
    let own = entries.find(({ player }) => player.id === viewerId);
    if (!own && place?.rank) {
      const [row] = await this.entriesOf(Prisma.sql`${onBoard} AND player_id = ${viewerId}`);
      own = row && entryOf(row, place.rank);
    }
    const missing = viewerId !== null && !own && leavesOut(query.among);
    const [left] = missing ? await this.entriesOf(Prisma.sql`${rowsOn(whole)} AND player_id = ${viewerId}`) : [];
    const leftOut = left && { hints: left.hints, marks: marksOf(left, left.program) };
    return { entries, total: place?.total ?? 0, own: own ?? null, leftOut };
  }

  /** Each board's size, and the viewer's place on it. Only the last stretch and the viewer's own are counted. */
  placesOn(boards: BoardName[], viewerId: string | null): Promise<Place[]> {
    const board = Prisma.raw('asked.name');
    // An index scan does not stop at a key of several columns, so the stretch's length ends it.
    return this.database.$queryRaw<Place[]>`
      SELECT counted.* FROM unnest(${boards.map(({ name }) => name)}::text[]) WITH ORDINALITY AS asked (name, place)
      LEFT JOIN standings AS own ON own.board = asked.name AND own.player_id = ${viewerId}
      CROSS JOIN LATERAL (
        WITH stretches AS (${stretchesOf(board)})
        SELECT (
          SELECT ahead + (SELECT count(*) FROM (${fromStretch(board)}) AS rest)
          FROM (SELECT * FROM stretches WHERE length IS NULL LIMIT 1) AS stretch
        )::int AS total, (
          SELECT ahead + (
            SELECT count(*) FROM (${fromStretch(board)} LIMIT stretch.length) AS near WHERE (${ORDER}) <= (${keyOf('own')}))
          FROM (
            SELECT * FROM stretches WHERE (${ORDER}) <= (${keyOf('own')}) ORDER BY (${ORDER}) DESC LIMIT 1
          ) AS stretch
        )::int AS rank
      ) AS counted
      ORDER BY asked.place`;
  }

  /** The highest place that a game holds on the boards of one kind, if it holds any. */
  async bestRankOf({ id, playerId }: { id: string; playerId: string }, among: Among): Promise<number | undefined> {
    const where = { gameId: id, board: { endsWith: twinOf({ name: '' }, among).name } };
    const boards = (await this.database.standing.findMany({ where })).map(({ board }) => ({ name: board }));
    const ranks = (await this.placesOn(boards, playerId)).flatMap(({ rank }) => rank ?? []);
    return ranks.length > 0 ? Math.min(...ranks) : undefined;
  }

  /** A board's size and the viewer's place, among a few players, who are all counted. */
  private placeAmong({ name }: BoardName, viewerId: string | null, filter: Prisma.Sql): Promise<Place[]> {
    return this.database.$queryRaw<Place[]>`
      SELECT count(*)::int AS total, min(rank) FILTER (WHERE player_id = ${viewerId})::int AS rank
      FROM (
        SELECT player_id, row_number() OVER (ORDER BY ${ORDER}) AS rank
        FROM (SELECT * FROM standings WHERE board = ${name} ${filter} OFFSET 0) AS few
      ) AS ranked`;
  }

  /** For a board that is kept elsewhere: a condition on rows that have a `player_id` and the marks of unranked games. */
  async rowsShown(query: BoardQuery, viewerId: string | null): Promise<Prisma.Sql> {
    const admitted = [false, true].filter((program) => admits(query.among, program));
    return Prisma.sql`
      EXISTS (SELECT FROM players WHERE id = player_id AND NOT hidden AND program = ANY (${admitted}))
      ${leavesOut(query.among) ? Prisma.sql`AND NOT (fast OR copied)` : Prisma.empty}
      ${await this.filterOf(query, viewerId)}`;
  }

  /** A condition on `player_id` that narrows a board as the request asks. It begins with AND, or is empty. */
  private async filterOf(query: BoardQuery, viewerId: string | null): Promise<Prisma.Sql> {
    let filter = Prisma.empty;
    for (const hooks of this.hooks) {
      const players = await hooks.boardFilter?.(this.database, query, viewerId);
      // As an array, the few players are looked up by key, and the board is not walked.
      if (players) filter = Prisma.sql`${filter} AND player_id = ANY (ARRAY(${players}))`;
    }
    return filter;
  }

  private entriesOf(standings: Prisma.Sql): Promise<EntryRow[]> {
    return this.database.$queryRaw<EntryRow[]>`
      SELECT chosen.first, game_id AS "gameId", players.id AS "playerId", players.name, program, hints, fast, copied,
        foreseen, assisted, games.status::text, games.score, games.undos, games.sets, games.turned, results.duration
      FROM (${standings}) AS chosen JOIN results USING (game_id)
      JOIN games ON games.id = game_id JOIN players ON players.id = games.player_id
      ORDER BY ${ORDER}`;
  }
}
