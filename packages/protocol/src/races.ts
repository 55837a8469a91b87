import { z } from 'zod';
import { type Routes, byId, count, empty, flag, id, player, time, typedName, variant } from './common.ts';
import { gameSummary } from './games.ts';

const settings = z.object({
  variant,
  timeLimit: z.int().min(10).max(86_400).describe('Seconds'),
  undoAllowed: z.boolean(),
  hintsAllowed: z.boolean(),
  spectators: z.enum(['tables', 'progress']).describe('What spectators see until the race has finished'),
});
export type RaceSettings = z.infer<typeof settings>;

const scheduledAt = time.nullable().describe('When the race is to start by itself, if that has been set');
const lobby = z.object({
  title: typedName(400).nullable(),
  locked: z.boolean().describe('Whether newcomers are kept out'),
  madeUpNames: z.boolean().describe('Whether racers are shown by made-up names and ids. The asker keeps their own id'),
});
const language = z.string().max(64).describe('A tag such as de: the language of made-up names');
const changes = settings.extend({ ...lobby.shape, scheduledAt, language }).partial();
export type RaceChanges = z.infer<typeof changes>;

const racer = z.object({
  player,
  rank: count.describe('Where they stand now, from 1. Before the start, the order of joining'),
  gameId: id.nullable(),
  place: count.nullable(),
  game: gameSummary.nullable(),
  time: count.nullable().describe('Milliseconds from the start to the end of the game, once it has ended'),
  present: z.boolean().describe('Whether the player has the race open'),
  absent: z.boolean().describe('Whether a minute has passed since they had it open, asked about it or moved'),
  forfeited: z.boolean().describe('Whether they left a quick match, or declined it'),
  tally: count.describe('Races won in this run of rematches'),
});
export type Racer = z.infer<typeof racer>;

export const race = settings.extend({
  id,
  ...lobby.shape,
  status: z.enum(['waiting', 'countdown', 'running', 'finished']),
  code: z.string().nullable().describe('A short way to the race, for a day'),
  hostId: id.describe('In a lobby, the first to have joined who is not absent'),
  host: player,
  rated: z.boolean().describe('Whether this is a quick match'),
  total: count.describe('How many race'),
  counts: z.object({
    present: count,
    playing: count,
    playingAbsent: count.describe('Those still playing who are absent'),
  }),
  players: z
    .array(racer)
    .describe('Up to 50 racers, in the order of joining. Past that, a page of 50 by rank, or in a list the leaders'),
  own: racer.nullable().describe("The asker's entry. In a list of a player's races, that player's"),
  near: z
    .array(racer)
    .describe('Past 50 racers: those around the asker, or else after the leaders, or the last to join'),
  removed: z
    .array(player)
    .optional()
    .describe('In a lobby, those whom the host has removed. Others are told only of themselves'),
  scheduledAt,
  startsAt: time.nullable(),
  deadline: time.nullable(),
  seriesId: id.describe('The first race in this run of rematches'),
  rematchId: id.nullable(),
  now: time,
});
export type Race = z.infer<typeof race>;

const inLanguage = z.object({ lang: z.string().max(40).optional().describe('Such as `de`') });
const onRace = { identity: true, params: byId, body: empty, reply: race } as const;
const onRacer = { identity: true, params: byId.extend({ playerId: id }), reply: race } as const;

export const raceRoutes = {
  'POST /races': {
    summary: 'Make a race, with the asker as host and first racer',
    identity: true,
    idempotent: true,
    body: changes.required({ variant: true }),
    reply: race,
  },
  'GET /races/:id': {
    summary: 'Read a race',
    params: byId,
    query: z.object({ page: z.coerce.number().int().min(1).max(1_000_000).default(1) }),
    reply: race,
  },
  'GET /races/:id/results.csv': {
    summary: 'Get the places of a finished race, for a spreadsheet',
    params: byId,
    query: inLanguage,
    contentType: 'text/csv',
    reply: z.string(),
  },
  'GET /races/:id/calendar.ics': {
    summary: 'Get the iCalendar file of a race whose start is set ahead',
    params: byId,
    query: inLanguage,
    contentType: 'text/calendar',
    reply: z.string(),
  },
  'GET /race-codes/:code': {
    summary: 'Find a race by its short code',
    params: z.object({ code: z.string().max(40) }),
    reply: race,
  },
  'PATCH /races/:id': { ...onRace, summary: 'Change a waiting race; the host only', body: changes },
  'POST /races/:id/players': {
    ...onRace,
    summary: 'Join a race. One that is full, locked or begun answers 409, and someone who was removed gets 403',
  },
  'DELETE /races/:id/players/:playerId': {
    ...onRacer,
    summary: 'Remove a racer from a waiting race and its rematches; the host only',
  },
  'DELETE /races/:id/removed/:playerId': { ...onRacer, summary: 'Let a removed racer join again; the host only' },
  'POST /races/:id/leave': { ...onRace, summary: 'Leave a waiting race. A host hands it to the next racer' },
  'POST /races/:id/start': {
    ...onRace,
    summary: 'Begin the countdown, on any terms given; the host only',
    body: settings.partial(),
  },
  'POST /races/:id/end': { ...onRace, summary: 'End a race in which only absent racers are playing; its racers only' },
  'POST /races/:id/rematch': { ...onRace, summary: 'Join the rematch of a finished race, making it if need be' },
  'GET /players/:id/races': {
    summary: "List a player's latest races",
    params: byId,
    query: z.object({ unfinished: flag }),
    reply: z.object({ races: z.array(race) }),
  },
} satisfies Routes;

export const watchRoutes = {
  'GET /watch': {
    summary: 'List races, and the live games and recent wins of players who chose to be shown',
    reply: z.object({ games: z.array(gameSummary), races: z.array(race), replays: z.array(gameSummary) }),
  },
  'GET /watch/bot': { summary: 'Find a game of the bot’s, to show while no person has one', reply: gameSummary },
} satisfies Routes;
