import { z } from 'zod';
import { type Routes, byId, count, date, empty, id, player, time, typedName } from './common.ts';
import { gameSummary } from './games.ts';

const reason = z.enum(['name', 'cheating']);
const name = typedName(400).nullable().describe('Null gives a made-up one');
const club = z.object({ id, name: z.string() });
const race = z.object({ id, title: z.string().nullable() });
const after = id.optional().describe('The `next` of the page before');

const moderatedPlayer = z.object({
  id,
  name: z.string(),
  nameLocked: z.boolean(),
  hidden: z.boolean(),
  moderator: z.boolean(),
});
export type ModeratedPlayer = z.infer<typeof moderatedPlayer>;

const verdict = z.object({ voided: z.boolean(), cleared: z.boolean().describe('Whether its marks were lifted') });
const moderatedGame = gameSummary.extend(verdict.shape);

const fields = moderatedPlayer.omit({ id: true }).extend(verdict.shape).partial();
export type ModeratedFields = z.infer<typeof fields>;

const report = z.object({
  player: moderatedPlayer,
  club: club.nullable().describe("Given if it is about this club's name. `player` is then its organiser"),
  race: race.nullable().describe("Given if it is about this race's title. `player` is then its host"),
  reason,
  name: z.string().describe('The name as last reported'),
  count: count.describe('How many people reported it; 0 if only the word lists found it'),
  games: z.array(moderatedGame),
  at: time,
});
export type Report = z.infer<typeof report>;

const change = z.object({
  at: time,
  gameId: id.nullable(),
  before: fields,
  after: fields.describe('Empty if reports were dismissed'),
  undoneAt: time.nullable(),
});

const moderation = change.extend({
  id,
  moderator: player.nullable().describe('Null for the command'),
  undoneBy: player.nullable(),
  player: moderatedPlayer,
  club: club.nullable(),
  race: race.nullable(),
});
export type Moderation = z.infer<typeof moderation>;

const downloadedReport = z.object({ reason, name: z.string(), gameId: id.nullable(), at: time });
export const downloadedModeration = z.object({
  reportsMade: z.array(downloadedReport),
  reportsReceived: z.array(downloadedReport),
  actions: z.array(change).describe('What moderators have done to the player'),
});

const usageDay = z.object({
  date,
  players: count.describe('Who began a game that day, and made a move in it'),
  newPlayers: count.describe('Those of them who first came that day'),
  returningPlayers: count,
  games: count.describe('With at least one move'),
  dailies: count,
  races: count,
});
export type UsageDay = z.infer<typeof usageDay>;

const moderators = { identity: true, moderator: true } as const;

export const moderationRoutes = {
  'POST /reports': {
    summary: 'Report a player to the moderators. A repeat adds nothing',
    identity: true,
    body: z.object({ playerId: id, reason, gameId: id.nullish() }),
    reply: empty,
  },
  'POST /clubs/:id/reports': {
    summary: "Report a club's name to the moderators",
    identity: true,
    params: byId,
    body: empty,
    reply: empty,
  },
  'POST /races/:id/reports': {
    summary: "Report a race's title to the moderators",
    identity: true,
    params: byId,
    body: empty,
    reply: empty,
  },
  'GET /moderation/reports': {
    summary: 'List the open reports, folded into one for each player, club or race and reason, the most reported first',
    ...moderators,
    reply: z.object({ reports: z.array(report) }),
  },
  'POST /moderation/reports/dismiss': {
    summary: 'Close reports with nothing else done',
    ...moderators,
    body: z.object({ playerId: id, reason, clubId: id.nullish(), raceId: id.nullish() }),
    reply: empty,
  },
  'GET /moderation/players': {
    summary: "Find up to 50 players by part of a name, an id or their page's address",
    ...moderators,
    query: z.object({ search: typedName(400).default('') }),
    reply: z.object({ players: z.array(moderatedPlayer) }),
  },
  'GET /moderation/players/:id': {
    summary: 'Read a player, and those of their games that strangers can find, the latest first',
    ...moderators,
    params: byId,
    query: z.object({ after }),
    reply: z.object({ player: moderatedPlayer, games: z.array(moderatedGame), next: id.nullable() }),
  },
  'PATCH /moderation/players/:id': {
    summary: 'Rename a player, lock their name, or hide them',
    ...moderators,
    params: byId,
    body: z.object({ name, nameLocked: z.boolean(), hidden: z.boolean() }).partial(),
    reply: moderatedPlayer,
  },
  'PATCH /moderation/clubs/:id': {
    summary: 'Rename a club',
    ...moderators,
    params: byId,
    body: z.object({ name }),
    reply: empty,
  },
  'PATCH /moderation/races/:id': {
    summary: 'Change the title of a race and its rematches, or with null remove it',
    ...moderators,
    params: byId,
    body: z.object({ title: typedName(400).nullable() }),
    reply: empty,
  },
  'POST /moderation/games/:id/void': {
    summary: 'Take a result off every board, and out of its rating',
    ...moderators,
    params: byId,
    body: empty,
    reply: empty,
  },
  'POST /moderation/games/:id/clear': {
    summary: "Lift the marks that a game's log earned it",
    ...moderators,
    params: byId,
    body: empty,
    reply: empty,
  },
  'GET /moderation/actions': {
    summary: 'Read the log of what moderators have done, the latest first',
    ...moderators,
    query: z.object({ playerId: id.optional(), after }),
    reply: z.object({ actions: z.array(moderation), next: id.nullable() }),
  },
  'POST /moderation/actions/:id/undo': {
    summary: 'Undo an action, and reopen the reports that it closed',
    ...moderators,
    params: byId,
    body: empty,
    reply: empty,
  },
  'GET /moderation/usage': {
    summary: 'Count players and games for each of the last 30 days, in UTC',
    ...moderators,
    reply: z.object({
      days: z.array(usageDay),
      players: count,
      games: count,
      databaseBytes: count,
      version: z.string(),
      backup: z.object({ lastAt: time.nullable(), failure: z.object({ at: time, message: z.string() }).nullable() }),
    }),
  },
} satisfies Routes;
