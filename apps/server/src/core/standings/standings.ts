import type { Topic } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import type { Game as GameRow, Standing } from '../../platform/database/generated/client.ts';
import { resultOf } from '../games/endings.ts';
import type { EndingHook } from '../games/policy.ts';
import { weekOf } from '../../platform/time.ts';
import { countsWins, dailyBoard, variantBoard } from '../../features/boards/names.ts';

type Order = [first: number, second: number, third: number];

/** What one ranked game brings to each board that it counts for. Lower ranks higher, so gains are negated. */
function claimsOf(game: GameRow, dailyDate: string | undefined): Standing[] {
  const { id: gameId, playerId, variant, sets, turned, score } = game;
  const { duration, noUndoWin, endedAt: achievedAt } = resultOf(game);
  const won = game.status === 'won';
  const claims: [string, Order][] = [];
  for (const noUndo of noUndoWin ? [false, true] : [false]) {
    // A win has every set, so it comes before any other game.
    if (dailyDate) {
      claims.push([dailyBoard(dailyDate, variant, noUndo), won ? [-sets, -score, duration] : [-sets, -turned, -score]]);
    }
    for (const period of won ? ['all', weekOf(achievedAt.getTime())] : []) {
      claims.push(
        [variantBoard(variant, period, 'score', noUndo), [-score, duration, 0]],
        [variantBoard(variant, period, 'time', noUndo), [duration, -score, 0]],
        [variantBoard(variant, period, 'wins', noUndo), [-1, 0, 0]],
      );
    }
  }
  return claims.map(([board, [first, second, third]]) => ({
    board,
    playerId,
    first,
    second,
    third,
    achievedAt,
    gameId,
  }));
}

function byTime(a: Standing, b: Standing): number {
  return a.achievedAt.getTime() - b.achievedAt.getTime() || (a.gameId < b.gameId ? -1 : 1);
}

/** A player's row after one more game: wins add up, and elsewhere the better stands. */
function combine(held: Standing | undefined, claim: Standing): Standing {
  if (!held) return claim;
  if (countsWins(claim.board)) return { ...(byTime(held, claim) < 0 ? claim : held), first: held.first + claim.first };
  const order = held.first - claim.first || held.second - claim.second || held.third - claim.third;
  return (order || byTime(held, claim)) < 0 ? held : claim;
}

/** Puts one player's ended, ranked games on the boards. The caller holds that player's lock. */
async function enter(transaction: Transaction, playerId: string, games: GameRow[]): Promise<void> {
  if (!(await transaction.player.count({ where: { id: playerId, hidden: false } }))) return;
  const dealIds = games.filter(({ origin }) => origin === 'daily').map(({ dealId }) => dealId);
  const dailies = dealIds.length > 0 ? await transaction.daily.findMany({ where: { dealId: { in: dealIds } } }) : [];
  const dates = new Map(dailies.map(({ dealId, date }) => [dealId, date]));
  const claims = games.flatMap((game) => claimsOf(game, dates.get(game.dealId)));
  const boards = [...new Set(claims.map(({ board }) => board))];
  const held = await transaction.standing.findMany({ where: { playerId, board: { in: boards } } });
  const rows = new Map(held.map((row) => [row.board, row]));
  for (const claim of claims) rows.set(claim.board, combine(rows.get(claim.board), claim));
  const changed = [...rows.values()].filter((row) => !held.includes(row));
  await transaction.$executeRaw`
    INSERT INTO standings (board, player_id, first, second, third, achieved_at, game_id)
    SELECT * FROM json_to_recordset(${JSON.stringify(changed)}::json) AS changed (
      board text, "playerId" text, first float8, second float8, third float8, "achievedAt" timestamp, "gameId" text)
    ON CONFLICT (player_id, board) DO UPDATE SET first = excluded.first, second = excluded.second,
      third = excluded.third, achieved_at = excluded.achieved_at, game_id = excluded.game_id`;
}

export function standingsHook(changed: (topic: Topic) => void): EndingHook {
  return async (transaction, games) => {
    const counted = games.filter(({ ranked, status, origin }) => ranked && (status === 'won' || origin === 'daily'));
    for (const game of counted) await enter(transaction, game.playerId, [game]);
    return () => counted.forEach(({ variant }) => changed(`boards:${variant}`));
  };
}

/** Works a player's rows out afresh, after their games or their visibility changed. The caller holds their lock. */
export async function rebuildStandings(transaction: Transaction, playerId: string): Promise<void> {
  await transaction.standing.deleteMany({ where: { playerId } });
  const games = await transaction.game.findMany({ where: { playerId, ranked: true, status: { not: 'playing' } } });
  await enter(transaction, playerId, games);
}
