import type { Feature } from '../../core/core.ts';
import { downloadRoute } from './download.ts';
import { linkingRoutes } from './linking.ts';
import { profileRoutes } from './profile.ts';

export const account: Feature = {
  hooks: {
    keeps: { players: { codes: { some: {} } } },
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
