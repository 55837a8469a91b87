import { formatRecord } from '@spinneret/engine';
import { routes } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { summaryOf } from '../../core/games/rows.ts';
import type { Handle } from '../../platform/http/router.ts';
import { writeWithKept } from '../../platform/kept-json.ts';
import { describeMe } from './me.ts';

const PAGE_SIZE = 200;
const allButGames = routes['GET /me/export'].reply.omit({ games: true });

export function downloadRoute(
  handle: Handle,
  parts: Parts<'database' | 'hooks' | 'limits' | 'reader' | 'store'>,
): void {
  const { database, hooks, limits, reader, store } = parts;

  async function* gameIdsOf(playerId: string): AsyncGenerator<string> {
    let after: bigint | undefined = -1n;
    while (after !== undefined) {
      const page: { id: string; number: bigint }[] = await database.game.findMany({
        where: { playerId, number: { gt: after } },
        select: { id: true, number: true },
        orderBy: { number: 'asc' },
        take: PAGE_SIZE,
      });
      yield* page.map(({ id }) => id);
      after = page[PAGE_SIZE - 1]?.number;
    }
  }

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
    for await (const id of gameIdsOf(playerId)) {
      yield comma + (await limits.inTurn(address, () => writeGame(id, playerId)));
      comma = ',';
    }
    yield ']}';
  }

  handle('GET /me/export', async ({ asker: { playerId }, address }) => {
    await limits.spend('downloads', playerId);
    const { createdAt } = await database.player.findUniqueOrThrow({ where: { id: playerId } });
    const rest = { player: { ...(await describeMe(database, playerId)), createdAt: createdAt.getTime() } };
    for (const each of hooks) Object.assign(rest, await each.download?.(database, playerId));
    return write(allButGames.parse(rest), playerId, address);
  });
}
