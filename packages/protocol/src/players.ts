import { z } from 'zod';
import { downloadedExercises, downloadedReviews } from './accuracy.ts';
import { downloadedClubs } from './clubs.ts';
import { type Routes, byId, count, date, empty, id, player, time, typedName, variant } from './common.ts';
import { MAX_SETTINGS } from './constants.ts';
import { difficulty, gameSummary, record, seenLog, status } from './games.ts';
import { downloadedModeration } from './moderation.ts';
import { playerRating } from './pairing.ts';
import { downloadedPuzzles } from './puzzles.ts';
import { downloadedReminders } from './reminders.ts';
import { METALS } from './trophies.ts';

const name = typedName(400);
const program = z.boolean().describe('Marks all their games as played by a program. It cannot be taken back');
const language = z.string().max(64).describe('A tag such as de: the language of the name made up if none is given');
const showOnWatch = z
  .boolean()
  .describe('Whether their solo games are listed to watch. Playing in private overrules it');
const withToken = player.extend({ token: z.string() });
const byCode = z.object({ code: z.string().max(200).describe('A transfer code or a recovery code') });

const me = player.extend({
  private: z.boolean().describe('Whether others are kept from watching'),
  showOnWatch,
  program,
  nameLocked: z.boolean().describe('Whether a moderator has fixed the name'),
  moderator: z.boolean(),
  hasRecoveryCode: z.boolean(),
  currentGameId: id.nullable().describe('The unfinished game played last, races aside'),
  currentGamePlayedAt: time.nullable().describe('When that game had its last action'),
  favourite: variant.nullable().describe('The game played most of late'),
});
export type Me = z.infer<typeof me>;

const settingName = z.string().regex(/^[a-z]\w{0,31}$/);
const settingValue = z.union([z.boolean(), z.string().regex(/^[\w-]{1,32}$/)]);
const settings = z.record(settingName, settingValue).describe('What the player has chosen on the pages, by name');
export type PlayerSettings = z.infer<typeof settings>;

const device = z.object({
  browser: z.enum(['chrome', 'edge', 'firefox', 'opera', 'safari', 'samsung', 'other', 'program']).nullable(),
  system: z.enum(['android', 'chromebook', 'ipad', 'iphone', 'linux', 'mac', 'windows']).nullable(),
});
export type Device = z.infer<typeof device>;

const token = z.object({
  id,
  createdAt: time,
  usedAt: time.nullable().describe('Its last request, to within an hour'),
  device: device.describe('What made that request'),
  current: z.boolean(),
});

export const streak = z.object({ current: count, best: count });
export type Streak = z.infer<typeof streak>;

const trophy = z.object({
  month: z.string().describe('YYYY-MM'),
  metal: z.enum(METALS).describe('For 10 days, for 20, and for the whole month'),
  days: count.describe('The days of which a daily has been won, at any time'),
  hintedDays: count.describe('Those of them that were won only with hints'),
});
export type Trophy = z.infer<typeof trophy>;

const achievements = z.object({
  firstWin: z.enum(['ever', 'variant']).nullable().describe('Its player’s first win of all, or first at this game'),
  bestScore: z.boolean().describe('Whether it beat the scores of their earlier wins at this game'),
  bestTime: z.boolean(),
  nextStep: z.object({ variant, difficulty }).nullable().describe('A harder kind of deal, when one is due'),
});
export type Achievements = z.infer<typeof achievements>;

const variantStatistics = z.object({
  variant,
  played: count.describe('Wins and losses. A loss is a game resigned after at least one move'),
  won: count,
  noUndoWins: count,
  bestScore: z.int().nullable(),
  bestTime: count.nullable(),
  winStreak: streak,
  days: z.array(z.object({ date, played: count, won: count, bestScore: z.int().nullable() })),
});
export type VariantStatistics = z.infer<typeof variantStatistics>;

