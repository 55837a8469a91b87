import type { GameSummary } from '@spinneret/protocol';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { type FullRow, IN_FULL, summaryOf } from '../../core/games/rows.ts';
import type { Handle } from '../../platform/http/router.ts';
import { watchersKey } from '../../core/live/news.ts';
import { readRaces } from '../races/reading.ts';
import type { Services } from '../../core/services.ts';
import { DAY, MINUTE } from '../../platform/time.ts';

const LIST_LENGTH = 12;
const CANDIDATES = 40;
/** A game with no action for this long has been left. */
const LIVE_FOR = 3 * MINUTE;

export function watchRoutes(handle: Handle, services: Services): void {
  const { database, clock, policy, presence } = services;

  function latest(where: Prisma.GameWhereInput): Promise<FullRow[]> {
    return database.game.findMany({
      where: { ...where, player: { private: false, hidden: false }, origin: { notIn: ['race', 'import'] } },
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
      racers: { none: { player: { OR: [{ private: true }, { hidden: true }] } } },
    };
    const races = await readRaces(services, running, LIST_LENGTH);
    return {
      games: await visibleTo(
        viewerId,
        live.toSorted((a, b) => watchers(b) - watchers(a)),
      ),
      races: races.filter(({ status }) => status === 'running'),
      replays: await visibleTo(viewerId, await latest({ status: 'won' })),
    };
  });
}
