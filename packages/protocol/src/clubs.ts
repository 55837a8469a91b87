import { z } from 'zod';
import { board, boardQuery } from './boards.ts';
import { type Routes, byId, count, empty, id, player, time, typedName, variant } from './common.ts';
import { MAX_SEASON_ROUNDS } from './constants.ts';
import { game, gameSummary, progress } from './games.ts';

const name = typedName(1000);
const code = z.string().max(40);
const older = z.object({
  before: z.coerce.number<number | string>().int().min(1).max(1_000_000_000).optional().describe("A reply's `next`"),
});
const next = count.nullable().describe('What to send as `before` for the next page, if there is one');

const rules = z.object({
  variant,
  undoAllowed: z.boolean().default(true),
  hintsAllowed: z.boolean().default(true),
});
export type RoundRules = z.output<typeof rules>;

const schedule = rules.extend({
  weekday: z.int().min(1).max(7).nullable().describe('From 1 for Monday to 7, or null for every day'),
  hour: z.int().min(0).max(23).describe('At which one round closes and the next opens'),
  timeZone: z.string().max(64).describe('Such as `Europe/London`'),
});
export type RoundSchedule = z.output<typeof schedule>;

const invitation = z.object({ raceId: id, variant, host: player, scheduledAt: time.nullable() });

const seasonLength = z.int().min(1).max(MAX_SEASON_ROUNDS).describe('In rounds');

const club = z.object({
  id,
  name: z.string(),
  code: z.string().describe('Whoever has it can join. Its link is `/join/CODE`'),
  members: z.array(z.object({ player, organiser: z.boolean(), joinedAt: time })),
  organiser: z.boolean().describe('Whether the asker is one'),
  seasonLength,
  schedule: schedule.nullable(),
  invitations: z.array(invitation).describe('Races that the club is asked to, and that have not begun'),
});
export type Club = z.infer<typeof club>;

const ownedBy = club.pick({ id: true, name: true });

const round = rules.extend({
  id,
  club: ownedBy,
  number: count,
  openedAt: time,
  closesAt: time,
  open: z.boolean().describe('Whether a first game still counts'),
  players: count.describe('How many members are on its board'),
  leader: player.nullable(),
  firstGame: gameSummary.nullable().describe("The asker's counted try"),
  rank: count.nullable().describe("The asker's"),
  organiser: club.shape.organiser,
  now: time,
});
export type Round = z.infer<typeof round>;

const ownClub = club.pick({ id: true, name: true, invitations: true }).extend({
  members: count,
  waiting: z
    .object({ id, variant, closesAt: time })
    .nullable()
    .describe("The round that closes first, of those in which the asker's try has not ended"),
});
export type OwnClub = z.infer<typeof ownClub>;

const seasonRow = z.object({
  rank: count.describe('Equals share one'),
  player,
  points: count,
  places: z.array(count).describe('In each round, or 0 for one that was missed'),
});

const season = z.object({
  id,
  club: ownedBy,
  number: count,
  endedAt: time.nullable(),
  length: count.describe('How many rounds it has when it ends'),
  rounds: z.array(count).describe('The numbers of its rounds so far'),
  counted: count.describe("How many of a member's rounds count, the best first"),
  table: z.array(seasonRow),
  organiser: club.shape.organiser,
});
export type Season = z.infer<typeof season>;

const inClub = { identity: true, params: byId } as const;
const onMember = { identity: true, params: byId.extend({ playerId: id }) } as const;

