import { GOALS } from '@spinneret/engine';
import { z } from 'zod';
import { type Routes, byId, count, date, empty, id, time, variant, view } from './common.ts';
import { action } from './games.ts';

/** Far more than any puzzle allows, so that a line that is merely too long counts as a wrong one. */
const MAX_ATTEMPT_LENGTH = 200;

const rating = z.int();

const puzzle = z.object({
  id,
  variant,
  view,
  goal: z.enum(GOALS).describe('Collect a set, have one more empty column than at the start, turn a card, or win'),
  moves: count.describe('The most that may be used. No shorter line meets the goal'),
  rating: rating.describe("The puzzle's"),
  playerRating: rating.describe("The asker's"),
  solved: z.boolean().nullable().describe("How the asker's first attempt went, or null before it"),
});
export type PuzzleReply = z.infer<typeof puzzle>;

export const downloadedPuzzles = z.object({
  rating,
  unansweredId: id.nullable(),
  attempts: z.array(z.object({ puzzleId: id, at: time, solved: z.boolean(), puzzleRating: rating })),
});

export const puzzleRoutes = {
  'POST /puzzles/next': {
    summary: "Get the asker's unanswered puzzle, or else a new one that suits their rating",
    identity: true,
    body: empty,
    reply: puzzle,
  },
  'POST /puzzles/:id/attempts': {
    summary: 'Answer a puzzle. Only a first attempt moves the ratings',
    identity: true,
    params: byId,
    body: z.object({
      actions: z
        .array(action)
        .max(MAX_ATTEMPT_LENGTH)
        .describe('A solution deals nothing, and turns a card at its last move or not at all. No actions gives up'),
    }),
    reply: z.object({
      solved: z.boolean(),
      solution: z.array(z.string()).describe('One right line. Any other that meets the goal is as good'),
      rating: rating.describe("The asker's"),
    }),
  },
  'GET /puzzles/daily/:date': {
    summary: "Read a day's puzzle, which is the same for everyone",
    params: z.object({ date }),
    reply: puzzle,
  },
} satisfies Routes;
