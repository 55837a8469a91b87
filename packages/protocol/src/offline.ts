import type { Label } from '@spinneret/words';
import { z } from 'zod';
import { type Routes, count } from './common.ts';
import { MAX_ACTIONS } from './constants.ts';
import { difficulty, game } from './games.ts';

/** Milliseconds. It leaves room for a clock that is set right during a game, and every date can still be stored. */
const CENTURY = 100 * 365 * 24 * 60 * 60 * 1000;

export const offlineRoutes = {
  'PUT /offline-games/:key': {
    summary: 'Store an ended game that was played on a device, unranked. The same key gives the same game',
    identity: true,
    params: z.object({ key: z.guid('request.uuid' satisfies Label).describe('A UUID made by the device') }),
    body: z.object({
      record: z.unknown().describe('A record that ends in a win or with `resign`'),
      beganAt: z.number().describe('Milliseconds since 1970, by the clock of the device'),
      times: z
        .array(z.number().min(0).max(CENTURY))
        .describe('For each action, in rising order, the milliseconds since `beganAt`'),
      hints: count.max(MAX_ACTIONS).nullish().describe('How many were asked for, if they were counted'),
      difficulty: difficulty.nullish().describe('The grade of its deal, if it was a graded one'),
    }),
    reply: game,
  },
} satisfies Routes;
