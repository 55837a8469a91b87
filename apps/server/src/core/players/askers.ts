import { LRUCache } from 'lru-cache';
import { Batches } from '../../platform/batches.ts';
import type { Askers } from '../../platform/http/askers.ts';
import type { Platform } from '../../platform/platform.ts';
import { HOUR } from '../../platform/time.ts';
import { deletePlayer } from './changes.ts';
import { deviceOf } from './devices.ts';
import type { PlayerHooks } from './hooks.ts';
import { identify, isSignedIn } from './tokens.ts';

export function createAskers(
  parts: Pick<Platform, 'database' | 'direct' | 'clock'> & { hooks: readonly PlayerHooks[] },
): Askers {
  const { database, direct, clock, hooks } = parts;
  const notedAt = new LRUCache<string, number>({ max: 50_000 });
  const identities = new Batches((tokens: string[]) => identify(direct, tokens));
  return {
    identify: (token) => identities.ask(token),

    async seen({ tokenId }, userAgent) {
      const now = clock();
      if (now - (notedAt.get(tokenId) ?? -Infinity) < HOUR) return;
      notedAt.set(tokenId, now);
      const data = { usedAt: new Date(now), ...deviceOf(userAgent) };
      // A database that takes no writes can still answer reads.
      await database.token.updateMany({ where: { id: tokenId }, data }).catch(() => undefined);
    },

    isModerator: async ({ playerId }) =>
      (await database.player.count({ where: { id: playerId, moderator: true } })) > 0,

    hasLeft: async (asker) => !(await isSignedIn(database, asker)),

    // A deleted player's row may stay for others' sake, and so satisfy a foreign key.
    async sweepIfDeleted(playerId) {
      const [left] = await direct.$queryRaw<{ at: Date }[]>`
        SELECT deleted_at AS at FROM players WHERE id = ${playerId} AND deleted_at IS NOT NULL`;
      if (left) await database.$transaction((transaction) => deletePlayer(transaction, hooks, playerId, +left.at));
    },
  };
}
