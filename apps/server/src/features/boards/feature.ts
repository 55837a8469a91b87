import type { Measure } from '@spinneret/protocol';
import type { Feature, Parts } from '../../core/core.ts';
import { resultOf } from '../../core/games/results.ts';
import type { BoardName, NewBoardEntry } from '../../core/standings/hooks.ts';
import type { Order } from '../../core/standings/order.ts';
import type { Game as GameRow, Prisma } from '../../platform/database/generated/client.ts';
import { addDays, weekOf } from '../../platform/time.ts';

/** No-undo wins are a twin of the wins. */
type StoredMeasure = Exclude<Measure, 'no-undo-wins'>;

/** `period` is `all`, or the date of a week's Monday. */
function boardOf(variant: string, period: string, measure: StoredMeasure): BoardName {
  return { name: `${variant}/${period}/${measure}`, countsWins: measure === 'wins' };
}

function entriesOf(game: GameRow): NewBoardEntry[] {
  const { variant, status } = game;
  if (status !== 'won') return [];
  const { duration, score, endedAt } = resultOf(game);
  const monday = weekOf(endedAt.getTime());
  const week = { gte: new Date(monday), lt: new Date(addDays(monday, 7)) };
  return ['all', monday].flatMap((period) => {
    const where = { status: 'won', endedAt: period === 'all' ? undefined : week } as const;
    const entry = (
      measure: StoredMeasure,
      order: Order,
      ...orderBy: Prisma.ResultOrderByWithRelationInput[]
    ): NewBoardEntry => ({
      board: boardOf(variant, period, measure),
      game,
      order,
      others: { where, orderBy },
    });
    return [
      entry('score', [-score, duration, 0], { score: 'desc' }, { duration: 'asc' }),
      entry('time', [duration, -score, 0], { duration: 'asc' }, { score: 'desc' }),
      entry('wins', [-1, 0, 0]),
    ];
  });
}

/** Each game's boards of ranked wins. */
export const boards: Feature = {
  hooks: { boardEntries: (_transaction, games) => Promise.resolve(games.flatMap(entriesOf)) },
  serve(handle, { clock, standings }: Parts<'clock' | 'standings'>) {
    handle('GET /leaderboards/:variant/:measure', ({ viewerId, params: { variant, measure }, query }) => {
      const period = query.period === 'week' ? weekOf(clock()) : 'all';
      if (measure !== 'no-undo-wins') return standings.read(boardOf(variant, period, measure), viewerId, query);
      return standings.read(boardOf(variant, period, 'wins'), viewerId, { ...query, noUndo: true });
    });
  },
};
