import { z } from 'zod';
import { type Routes, id, variant } from './common.ts';

export const analyseRoutes = {
  'POST /games/matching': {
    summary:
      "Find the asker's own ranked or race game in play that shows a table. Advice on that table is a hint there",
    body: z.object({
      variant,
      view: z.unknown().describe('A view. Its suits and the order of its columns do not matter'),
    }),
    reply: z.object({
      game: z.object({ id, hintsAllowed: z.boolean() }).nullable().describe('Null if none does, or nobody is asking'),
    }),
  },
} satisfies Routes;
