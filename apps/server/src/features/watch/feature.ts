import { type GameSummary, originsWhere } from '@spinneret/protocol';
import { LIVE_FOR } from '../../core/games/activity.ts';
import { type WhichGames, findGamesInFull } from '../../core/games/queries.ts';
import { type FullRow, PUBLIC_PLAYER, summaryOf } from '../../core/games/rows.ts';
import type { Handle } from '../../platform/http/router.ts';
import { watchersKey } from '../../core/live/subscribers.ts';
import type { Feature, Parts } from '../../core/core.ts';
import { DAY } from '../../platform/time.ts';

const LIST_LENGTH = 12;
const CANDIDATES = 40;
const LISTED = originsWhere(({ listed }) => listed);

function serve(
  handle: Handle,
  parts: Parts<'bot' | 'store' | 'database' | 'clock' | 'contests' | 'policy' | 'presence'>,
): void {
  const { bot, store, database, clock, contests, policy, presence } = parts;

  function latest(where: WhichGames): Promise<FullRow[]> {
    const player = { ...PUBLIC_PLAYER, showOnWatch: true };
    return findGamesInFull(database, { ...where, player, origin: { in: LISTED } }, CANDIDATES);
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
    const races = (await contests.latest(running, LIST_LENGTH)).map((race) => race.glance(viewerId));
    return {
      games: await visibleTo(
        viewerId,
        live.toSorted((a, b) => watchers(b) - watchers(a)),
      ),
      races: races.filter(({ status }) => status === 'running'),
      replays: await visibleTo(viewerId, await latest({ status: 'won', voided: false })),
    };
  });

  handle('GET /watch/bot', async () => summaryOf(await store.row(await bot.gameOnShow())));
}

export const watch: Feature = { serve };
