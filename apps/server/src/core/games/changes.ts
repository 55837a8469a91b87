import { MAX_ACTIONS, type Topic } from '@spinneret/protocol';
import { type Transaction, lock } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import type { Game as GameRow } from '../../platform/database/generated/client.ts';
import { Failure, found } from '../../platform/failure.ts';
import { addingJobs } from '../../platform/jobs.ts';
import type { GameHooks } from './ports.ts';
import type { WhichGames } from './queries.ts';
import type { Marked } from './rows.ts';

/** The one way to change what a game counts for. Gives the topics that have changed. The caller holds its player. */
export async function changeGame(
  transaction: Transaction,
  hooks: readonly GameHooks[],
  game: GameRow,
  data: Partial<Pick<GameRow, 'ranked' | 'hints' | 'luck' | 'cleared' | 'voided' | keyof Marked>>,
): Promise<Topic[]> {
  const changed = await transaction.game.update({ where: { id: game.id }, data });
  if (game.status === 'playing') return [];
  const topics: Topic[] = [];
  for (const each of hooks) topics.push(...((await each.resultChanged?.(transaction, game, changed)) ?? []));
  return topics;
}

/** Opens a game to others as a challenge, even if its player is private. */
export async function offerGame(database: Transaction, id: string): Promise<void> {
  await database.game.update({ where: { id }, data: { offered: true } });
}

/** Moves the deadline of games in play up to now, and counts them. They end at the next `expireOverdue`. */
export async function runOutNow(database: Transaction, where: WhichGames, now: number): Promise<number> {
  const deadline = new Date(now);
  const unended = { ...where, status: 'playing', deadline: { gt: deadline } } as const;
  return (await database.game.updateMany({ where: unended, data: { deadline } })).count;
}

/** The same, but back to each game's last action, for a caller that cannot take the locks of an ending. */
export async function runOutAtLastAction(database: Transaction, ids: string[]): Promise<void> {
  await database.$executeRaw`
    UPDATE games SET deadline = coalesce(last_action_at, began_at) WHERE id = ANY (${ids}) AND status = 'playing'`;
}

/** Their rows on the boards go with them, and no other game takes their place. */
export async function deleteGames(database: Transaction, where: WhichGames): Promise<void> {
  await database.game.deleteMany({ where });
}

/** Hints are worked out in the page. The server only counts them, beside the log and never in it. */
export async function countHint(
  transaction: Transaction,
  hooks: readonly GameHooks[],
  { id, playerId, key }: { id: string; playerId: string; key?: string },
): Promise<Topic[]> {
  // A game ends under this lock, so it is judged with this hint or before it.
  await lock(transaction, 'player', playerId);
  const game = found(await transaction.game.findUnique({ where: { id } }), 'error.noSuch.game');
  const ended = game.status !== 'playing';
  if (game.playerId !== playerId) throw new Failure('forbidden', 'error.notYourGame');
  if (!game.hintsAllowed) throw new Failure('forbidden', 'error.hintsNotAllowed');
  // A hint asked for offline may arrive after the last move.
  if (ended && key === undefined) throw new Failure('illegal_action', 'refusal.ended');
  if (game.hints === null || game.hints >= MAX_ACTIONS) return [];
  if (key !== undefined) {
    const stored = await transaction.hintKey.createMany({ data: { gameId: id, key }, skipDuplicates: true });
    if (stored.count === 0) return [];
  }
  if (game.copied) await transaction.$executeRaw(addingJobs('judge', [id], game.beganAt.getTime()));
  return changeGame(transaction, hooks, game, { hints: game.hints + 1 });
}

/** No board shows a game's luck, so no hook needs to hear of it. */
export async function storeLuck(queries: Queries, id: string, luck: number): Promise<void> {
  await queries.$executeRaw`UPDATE games SET luck = ${luck} WHERE id = ${id}`;
}
