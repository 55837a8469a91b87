import { z } from 'zod';
import { type Routes, byId, count, id, time, variant } from './common.ts';

const mistakeKind = z.enum([
  'earlyDeal',
  'untidyDeal',
  'lateDeal',
  'missedSet',
  'emptyColumn',
  'suit',
  'order',
  'wrongCard',
  'lostWin',
  'resigned',
  'other',
]);

const percent = count.max(100);

export const downloadedReviews = z.array(
  z.object({ gameId: id, accuracy: percent.nullable(), mistakes: z.array(mistakeKind) }),
);

const accuracy = z.object({
  games: z
    .array(z.object({ gameId: id, variant, endedAt: time, accuracy: percent }))
    .describe('The latest 100 that have been reviewed, the oldest first'),
  average: percent.nullable(),
  mistakes: z
    .array(z.object({ kind: mistakeKind, count }))
    .describe("The kinds of those games' costliest mistakes, the commonest first"),
  pending: count.describe('How many games wait for their review. Work on them stops a minute after the last request'),
});
export type Accuracy = z.infer<typeof accuracy>;

export const accuracyRoutes = {
  'GET /players/:id/accuracy': {
    summary: "Read a player's accuracy over time, and have their latest 20 games reviewed",
    params: byId,
    query: z.object({ variant: variant.optional() }),
    reply: accuracy,
  },
} satisfies Routes;
