import { z } from 'zod';
import { type Routes, count, flag, id, player, variant } from './common.ts';
import { conduct, status } from './games.ts';

const boardEntry = z.object({
  rank: count,
  player,
  gameId: id.describe('The game that earned the place; on a board of wins, the latest'),
  status,
  score: z.int(),
  undos: count,
  sets: count,
  turned: count,
  duration: count,
  ...conduct.shape,
  wins: count.nullable().describe('Given on a board of wins'),
  mayReplay: z.boolean().optional().describe("Given on a round's board: whether the asker may see this game"),
});
export type BoardEntry = z.infer<typeof boardEntry>;

export const board = z.object({
  entries: z.array(boardEntry),
  total: count,
  own: boardEntry.nullable().describe("The asker's row, on whichever page it is"),
  leftOut: conduct.optional().describe("The asker's result on this board, if `among` leaves them off it"),
});
export type Board = z.infer<typeof board>;

export const amongQuery = z.object({
  among: z
    .enum(['everyone', 'people', 'unaided', 'programs'])
    .default('everyone')
    .describe(
      '`people` allows no mark but `assisted`; `unaided`, no mark and no hint; `programs` keeps declared programs',
    ),
});
export type Among = z.output<typeof amongQuery>['among'];

export const boardQuery = amongQuery.extend({
  page: z.coerce.number<number | string>().int().min(1).max(1_000_000).default(1),
  noUndo: flag.describe('Keep no-undo wins only'),
  raced: flag.describe('Keep the asker and the people they have raced'),
  club: id.optional().describe('Keep the members of this club, of whom the asker must be one'),
});

export type BoardQuery = z.output<typeof boardQuery>;

const measure = z.enum(['score', 'time', 'wins', 'no-undo-wins']);
export type Measure = z.infer<typeof measure>;

export const boardRoutes = {
  'GET /leaderboards/:variant/:measure': {
    summary: 'Read a board of ranked wins. A week begins on Monday at 00:00 UTC',
    params: z.object({ variant, measure }),
    query: boardQuery.extend({ period: z.enum(['week', 'all']).default('all') }),
    reply: board,
  },
} satisfies Routes;
