import type { Transaction } from '../../platform/database/database.ts';
import { DAY } from '../../platform/time.ts';
import { lockPlayers } from './locks.ts';
import { type PlayerHooks, keptBy } from './hooks.ts';
import { NO_NAME } from './names.ts';

const VISITOR_LIFETIME = 30 * DAY;

/** Moves all that one player has to another, and removes the first. The caller locks both players. */
export async function mergePlayers(
  transaction: Transaction,
  hooks: readonly PlayerHooks[],
  fromId: string,
  intoId: string,
): Promise<void> {
  const from = await transaction.player.findUniqueOrThrow({ where: { id: fromId } });
  // Merging must not show games that were played in private, nor undo a moderator's work or a program's word.
  // Being a moderator is not passed on, or sending one a link would be a way to become one.
  const kept = {
    ...(from.private && { private: true }),
    ...(from.unlisted && { unlisted: true }),
    ...(from.nameLocked && { name: from.name, nameLocked: true }),
    ...(from.program && { program: true }),
  };
  await transaction.player.update({ where: { id: intoId }, data: kept });
  await transaction.token.updateMany({ where: { playerId: fromId }, data: { playerId: intoId } });
  for (const each of hooks) await each.mergePlayers?.(transaction, fromId, intoId);
  await transaction.player.delete({ where: { id: fromId } });
}

/** Removes a player's data. What other people's results rest on stays, under no name. */
export async function deletePlayer(
  transaction: Transaction,
  hooks: readonly PlayerHooks[],
  playerId: string,
  now: number,
): Promise<void> {
  await lockPlayers(transaction, [playerId]);
  for (const each of hooks) await each.deleting?.(transaction, playerId);
  await transaction.token.deleteMany({ where: { playerId } });
  await transaction.player.deleteMany({ where: { id: playerId, NOT: keptBy(hooks, 'players') } });
  const data = { name: NO_NAME, unlisted: true, moderator: false, deletedAt: new Date(now) };
  await transaction.player.updateMany({ where: { id: playerId }, data });
}

/** Removes those who came long ago and never played. */
export async function deleteIdleVisitors(
  database: Transaction,
  hooks: readonly PlayerHooks[],
  now: number,
): Promise<void> {
  const longAgo = new Date(now - VISITOR_LIFETIME);
  const games = { none: { OR: [{ plays: { gt: 0 } }, { beganAt: { gte: longAgo } }] } };
  await database.player.deleteMany({ where: { createdAt: { lt: longAgo }, games, NOT: keptBy(hooks, 'players') } });
}
