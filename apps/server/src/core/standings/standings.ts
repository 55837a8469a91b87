import type { Among, Topic } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Game as GameRow, Standing } from '../../platform/database/generated/client.ts';
import type { GameHooks } from '../games/ports.ts';
import { pagesOfGames } from '../games/queries.ts';
import { resultOf } from '../games/results.ts';
import type { PlayerHooks } from '../players/hooks.ts';
import { AMONG, GAMES_AMONG, countsAmong } from './among.ts';
import { type NewBoardEntry, type StandingsHooks, twinOf } from './hooks.ts';
import { isAhead } from './order.ts';

/** A game's row on one twin of a board. */
interface Entry {
  row: Standing;
  from: NewBoardEntry;
  among: Among;
  noUndo: boolean;
}

/** A player's row after one more game: wins add up and date from the latest, and elsewhere the better stands. */
function combine(held: Standing | undefined, { row, from }: Entry): Standing {
  if (!held) return row;
  if (!from.board.countsWins) return isAhead(held, row) ? held : row;
  const latest = isAhead({ ...held, first: row.first }, row) ? row : held;
  return { ...latest, first: held.first + row.first };
}

async function enter(transaction: Queries, entries: Entry[]): Promise<void> {
  if (!entries[0]) return;
  const boards = [...new Set(entries.map(({ row }) => row.board))];
  const held = await transaction.$queryRaw<Standing[]>`
    SELECT board, player_id AS "playerId", first, second, third, achieved_at AS "achievedAt", game_id AS "gameId"
    FROM standings WHERE player_id = ${entries[0].row.playerId} AND board = ANY (${boards})`;
  const rows = new Map(held.map((row) => [row.board, row]));
  for (const entry of entries) rows.set(entry.row.board, combine(rows.get(entry.row.board), entry));
  const changed = [...rows.values()].filter((row) => !held.includes(row));
  await transaction.$executeRaw`
    INSERT INTO standings (board, player_id, first, second, third, achieved_at, game_id)
    SELECT * FROM json_to_recordset(${JSON.stringify(changed)}::json) AS changed (
      board text, "playerId" text, first float8, second float8, third float8, "achievedAt" timestamp, "gameId" text)
    ON CONFLICT (player_id, board) DO UPDATE SET first = excluded.first, second = excluded.second,
      third = excluded.third, achieved_at = excluded.achieved_at, game_id = excluded.game_id`;
}

/** Takes an unlisted player off every board, and moves a program from the boards of people to those of programs. */
async function placeByKind(transaction: Transaction, playerId: string): Promise<void> {
  const { unlisted, program } = await transaction.player.findUniqueOrThrow({ where: { id: playerId } });
  if (!unlisted && !program) return;
  const narrower = AMONG.filter((among) => among !== 'everyone').map((among) => ({ board: { endsWith: `/${among}` } }));
  await transaction.standing.deleteMany({ where: unlisted ? { playerId } : { playerId, OR: narrower } });
  // A program's every game counts among programs, so its rows there are those that it has among everyone.
  const rows = await transaction.standing.findMany({ where: { playerId } });
  const data = rows.map((row) => ({ ...row, board: twinOf({ name: row.board }, 'programs').name }));
  await transaction.standing.createMany({ data });
}

