import { DIFFICULTIES } from '@spinneret/engine';
import { z } from 'zod';
import { type Routes, byId, card, count, date, empty, id, player, position, time, variant, view } from './common.ts';

export const status = z.enum(['playing', 'won', 'resigned', 'expired']);
export type GameStatus = z.infer<typeof status>;

const origin = z
  .enum(['new', 'seed', 'import', 'copy', 'daily', 'race', 'challenge', 'bot', 'round', 'offline'])
  .describe('Where the deal came from; a copy is a restart, or a deal taken from another game');
export type GameOrigin = z.infer<typeof origin>;

export const difficulty = z.enum(DIFFICULTIES);

const mark = z.enum(['program', 'fast', 'copied', 'foreseen', 'assisted']);
export type Mark = z.infer<typeof mark>;

/** How a result was come by. */
export const conduct = z.object({
  hints: count.nullable().describe('How many hints were asked for; null for a game older than the count'),
  marks: z
    .array(mark)
    .describe(
      '`program` by its player’s word; `fast` and `copied` as it ends; `foreseen` and `assisted` a little later',
    ),
});

export const progress = z.object({
  sets: count,
  hidden: count,
  turned: count,
  stock: count,
  dealsLeft: count,
  score: z.int(),
});

const seenEntry = z.object({
  action: z.string(),
  at: count.describe('Milliseconds since the game began'),
  shown: z.array(card),
});

export const seenLog = z.object({ opening: view, entries: z.array(seenEntry) });

export const gameSummary = z.object({
  id,
  variant,
  seq: count,
  status,
  score: z.int(),
  undos: count,
  ranked: z.boolean(),
  player,
  origin,
  cameFrom: origin.nullable().describe('For a restart or a carried-on game, the origin of the first in its line'),
  difficulty: difficulty.nullable().describe('The grade of its deal; null for any deal but a graded one'),
  progress,
  ...conduct.shape,
  beganAt: time,
  duration: count.describe(
    'Milliseconds to the last action: from the first, or from `beganAt` in a game that shows every card',
  ),
});
/** What anyone may know about a game. */
export type GameSummary = z.infer<typeof gameSummary>;

export const game = gameSummary.extend({
  view: view.nullable().describe('Null for someone who may not see the cards'),
  deadline: time.nullable(),
  undoAllowed: z.boolean(),
  hintsAllowed: z.boolean(),
  winnable: z.boolean().describe('Whether the deal has been proven winnable'),
  mayPeek: z.boolean().describe('Whether the asker may send the action `peek`, and then ask for a verdict'),
  mayHaveRecord: z.boolean().describe('Whether the asker may have the record and the solution, or copy the deal'),
  mayShare: z.boolean().describe('Whether the deal is open to others too, so that its seed or a challenge can be sent'),
  withheld: z.literal(false),
  seed: z.string().nullable().describe('Given with `mayHaveRecord`, if the deal has one'),
  dailyDate: date.nullable().describe('The date whose daily this deal is'),
  revealedBy: z.object({ date, variant }).nullable().describe('The daily whose end would show the asker these cards'),
  raceId: id.nullable(),
  ghostGameId: id.nullable().describe('The earlier game that this one is played against'),
});
export type GameReply = z.infer<typeof game>;

/** A game that someone else is playing in private. It has no figures and no table until it ends. */
const withheldGame = game
  .omit({ seq: true, score: true, undos: true, progress: true, hints: true, duration: true })
  .extend({ withheld: z.literal(true), view: z.null() });
export type WithheldGame = z.infer<typeof withheldGame>;

export const gameOrWithheld = z.discriminatedUnion('withheld', [game, withheldGame]);

export const record = z.object({ variant, start: position, actions: z.array(z.string()) });

export const seq = z.int().describe("The game's `seq` plus 1");
export const action = z.string().max(40).describe('`3>5:2`, `deal`, `undo`, `redo`, `resign` or `peek`');

export const gameRoutes = {
  'POST /games': {
    summary: 'Start a game: on a new deal, which ranks, on a graded deal, or from a seed or a start position',
    identity: true,
    idempotent: true,
    body: z.object({
      variant,
      seed: z.string().nullish(),
      start: z.unknown().optional().describe('A position, or a typed table as a string'),
      difficulty: difficulty.nullish().describe('Asks for a graded deal, which is proven winnable and never ranks'),
      winnable: z.boolean().default(true).describe('Whether a new deal must be proven winnable'),
      undoAllowed: z.boolean().default(true).describe('False locks undo, in this game and its restarts'),
    }),
    reply: game,
  },
  'POST /imports': {
    summary: 'Make an unranked game from a record, with its actions taken',
    identity: true,
    query: z.object({ variant: variant.optional().describe('The game, for a table that names none') }),
    idempotent: true,
    body: z.looseObject({
      record: z.unknown().optional().describe('A record, or a typed table. The body may also be either itself'),
    }),
    textField: 'record',
    reply: game,
  },
  'GET /games/:id': { summary: 'Read a game', params: byId, reply: gameOrWithheld },
  'GET /games/:id/log': {
    summary: 'Read a game with its seen log, which is null for someone who may not see the cards',
    params: byId,
    reply: z.object({ game: gameOrWithheld, log: seenLog.nullable() }),
  },
  'POST /games/:id/actions': {
    summary: 'Take an action. Sending a stored action again changes nothing',
    identity: true,
    params: byId,
    body: z.object({ seq, action }),
    reply: game,
  },
  'POST /games/:id/hints': {
    summary: 'Count one hint. It costs no points, and is no entry in the log',
    identity: true,
    params: byId,
    body: z.object({
      key: id.optional().describe('Makes it safe to send again. With one, it is taken even after the game has ended'),
    }),
    reply: game,
  },
  'POST /games/:id/restart': {
    summary: 'Resign the game, if it has not ended, and start an unranked one on its deal. Safe to repeat',
    identity: true,
    params: byId,
    body: empty,
    reply: game,
  },
  'POST /games/:id/copies': {
    summary: 'Start an unranked game on the deal of an ended game',
    identity: true,
    params: byId,
    idempotent: true,
    body: z.object({
      carryOn: z.boolean().default(false).describe('Begin where that game stopped'),
      fromSeq: count.optional().describe('Begin after this many of its actions instead, as an import'),
      plays: z
        .array(action.regex(/^(\d+>\d+:\d+|deal)$/))
        .max(1000)
        .default([])
        .describe('Moves and stock deals to make from there. With any, the copy is an import'),
    }),
    reply: game,
  },
  'GET /games/:id/record': { summary: 'Read the record of an ended game', params: byId, reply: record },
  'GET /games/:id/solution': {
    summary: "Read the winning line kept with an ended game's deal, if there is one",
    params: byId,
    reply: z.object({ solution: z.object({ actions: z.array(z.string()), score: z.int() }).nullable() }),
  },
  'GET /games/:id/verdict': {
    summary: 'Ask whether a game can still be won. A game in progress needs a `peek` in its log first',
    params: byId,
    reply: z.object({
      seq: count,
      verdict: z.enum(['winnable', 'lost', 'unknown']),
      undos: count.nullable().describe('How many undos reach the last position known to be winnable'),
    }),
  },
} satisfies Routes;
