import { z } from 'zod';
import { board, boardQuery } from './boards.ts';
import { type Routes, byId, count, empty, id, player, time, variant } from './common.ts';
import { gameSummary } from './games.ts';

const rated = z.object({
  rating: z.int(),
  provisional: z.boolean().describe('Whether it rests on too few real matches, or on too few rivals'),
});

const entry = board.shape.entries.element.extend({ ...rated.shape, matches: count });
const ratingBoard = board.extend({ entries: z.array(entry), own: entry.nullable() });
export type RatingBoard = z.infer<typeof ratingBoard>;

const change = z.object({
  before: z.int(),
  after: z.int(),
  weight: z
    .number()
    .describe('How much the match counted: 1, or less against a rival who is new, hardly played or was met lately'),
});

export const playerRating = rated.extend({
  variant,
  matches: count,
  history: z
    .array(change.extend({ raceId: id, at: time, won: z.boolean(), drawn: z.boolean() }))
    .describe('The oldest first'),
});
export type PlayerRating = z.infer<typeof playerRating>;

const match = z.object({
  status: z.enum(['playing', 'rated', 'void']),
  players: z.array(
    rated.extend({
      player,
      change: change.nullable().describe('Given once the match has been rated'),
      wantsRematch: z.boolean(),
    }),
  ),
});
export type Match = z.infer<typeof match>;

const pairing = z.object({ raceId: id.nullable().describe("The asker's unfinished match") });

export const pairingRoutes = {
  'POST /pairings': {
    summary:
      'Wait for a rated match. Ask again every few seconds: it keeps the place, and gives the race once there is one',
    identity: true,
    body: z.object({ variant, rematchOf: id.optional().describe('Wait only for the rival of this finished match') }),
    reply: pairing,
  },
  'DELETE /pairings': { summary: 'Leave the queue. A match that has been made stands', identity: true, reply: pairing },
  'POST /matches/:id/decline': {
    summary: 'Call off a match in which the asker has not moved, so that the rival need not wait. It is void',
    identity: true,
    params: byId,
    body: empty,
    reply: empty,
  },
  'GET /pairings': {
    summary: 'List the others who are waiting, and whom the asker could meet',
    reply: z.object({
      waiting: z.array(rated.extend({ variant, player: player.nullable().describe('Null for a private player') })),
    }),
  },
  'GET /ghosts/:variant': {
    summary: "Find a person's game near the asker's strength, on a deal that they have not met, to take as a challenge",
    identity: true,
    params: z.object({ variant }),
    reply: z.object({ ghost: gameSummary.nullable() }),
  },
  'GET /matches/:id': { summary: 'Read what a rated race means for its players', params: byId, reply: match },
  'GET /ratings/:variant': {
    summary: "Read a game's board of ratings. The provisional come last, and an entry's game is its latest match",
    params: z.object({ variant }),
    query: boardQuery.omit({ noUndo: true }),
    reply: ratingBoard,
  },
  'GET /players/:id/ratings': {
    summary: "List a player's ratings, each with its latest changes",
    params: byId,
    reply: z.object({ ratings: z.array(playerRating) }),
  },
} satisfies Routes;
