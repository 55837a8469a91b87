import { type GameSummary, originsWhere } from '@spinneret/protocol';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { type FullRow, IN_FULL, PUBLIC_PLAYER, summaryOf } from '../../core/games/rows.ts';
import type { Handle } from '../../platform/http/router.ts';
import { watchersKey } from '../../core/live/subscribers.ts';
import type { Feature, Parts } from '../../core/core.ts';
import { DAY, MINUTE } from '../../platform/time.ts';

const LIST_LENGTH = 12;
const CANDIDATES = 40;
/** A game with no action for this long has been left. */
const LIVE_FOR = 3 * MINUTE;

function serve(
  handle: Handle,
  parts: Parts<'bot' | 'store' | 'database' | 'clock' | 'contests' | 'policy' | 'presence'>,
): void {
  const { bot, store, database, clock, contests, policy, presence } = parts;

  function latest(where: Prisma.GameWhereInput): Promise<FullRow[]> {
    return database.game.findMany({
      where: {
        ...where,
        player: { ...PUBLIC_PLAYER, showOnWatch: true },
        origin: { in: originsWhere(({ listed }) => listed) },
      },
      include: IN_FULL,
      orderBy: { beganAt: 'desc' },
      take: CANDIDATES,
    });
  }

  async function visibleTo(viewerId: string | null, rows: FullRow[]): Promise<GameSummary[]> {
    const visible: GameSummary[] = [];
    for (const row of rows) {
      if (visible.length < LIST_LENGTH && (await policy(row, viewerId)).table) visible.push(summaryOf(row));
    }
    return visible;
  }

  handle('GET /watch', async ({ viewerId }) => {
    const now = clock();
    const watchers = ({ id }: FullRow): number => presence.count(watchersKey(id));
    const live = await latest({
      status: 'playing',
      playerId: { not: viewerId ?? '' },
      beganAt: { gt: new Date(now - 7 * DAY) },
      lastActionAt: { gt: new Date(now - LIVE_FOR) },
    });
    const running = {
      finishedAt: null,
      startsAt: { lte: new Date(now) },
      entrants: { every: { player: PUBLIC_PLAYER } },
    };
    const races = await contests.read(running, LIST_LENGTH);
    return {
      games: await visibleTo(
        viewerId,
        live.toSorted((a, b) => watchers(b) - watchers(a)),
      ),
      races: races.filter(({ status }) => status === 'running'),
      replays: await visibleTo(viewerId, await latest({ status: 'won' })),
    };
  });

  handle('GET /watch/bot', async () => summaryOf(await store.row(await bot.gameOnShow())));
}

export const watch: Feature = { serve };
