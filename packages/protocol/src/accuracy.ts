import { z } from 'zod';
import { type Routes, byId, count, empty, id, time, variant, view } from './common.ts';
import { MAX_ACTIONS } from './constants.ts';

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

const line = z.array(z.string());

const exercise = z.object({
  gameId: id,
  variant,
  seq: count.describe("That game's `seq` before the mistake"),
  kind: mistakeKind,
  view,
  better: line,
  played: line,
  chance: z.number().describe('The chance to win after the better line, from 0 to 1'),
  cost: z.number().describe('How much less the played line left'),
  failures: count,
});
export type Exercise = z.infer<typeof exercise>;

export const downloadedExercises = z.array(exercise.extend({ dueAt: time.nullable().describe('Null once solved') }));

export const accuracyRoutes = {
  'GET /players/:id/accuracy': {
    summary: "Read a player's accuracy over time, and have their latest 20 games reviewed",
    params: byId,
    query: z.object({ variant: variant.optional() }),
    reply: accuracy,
  },
  'GET /me/exercises/next': {
    summary: "Read the next of the asker's own mistakes to try again, and have their latest 20 games reviewed",
    reply: z.object({
      exercise: exercise.nullable(),
      returning: count.describe('How many were failed, and are not due again yet'),
      pending: accuracy.shape.pending,
    }),
  },
  'POST /me/exercises/attempts': {
    summary: 'Say how an exercise went. A failed one is due again in three days. One that is not due stays as it is',
    identity: true,
    body: z.object({ gameId: id, seq: count.max(MAX_ACTIONS), solved: z.boolean() }),
    reply: empty,
  },
} satisfies Routes;
