export type { Accuracy, Exercise } from './accuracy.ts';
export type { Among, Board, BoardEntry, BoardQuery, Measure } from './boards.ts';
export type { Challenge, ChallengeAttempt, ChallengeQuery } from './challenges.ts';
export type { Club, OwnClub, Round, RoundSchedule, RoundRules, Season } from './clubs.ts';
export { type ErrorReply, type Player, type Route, NOT_TEXT, errorReply } from './common.ts';
export * from './constants.ts';
export type { DailyMark } from './dailies.ts';
export type { GameOrigin, GameReply, GameStatus, GameSummary, Mark, WithheldGame } from './games.ts';
export type { ModeratedFields, ModeratedPlayer, Moderation, Report, UsageDay } from './moderation.ts';
export type { Match, PlayerRating, RatingBoard } from './pairing.ts';
export type { Achievements, Device, Me, PlayerSettings, Streak, Trophy, VariantStatistics } from './players.ts';
export type { PuzzleReply } from './puzzles.ts';
export type { Race, RaceChanges, RaceSettings, Racer } from './races.ts';
export type { NotificationChoices, PushMessage, WaitingItem } from './reminders.ts';
export { type CallOf, type ReplyOf, type RequestOf, type RouteName, routes } from './routes.ts';
export {
  type Advance,
  type AnswerOf,
  type ArgumentsOf,
  type ClientEventName,
  type ClientEvents,
  type Handshake,
  type HeldLog,
  type ServerEvents,
  type Snapshot,
  clientEvents,
  handshake,
  serverEvents,
} from './socket.ts';
