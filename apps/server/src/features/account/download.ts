import { formatRecord } from '@spinneret/engine';
import type { ReplyOf } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { summaryOf } from '../../core/games/rows.ts';
import type { Handle } from '../../platform/http/router.ts';
import { describeMe } from './me.ts';

type Download = ReplyOf<'GET /me/export'>;

export function downloadRoute(
  handle: Handle,
  parts: Parts<'database' | 'hooks' | 'limits' | 'reader' | 'store'>,
): void {
  const { database, hooks, limits, reader, store } = parts;

  handle('GET /me/export', async ({ asker: { playerId } }) => {
    await limits.spend('downloads', playerId);
    const stored = await database.player.findUniqueOrThrow({
      where: { id: playerId },
      include: { games: { select: { id: true }, orderBy: { number: 'asc' } } },
    });
    const games = [];
    for (const { id } of stored.games) {
      const { row, access } = await reader.open(id, playerId);
      const { log, record } = await store.replay(row);
      games.push({
        game: summaryOf(row),
        log: access.table ? log : null,
        record: access.record ? formatRecord(record) : null,
      });
    }
    const player = { ...(await describeMe(database, playerId)), createdAt: stored.createdAt.getTime() };
    const download = { player, games };
    for (const each of hooks) Object.assign(download, await each.download?.(database, playerId));
    // The reply's schema checks that the hooks have given the rest.
    return download as Download;
  });
}
