import type { ReplyOf, Report } from '@spinneret/protocol';
import type { Hooks } from '../../core/core.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { DAY } from '../../platform/time.ts';
import { changeOf } from './log.ts';

type DownloadedReport = ReplyOf<'GET /me/export'>['moderation']['reportsMade'][number];

const CLOSED_REPORT_LIFETIME = 90 * DAY;

export const moderationHooks: Hooks = {
  // The log must still say that someone did it, and a moderator may never play.
  keeps: {
    players: { OR: [{ moderator: true }, { moderationsMade: { some: {} } }, { moderationsUndone: { some: {} } }] },
  },

  async mergePlayers(transaction, fromId, intoId) {
    for (const field of ['playerId', 'reporterId'])
      await transaction.report.updateMany({ where: { [field]: fromId }, data: { [field]: intoId } });
    for (const field of ['playerId', 'moderatorId', 'undoneById'])
      await transaction.moderation.updateMany({ where: { [field]: fromId }, data: { [field]: intoId } });
  },

  async deleting(transaction, playerId) {
    await transaction.report.deleteMany({ where: { OR: [{ playerId }, { reporterId: playerId }] } });
    await transaction.moderation.deleteMany({ where: { playerId } });
  },

  // Nobody learns who reported them, or which moderator acted.
  async download(database, playerId) {
    const reports = async (where: Prisma.ReportWhereInput): Promise<DownloadedReport[]> => {
      const include = { game: { select: { alias: true } } };
      const rows = await database.report.findMany({ where, include, orderBy: { at: 'asc' } });
      return rows.map(({ reason, name, gameId, game, at }) => ({
        reason: reason as Report['reason'],
        // A reporter who saw a made-up name learns no other.
        name: game?.alias ?? name,
        gameId,
        at: at.getTime(),
      }));
    };
    const actions = await database.moderation.findMany({ where: { playerId }, orderBy: { number: 'asc' } });
    return {
      moderation: {
        reportsMade: await reports({ reporterId: playerId }),
        reportsReceived: await reports({ playerId }),
        actions: actions.map(changeOf),
      },
    };
  },

  async cleanUp(database, now) {
    await database.report.deleteMany({ where: { moderation: { at: { lt: new Date(now - CLOSED_REPORT_LIFETIME) } } } });
  },
};
