import type { Feature } from '../../core/core.ts';
import { downloadRoute } from './download.ts';
import { linkingRoutes } from './linking.ts';
import { profileRoutes } from './profile.ts';

export const account: Feature = {
  hooks: {
    keeps: { players: { codes: { some: {} } } },
    // A recovery code may be on paper in a drawer, so it goes on opening the player whom its own has become.
    async mergePlayers(transaction, fromId, intoId) {
      await transaction.code.updateMany({ where: { playerId: fromId, kind: 'recovery' }, data: { playerId: intoId } });
    },
    async deleting(transaction, playerId) {
      await transaction.code.deleteMany({ where: { playerId } });
    },
    async cleanUp(database, now) {
      await database.code.deleteMany({ where: { expiresAt: { lt: new Date(now) } } });
    },
  },
  serve(handle, core) {
    profileRoutes(handle, core);
    linkingRoutes(handle, core);
    downloadRoute(handle, core);
  },
};