/** Keeps each board's one row for each player in step with their games. Every caller holds the player. */
export function keepStandings(hooks: readonly StandingsHooks[]): GameHooks & PlayerHooks {
  /** For ended games of one player. */
  async function entriesOf(transaction: Queries, games: GameRow[]): Promise<Entry[]> {
    const ranked = games.filter((game) => game.ranked && !game.voided);
    const given: NewBoardEntry[] = [];
    for (const each of hooks) given.push(...((await each.boardEntries?.(transaction, ranked)) ?? []));
    if (!given[0]) return [];
    const [player] = await transaction.$queryRaw<{ program: boolean }[]>`
      SELECT program FROM players WHERE id = ${given[0].game.playerId} AND NOT hidden`;
    if (!player) return [];
    const entries: Entry[] = [];
    for (const entry of given) {
      const { board, game, order } = entry;
      const [first, second, third] = order;
      const { playerId } = game;
      const { gameId, endedAt: achievedAt, noUndoWin } = resultOf(game);
      for (const among of AMONG.filter((each) => countsAmong(each, game, player.program))) {
        for (const noUndo of noUndoWin ? [false, true] : [false]) {
          const row = { board: twinOf(board, among, noUndo).name, playerId, first, second, third, achievedAt, gameId };
          entries.push({ row, from: entry, among, noUndo });
        }
      }
    }
    return entries;
  }

  async function nextBest(
    transaction: Transaction,
    { row, from, among, noUndo }: Entry,
  ): Promise<Standing | undefined> {
    const { board, game, others } = from;
    if (!others) return undefined;
    const own = { playerId: game.playerId, variant: game.variant, ranked: true, voided: false, ...GAMES_AMONG[among] };
    const ties = board.countsWins ? 'desc' : 'asc';
    // Prisma would read a relation for every candidate, before sorting them.
    const next = await transaction.result.findFirst({
      where: { ...others.where, game: own, ...(noUndo && { noUndoWin: true }) },
      orderBy: [...others.orderBy, { endedAt: ties }, { gameId: ties }],
    });
    const games = next ? await transaction.game.findMany({ where: { id: next.gameId } }) : [];
    return (await entriesOf(transaction, games)).find((each) => each.row.board === row.board)?.row;
  }

  /** The player's other games are searched only if it was this one that stood for them. */
  async function leave(transaction: Transaction, entry: Entry): Promise<void> {
    const { playerId, board, gameId, first } = entry.row;
    const { countsWins } = entry.from.board;
    const where = { playerId_board: { playerId, board } };
    const held = await transaction.standing.findUnique({ where });
    if (!held || (held.gameId !== gameId && !countsWins)) return;
    const next = held.gameId === gameId ? await nextBest(transaction, entry) : held;
    const data = next && countsWins ? { ...next, first: held.first - first } : next;
    await (data ? transaction.standing.update({ where, data }) : transaction.standing.delete({ where }));
  }

  return {
    async ended(transaction, games) {
      const topics: Topic[] = [];
      for (const game of games) {
        const entries = await entriesOf(transaction, [game]);
        await enter(transaction, entries);
        if (entries.length > 0) topics.push(`boards:${game.variant}`);
      }
      return topics;
    },

    async resultChanged(transaction, before, after) {
      const [was, is] = [await entriesOf(transaction, [before]), await entriesOf(transaction, [after])];
      const only = (these: Entry[], those: Entry[]): Entry[] =>
        these.filter(({ row }) => !those.some((other) => other.row.board === row.board));
      const [leaving, coming] = [only(was, is), only(is, was)];
      for (const entry of leaving) await leave(transaction, entry);
      await enter(transaction, coming);
      return leaving.length + coming.length > 0 ? [`boards:${after.variant}`] : [];
    },

    async mergePlayers(transaction, fromId, intoId) {
      // Each row is entered as its game would be, but with all the wins that it has added up.
      const rows = await transaction.standing.findMany({ where: { playerId: fromId } });
      const games = await transaction.game.findMany({ where: { standings: { some: { playerId: fromId } } } });
      const entries = new Map((await entriesOf(transaction, games)).map((entry) => [entry.row.board, entry]));
      const brought = rows.flatMap((row) => {
        const entry = entries.get(row.board);
        return entry ? { ...entry, row: { ...row, playerId: intoId } } : [];
      });
      await enter(transaction, brought);
      await placeByKind(transaction, intoId);
    },

    async relisted(transaction, playerId) {
      await placeByKind(transaction, playerId);
      // Only someone who is put back on the lists has games but no rows.
      if (await transaction.standing.findFirst({ where: { playerId } })) return;
      const where = { playerId, player: { unlisted: false }, ranked: true, status: { not: 'playing' } } as const;
      for await (const games of pagesOfGames(transaction, where)) {
        await enter(transaction, await entriesOf(transaction, games));
      }
    },
  };
}
