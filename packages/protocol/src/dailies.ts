import { DAILY_VARIANT_IDS } from '@spinneret/engine';
import type { Label } from '@spinneret/words';
import { z } from 'zod';
import { amongQuery, board, boardQuery } from './boards.ts';
import { type Routes, count, date, empty, time } from './common.ts';
import { game, gameSummary } from './games.ts';
import { streak } from './players.ts';

const variant = z.enum(DAILY_VARIANT_IDS);
const daily = z.object({ date, variant });

const mark = z.enum(['tried', 'won', 'won-no-undo']).describe('The best that the asker has done');
export type DailyMark = z.infer<typeof mark>;

export const dailyRoutes = {
  'GET /dailies/:date': {
    summary: "Read a day's games, with the asker's results",
    params: z.object({ date }),
    query: amongQuery,
    reply: z.object({
      date,
      closesAt: time,
      open: z.boolean().describe('Whether a first game still ranks'),
      dailies: z.array(
        z.object({
          variant,
          players: count.describe('How many are on the board'),
          firstGame: gameSummary.nullable(),
          unfinishedGame: gameSummary.nullable(),
          mark: mark.nullable(),
          rank: count.nullable(),
        }),
      ),
    }),
  },
  'POST /dailies/:date/:variant/games': {
    summary: "Get the asker's unfinished game of a daily, or start one",
    identity: true,
    params: daily,
    body: empty,
    reply: game,
  },
  'GET /dailies/:date/:variant/leaderboard': {
    summary: "Read a daily's board",
    params: daily,
    query: boardQuery,
    reply: board,
  },
  'GET /dailies/:date/:variant/scores': {
    summary: 'Count the ranked games of a daily by score',
    params: daily,
    query: amongQuery,
    reply: z.object({
      step: count.describe('The width of each band'),
      bands: z.array(z.object({ from: z.int(), games: count, wins: count })),
    }),
  },
  'GET /calendar/:month': {
    summary: "Read the asker's month of dailies. Days with no game are left out",
    params: z.object({ month: z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'request.month' satisfies Label) }),
    reply: z.object({
      firstDate: date.describe('The earliest day that can be played'),
      days: z.array(
        z.object({ date, mark, hinted: z.boolean().describe('Whether that mark was won only with hints') }),
      ),
      streak,
      streakDay: z.object({ date, closesAt: time }).nullable().describe('The day whose win makes the streak longer'),
      mayMissADay: z.boolean().describe('Whether the streak has a forgiven day in hand, which each week of it earns'),
      forgivenDates: z.array(date).describe('The days of this month that were missed, and ended no streak'),
      openDates: z.array(date).describe('The days on which a first game still ranks'),
      firstVisitAt: time.nullable().describe('When the asker first played, or became a player'),
    }),
  },
} satisfies Routes;
