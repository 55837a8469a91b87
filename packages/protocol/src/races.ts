import { z } from 'zod';
import { type Routes, byId, count, empty, id, player, time, variant } from './common.ts';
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
const changes = settings.extend({ scheduledAt }).partial();
export type RaceChanges = z.infer<typeof changes>;

const race = settings.extend({
  id,
  status: z.enum(['waiting', 'countdown', 'running', 'finished']),
  code: z.string().nullable().describe('A short way to the race, for a day'),
  hostId: id.describe('In a lobby, the first to have joined who is not absent'),
  rated: z.boolean().describe('Whether this is a quick match'),
  players: z.array(
    z.object({
      player,
      gameId: id.nullable(),
      place: count.nullable(),
      game: gameSummary.nullable(),
      time: count.nullable().describe('Milliseconds from the start to the end of the game, once it has ended'),
      present: z.boolean().describe('Whether the player has the race open'),
      absent: z.boolean().describe('Whether a minute has passed since they had it open, asked about it or moved'),
      forfeited: z.boolean().describe('Whether they left a quick match, or declined it'),
      tally: count.describe('Races won in this run of rematches'),
    }),
  ),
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
  'GET /races/:id': { summary: 'Read a race', params: byId, reply: race },
  'GET /races/:id/calendar.ics': {
    summary: 'Get the iCalendar file of a race whose start is set ahead',
    params: byId,
    query: z.object({ lang: z.string().max(40).optional().describe('Such as `de`') }),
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
    summary: 'Join a race. One that is full or has begun answers 409, and someone who was removed gets 403',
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
