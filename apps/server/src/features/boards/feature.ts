import type { Measure } from '@spinneret/protocol';
import type { Feature, Parts } from '../../core/core.ts';
import { resultOf } from '../../core/games/results.ts';
import type { BoardName, NewBoardEntry } from '../../core/standings/hooks.ts';
import type { Game as GameRow } from '../../platform/database/generated/client.ts';
import { weekOf } from '../../platform/time.ts';

/** `period` is `all`, or the date of a week's Monday. */
function boardOf(variant: string, period: string, measure: Exclude<Measure, 'no-undo-wins'>): BoardName {
  return { name: `${variant}/${period}/${measure}`, countsWins: measure === 'wins' };
}

function entriesOf(game: GameRow): NewBoardEntry[] {
  if (game.status !== 'won') return [];
  const { duration, score, endedAt } = resultOf(game);
  return ['all', weekOf(endedAt.getTime())].flatMap((period): NewBoardEntry[] => [
    { board: boardOf(game.variant, period, 'score'), game, order: [-score, duration, 0] },
    { board: boardOf(game.variant, period, 'time'), game, order: [duration, -score, 0] },
    { board: boardOf(game.variant, period, 'wins'), game, order: [-1, 0, 0] },
  ]);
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
