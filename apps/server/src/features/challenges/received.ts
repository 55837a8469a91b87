import { traitsOf } from '@spinneret/protocol';
import type { Hooks } from '../../core/core.ts';
import { WITH_PLAYER, summaryOf } from '../../core/games/rows.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Game as GameRow } from '../../platform/database/generated/client.ts';
import { DAY } from '../../platform/time.ts';

/** How long a challenge waits for someone who has opened it. */
const LIFETIME = 7 * DAY;
const MOST_KEPT = 20;

/** A challenge is a link with no addressee, so it is received by being opened. The oldest makes way. */
export async function receiveChallenge(
  database: Database,
  ghost: GameRow,
  playerId: string,
  now: number,
): Promise<void> {
  if (ghost.playerId === playerId || !traitsOf(ghost).byPerson) return;
  const data = { playerId, gameId: ghost.id, at: new Date(now) };
  await database.receivedChallenge.createMany({ data, skipDuplicates: true });
  const spare = await database.receivedChallenge.findMany({
    where: { playerId },
    orderBy: { at: 'desc' },
    skip: MOST_KEPT,
  });
  if (spare.length === 0) return;
  await database.receivedChallenge.deleteMany({
    where: { playerId, gameId: { in: spare.map(({ gameId }) => gameId) } },
  });
}

/** The row stays, so that opening the challenge again does not bring it back. */
export async function declineChallenge(database: Database, gameId: string, playerId: string): Promise<void> {
  await database.receivedChallenge.updateMany({ where: { playerId, gameId }, data: { declined: true } });
}

export const receivedHooks: Hooks = {
  async waitingFor(database, playerId, now) {
    const game = {
      playerId: { not: playerId },
      OR: [{ offered: true }, { player: { private: false } }],
      attempts: { none: { playerId, status: { not: 'playing' as const } } },
    };
    const attempts = { where: { playerId }, select: { id: true } };
    const received = await database.receivedChallenge.findMany({
      where: { playerId, declined: false, at: { gt: new Date(now - LIFETIME) }, game },
      include: { game: { include: { ...WITH_PLAYER, attempts } } },
    });
    return received.map(({ gameId: id, at, game: ghost }) => {
      const { player: sender, variant } = summaryOf(ghost);
      return {
        kind: 'challenge',
        id,
        closesAt: at.getTime() + LIFETIME,
        variant,
        name: sender.nameless ? null : sender.name,
        number: null,
        begun: ghost.attempts.length > 0,
      };
    });
  },

  async mergePlayers(transaction, fromId, intoId) {
    const moved = await transaction.receivedChallenge.findMany({ where: { playerId: fromId } });
    const data = moved.map((row) => ({ ...row, playerId: intoId }));
    await transaction.receivedChallenge.createMany({ data, skipDuplicates: true });
  },

  async deleting(transaction, playerId) {
    await transaction.receivedChallenge.deleteMany({ where: { playerId } });
  },

  async download(database, playerId) {
    const received = await database.receivedChallenge.findMany({ where: { playerId }, orderBy: { at: 'asc' } });
    return { receivedChallenges: received.map(({ gameId, at, declined }) => ({ id: gameId, at: +at, declined })) };
  },

  async cleanUp(database, now) {
    await database.receivedChallenge.deleteMany({ where: { at: { lte: new Date(now - LIFETIME) } } });
  },
};
