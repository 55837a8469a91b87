import { z } from 'zod';
import { boardQuery } from './boards.ts';
import { type Routes, byId, count, empty, id, variant } from './common.ts';
import { BOT_LEVELS } from './constants.ts';
import { game, gameSummary } from './games.ts';

const placed = gameSummary.extend({
  place: count.nullable().describe('Among the ghost and the first tries that have ended. Equals share a place'),
});

const attempt = placed.extend({
  firstTry: z.boolean().describe("Whether this is its player's first game on these cards"),
});
export type ChallengeAttempt = z.infer<typeof attempt>;

const challenge = z.object({
  ghost: placed,
  attempts: z.array(attempt),
  total: count.describe('How many attempts there are on all pages'),
  own: z.array(attempt).describe("The asker's latest attempts and their first try, on whichever page they are"),
});
export type Challenge = z.infer<typeof challenge>;

const challengeQuery = boardQuery.pick({ page: true }).extend({ order: z.enum(['latest', 'place']).default('latest') });
export type ChallengeQuery = z.output<typeof challengeQuery>;

export const challengeRoutes = {
  'POST /challenges': {
    summary: "Offer an ended game as a challenge, which has the game's id. Its owner may offer a private game",
    identity: true,
    body: z.object({ gameId: id }),
    reply: challenge,
  },
  'GET /challenges/:id': {
    summary: 'Read a challenge and a page of the games played against it',
    params: byId,
    query: challengeQuery,
    reply: challenge,
  },
  'POST /challenges/:id/games': {
    summary: "Get the asker's unfinished game against a challenge, or start one",
    identity: true,
    params: byId,
    body: empty,
    reply: game,
  },
  'GET /me/challenges': {
    summary: 'List the latest challenges that the asker has sent, and those of other people that they have taken',
    identity: true,
    reply: z.object({
      sent: z.array(z.object({ ghost: gameSummary, takers: count.describe('How many others have taken it') })),
      received: z.array(z.object({ ghost: gameSummary, attempt: gameSummary.describe('The first against it') })),
    }),
  },
  'PUT /me/challenges/:id': {
    summary: "Receive another's challenge, which then waits for the asker for a week. Starting a game does it too",
    identity: true,
    params: byId,
    reply: empty,
  },
  'DELETE /me/challenges/:id': {
    summary: 'Decline a received challenge, so that it no longer waits. Its sender is not told',
    identity: true,
    params: byId,
    reply: empty,
  },
  'POST /bot-challenges': {
    summary: "Start a game against the ghost of a bot's game",
    identity: true,
    idempotent: true,
    body: z.object({ variant, level: z.enum(BOT_LEVELS).default('medium') }),
    reply: game,
  },
} satisfies Routes;
