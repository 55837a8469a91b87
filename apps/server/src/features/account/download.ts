import { formatRecord } from '@spinneret/engine';
import { routes } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { pagesOfGames } from '../../core/games/queries.ts';
import { summaryOf } from '../../core/games/rows.ts';
import { requirePlayer } from '../../core/players/players.ts';
import type { Handle } from '../../platform/http/router.ts';
import { writeWithKept } from '../../platform/kept-json.ts';
import { describeMe } from './me.ts';

const allButGames = routes['GET /me/export'].reply.omit({ games: true });

export function downloadRoute(
  handle: Handle,
  parts: Parts<'database' | 'hooks' | 'limits' | 'reader' | 'store'>,
): void {
  const { database, hooks, limits, reader, store } = parts;

  async function writeGame(id: string, playerId: string): Promise<string> {
    const { row, access } = await reader.open(id, playerId);
    const { log, record } = await store.replay(row);
    const item = {
      game: summaryOf(row),
      log: access.table ? log : null,
      record: access.record ? formatRecord(record) : null,
    };
    return writeWithKept(item) ?? JSON.stringify(item);
  }

  /** A game is read only when the asker has taken the one before, so one who leaves stops the work. */
  async function* write(rest: object, playerId: string, address: string): AsyncGenerator<string> {
    yield `${JSON.stringify(rest).slice(0, -1)},"games":[`;
    let comma = '';
    for await (const page of pagesOfGames(database, { playerId })) {
      for (const { id } of page) {
        yield comma + (await limits.inTurn(address, () => writeGame(id, playerId)));
        comma = ',';
      }
    }
    yield ']}';
  }

  handle('GET /me/export', async ({ asker: { playerId }, address }) => {
    await limits.spend('downloads', playerId);
    const { createdAt } = await requirePlayer(database, playerId);
    const rest = { player: { ...(await describeMe(database, playerId)), createdAt: createdAt.getTime() } };
    for (const each of hooks) Object.assign(rest, await each.download?.(database, playerId));
    return write(allButGames.parse(rest), playerId, address);
  });
}