export const clubRoutes = {
  'POST /clubs': {
    summary: 'Make a club, with the asker as its organiser',
    identity: true,
    idempotent: true,
    body: z.object({ name }),
    reply: club,
  },
  'GET /me/clubs': { summary: "List the asker's clubs", identity: true, reply: z.object({ clubs: z.array(ownClub) }) },
  'GET /club-codes/:code': {
    summary: 'Find a club by its code, without joining it',
    params: z.object({ code }),
    reply: ownClub.pick({ id: true, name: true, members: true }).extend({ joined: z.boolean() }),
  },
  'GET /clubs/:id': { summary: 'Read a club. Anyone but a member gets 403', params: byId, reply: club },
  'PATCH /clubs/:id': {
    ...inClub,
    summary: "Change a club's name, the length of its seasons or how its rounds repeat; organisers only",
    body: z.object({ name, seasonLength, schedule: schedule.nullable() }).partial(),
    reply: club,
  },
  'DELETE /clubs/:id': { ...inClub, summary: 'Delete a club; organisers only', reply: empty },
  'POST /clubs/:id/code': {
    ...inClub,
    summary: 'Replace the code, and so the link; organisers only',
    body: empty,
    reply: club,
  },
  'POST /clubs/:id/members': {
    ...inClub,
    summary: 'Join a club. A wrong code answers 403, and a full club 409',
    body: z.object({ code }),
    reply: club,
  },
  'PATCH /clubs/:id/members/:playerId': {
    ...onMember,
    summary: 'Appoint an organiser, or make one a plain member; organisers only',
    body: z.object({ organiser: z.boolean() }),
    reply: club,
  },
  'DELETE /clubs/:id/members/:playerId': {
    ...onMember,
    summary: 'Leave a club or, as an organiser, remove a member',
    reply: empty,
  },
  'GET /clubs/:id/activity': {
    summary: 'See who is playing now, apart from those who play in private',
    params: byId,
    reply: z.object({
      games: z.array(gameSummary),
      dailyVariant: variant.nullable().describe('The daily that most members have played in the last day'),
    }),
  },
  'POST /clubs/:id/invitations': {
    ...inClub,
    summary: 'Ask the members to a race that the asker has joined, and that has not begun',
    body: z.object({ raceId: id }),
    reply: club,
  },
  'POST /clubs/:id/rounds': {
    ...inClub,
    summary: 'Open a round on a fresh, proven deal; organisers only',
    idempotent: true,
    body: rules.extend({ closesAt: time }),
    reply: round,
  },
  'GET /clubs/:id/rounds': {
    summary: 'List the open rounds, and a page of closed ones, the latest first',
    params: byId,
    query: older,
    reply: z.object({ open: z.array(round), closed: z.array(round), next }),
  },
  'GET /rounds/:id': {
    summary: 'Read a round; members only',
    params: byId,
    reply: round.extend({
      yetToPlay: z.array(player).describe('While it is open, the members whose try has not ended, but no private one'),
    }),
  },
  'DELETE /rounds/:id': { ...inClub, summary: 'Withdraw an open round; organisers only', reply: empty },
  'POST /rounds/:id/games': {
    ...inClub,
    summary: "Get the asker's unfinished game of a round, or start one. Only their first counts",
    body: empty,
    reply: game,
  },
  'GET /rounds/:id/leaderboard': {
    summary: "Read a round's board; members only",
    params: byId,
    query: boardQuery,
    reply: board,
  },
  'GET /rounds/:id/ghost': {
    summary: 'Read the progress over time of the best try that was not played in private. It shows no card',
    params: byId,
    reply: z.object({
      ghost: z
        .object({
          game: gameSummary,
          moments: z.array(z.object({ at: count.describe('Milliseconds since its first action'), progress })),
        })
        .nullable(),
    }),
  },
  'GET /games/:id/round': {
    summary: "Read the round whose deal a game is on; its club's members only",
    params: byId,
    reply: round,
  },
  'GET /clubs/:id/seasons': {
    summary: "Read a club's present season, and a page of the winners of ended ones, the latest first",
    params: byId,
    query: older,
    reply: z.object({
      present: season.nullable().describe('The earliest that has not ended, or else the last'),
      later: z.array(season).describe('Those that have begun while a round of the present one is still open'),
      ended: z.array(z.object({ id, number: count, endedAt: time, winners: z.array(player), points: count })),
      next,
    }),
  },
  'GET /seasons/:id': { summary: "Read a season's table; members only", params: byId, reply: season },
  'POST /seasons/:id/end': {
    ...inClub,
    summary: 'Give a season no more rounds, so that it ends once they have all closed; organisers only',
    body: empty,
    reply: season,
  },
  'GET /time-zone': {
    summary: "Read a zone's present and coming offsets, by the rules that schedules follow. An unknown zone has none",
    query: z.object({ name: schedule.shape.timeZone }),
    reply: z.object({
      periods: z.array(z.object({ until: time, offset: z.int().describe('Milliseconds ahead of UTC') })),
    }),
  },
} satisfies Routes;

/** A player's clubs, in their download. */
export const downloadedClubs = z.array(
  z.object({
    id,
    name: z.string().describe('Empty for a club that they have left, since only members may know it'),
    joinedAt: time.nullable().describe('Null for a club that they have left'),
    organiser: z.boolean(),
    rounds: z.array(z.object({ id, number: count, gameId: id })),
    seasons: z.array(z.object({ number: count, rank: count, points: count })),
  }),
);
