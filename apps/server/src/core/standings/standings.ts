import { isNoUndoWin } from '@spinneret/engine';
import type { Among, Topic } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Game as GameRow, Standing } from '../../platform/database/generated/client.ts';
import { resultOf } from '../games/results.ts';
import type { EndingHooks } from '../games/ports.ts';
import type { PlayerHooks } from '../players/hooks.ts';
import { type NewBoardEntry, type StandingsHooks, noUndoTwin, twinAmong } from './hooks.ts';

function byTime(a: Standing, b: Standing): number {
  return a.achievedAt.getTime() - b.achievedAt.getTime() || (a.gameId < b.gameId ? -1 : 1);
}

/** A player's row after one more game: wins add up, and elsewhere the better stands. */
function combine(held: Standing | undefined, { board, game, order: [first, second, third] }: NewBoardEntry): Standing {
  const { id: gameId, playerId } = game;
  const row = { board: board.name, playerId, first, second, third, achievedAt: resultOf(game).endedAt, gameId };
  if (!held) return row;
  if (board.countsWins) return { ...(byTime(held, row) < 0 ? row : held), first: held.first + first };
  return (held.first - first || held.second - second || held.third - third || byTime(held, row)) < 0 ? held : row;
}

/** A game that has not been judged is on the boards of everyone alone. */
function standsAmong({ fast, copied, hints }: GameRow, program: boolean): Among[] {
  if (program || fast !== false || copied !== false) return ['everyone'];
  return hints === 0 ? ['everyone', 'people', 'unaided'] : ['everyone', 'people'];
}

async function entriesOf(
  transaction: Queries,
  hooks: readonly StandingsHooks[],
  games: GameRow[],
): Promise<NewBoardEntry[]> {
  const entries: NewBoardEntry[][] = [];
  for (const each of hooks) entries.push((await each.boardEntries?.(transaction, games)) ?? []);
  return entries
    .flat()
    .flatMap((entry) => (isNoUndoWin(entry.game) ? [entry, { ...entry, board: noUndoTwin(entry.board) }] : entry));
}

/** Puts one player's entries on the boards, but for those that they are on already. The caller holds their lock. */
async function enter(transaction: Queries, playerId: string, given: NewBoardEntry[], already?: Among): Promise<void> {
  const [player] = await transaction.$queryRaw<{ program: boolean }[]>`
    SELECT program FROM players WHERE id = ${playerId} AND NOT hidden`;
  if (!player) return;
  const entries = given.flatMap((entry) =>
    standsAmong(entry.game, player.program)
      .filter((among) => among !== already)
      .map((among) => ({ ...entry, board: twinAmong(entry.board, among) })),
  );
  if (entries.length === 0) return;
  const boards = [...new Set(entries.map(({ board }) => board.name))];
  const held = await transaction.$queryRaw<Standing[]>`
    SELECT board, player_id AS "playerId", first, second, third, achieved_at AS "achievedAt", game_id AS "gameId"
    FROM standings WHERE player_id = ${playerId} AND board = ANY (${boards})`;
  const rows = new Map(held.map((row) => [row.board, row]));
  for (const entry of entries) rows.set(entry.board.name, combine(rows.get(entry.board.name), entry));
  const changed = [...rows.values()].filter((row) => !held.includes(row));
  await transaction.$executeRaw`
    INSERT INTO standings (board, player_id, first, second, third, achieved_at, game_id)
    SELECT * FROM json_to_recordset(${JSON.stringify(changed)}::json) AS changed (
      board text, "playerId" text, first float8, second float8, third float8, "achievedAt" timestamp, "gameId" text)
    ON CONFLICT (player_id, board) DO UPDATE SET first = excluded.first, second = excluded.second,
      third = excluded.third, achieved_at = excluded.achieved_at, game_id = excluded.game_id`;
}

/** Enters an ended game, if it ranks. Gives the topics that have changed. */
export async function enterGame(
  transaction: Queries,
  hooks: readonly StandingsHooks[],
  game: GameRow,
  already?: Among,
): Promise<Topic[]> {
  const entries = game.ranked ? await entriesOf(transaction, hooks, [game]) : [];
  if (entries.length === 0) return [];
  await enter(transaction, game.playerId, entries, already);
  return [`boards:${game.variant}`];
}

/** Writes a player's rows afresh from their games. The caller holds their lock. */
export async function rebuildStandings(
  transaction: Transaction,
  hooks: readonly StandingsHooks[],
  playerId: string,
): Promise<void> {
  await transaction.standing.deleteMany({ where: { playerId } });
  const games = await transaction.game.findMany({ where: { playerId, ranked: true, status: { not: 'playing' } } });
  await enter(transaction, playerId, await entriesOf(transaction, hooks, games));
}

/** Keeps each board's one row for each player in step with their games. */
export function keepStandings(hooks: readonly StandingsHooks[]): EndingHooks & PlayerHooks {
  return {
    async ended(transaction, games) {
      const topics: Topic[] = [];
      for (const game of games) topics.push(...(await enterGame(transaction, hooks, game)));
      return topics;
    },
    mergePlayers: (transaction, _fromId, intoId) => rebuildStandings(transaction, hooks, intoId),
    relisted: (transaction, playerId) => rebuildStandings(transaction, hooks, playerId),
  };
}