export const playerRoutes = {
  'POST /players': {
    summary: 'Become a player. A browser with no identity also gets the token as a cookie',
    body: z.object({ name: name.nullish(), program: program.optional(), language: language.optional() }),
    reply: withToken,
  },
  'GET /me': {
    summary: 'Learn who the asker is, if anyone, the address that links should carry, and how to reach the host',
    reply: z.object({ me: me.nullable(), publicUrl: z.string().nullable(), contact: z.string().nullable(), now: time }),
  },
  'PATCH /me': {
    summary: 'Change the name, choose who may watch, or declare a program',
    identity: true,
    body: z.object({ name, private: z.boolean(), showOnWatch, program }).partial(),
    reply: me,
  },
  'GET /me/settings': {
    summary: "Read the asker's settings and language. They are null for someone who is not a player",
    reply: z.object({ settings: settings.nullable() }),
  },
  'PATCH /me/settings': {
    summary: `Change the settings that are named; null removes one. A player has at most ${MAX_SETTINGS}`,
    identity: true,
    body: z.object({ settings: z.record(settingName, settingValue.nullable()) }),
    reply: z.object({ settings }),
  },
  'DELETE /me': { summary: 'Delete the player. Races keep a nameless place', identity: true, reply: empty },
  'GET /me/export': {
    summary: 'Download all that is stored about the asker. A record is null while its deal is secret',
    identity: true,
    reply: z.object({
      player: me.extend({ createdAt: time }),
      settings,
      games: z.array(z.object({ game: gameSummary, log: seenLog.nullable(), record: record.nullable() })),
      races: z.array(z.object({ id, gameId: id.nullable(), place: count.nullable() })),
      removedFromRaces: z.array(id),
      clubs: downloadedClubs,
      receivedChallenges: z.array(z.object({ id, at: time, declined: z.boolean() })),
      reminders: downloadedReminders,
      ratings: z.array(playerRating),
      puzzles: downloadedPuzzles,
      reviews: downloadedReviews,
      exercises: downloadedExercises,
      moderation: downloadedModeration,
    }),
  },
  'GET /me/tokens': {
    summary: 'List the tokens: one for each browser or program',
    identity: true,
    reply: z.object({ tokens: z.array(token) }),
  },
  'POST /me/tokens': {
    summary: 'Make another token',
    identity: true,
    body: empty,
    reply: z.object({ id, token: z.string() }),
  },
  'DELETE /me/tokens/:id': { summary: 'Revoke a token', identity: true, params: byId, reply: empty },
  'POST /me/transfer-code': {
    summary: 'Make a code that works once, for ten minutes, to add a device',
    identity: true,
    body: empty,
    reply: z.object({ code: z.string(), expiresAt: time }),
  },
  'POST /me/recovery-code': {
    summary: 'Make a lasting code, which replaces any before',
    identity: true,
    body: empty,
    reply: z.object({ code: z.string() }),
  },
  'POST /codes/check': {
    summary: 'Learn whose code this is, and what using it would do',
    body: byCode,
    reply: z.object({
      player,
      gamesHere: count.describe('How many games the asker would bring along'),
      losingRank: z.array(gameSummary).describe('The games of either player that would no longer be ranked'),
    }),
  },
  'POST /codes/use': {
    summary: "Become the code's player. The asker is merged into that player",
    body: byCode,
    reply: withToken.extend({ gamesJoined: count }),
  },
  'GET /players/:id': {
    summary: "Read a player's record for each game that they have played. Imported games do not count",
    params: byId,
    reply: z.object({
      player,
      private: me.shape.private,
      dailyStreak: streak,
      trophies: z.array(trophy),
      variants: z.array(variantStatistics),
    }),
  },
  'GET /games/:id/achievements': {
    summary: "Read what one of the asker's games meant for their record when it ended",
    identity: true,
    params: byId,
    reply: achievements,
  },
  'GET /players/:id/games': {
    summary: "List a player's games, the latest first, without deals that were only looked at",
    params: byId,
    query: z.object({
      variant: variant.optional(),
      status: status.optional(),
      after: id.optional().describe('The `next` of the page before'),
    }),
    reply: z.object({ games: z.array(gameSummary), next: id.nullable() }),
  },
} satisfies Routes;
