// Values that a page needs. They stand apart from the schemas so that zod stays out of its bundle.

export { readCode, trimLink } from './links.ts';
export { POINTS_BY_PLACE, pointsFor } from './points.ts';
export { clockStartOf } from './timing.ts';
export { importKindOf, originsWhere, traitsOf } from './traits.ts';
export { trophyDays } from './trophies.ts';

/** Named by a client in the socket handshake. A server refuses any other version. */
export const PROTOCOL_VERSION = 2;

export const API_PREFIX = '/api/v1';

export const MAX_NAME_LENGTH = 32;
export const MAX_SETTINGS = 64;
export const MAX_NOTIFIED_DEVICES = 10;
export const MAX_ACTIONS = 10_000;
export const MIN_RACERS = 2;
export const MAX_RACERS = 1000;
/** A race with more racers than this is large: it is read by pages, and its news names only some. */
export const RACE_PAGE_SIZE = 50;
/** How many leaders the news of a large race names, and how many racers around the reader. */
export const RACE_LEADERS = 5;
/** How far ahead a race's start can be set. */
export const MAX_SCHEDULE_DAYS = 30;
export const BOARD_PAGE_SIZE = 50;
export const MAX_MEMBERS = 200;
/** That one player can join. */
export const MAX_CLUBS = 20;
export const MAX_OPEN_ROUNDS = 10;
export const MAX_ROUND_DAYS = 100;
export const MAX_SEASON_ROUNDS = 52;

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Every error code, with its HTTP status. */
export const ERROR_STATUS = {
  invalid_input: 400,
  unsupported_protocol: 400,
  no_identity: 401,
  forbidden: 403,
  not_found: 404,
  out_of_step: 409,
  conflict: 409,
  too_large: 413,
  illegal_action: 422,
  too_fast: 429,
  internal: 500,
  unavailable: 503,
  solver_busy: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** Something that a client can be told has changed, so that it asks again. */
export type Topic = `race:${string}` | `club:${string}` | `boards:${string}`;

/** Whether a record may be imported. It may be one action over, and any game that fits can still be resigned. */
export function fitsActionLimit(actions: readonly { kind: string }[]): boolean {
  return actions.length - (actions.at(-1)?.kind === 'resign' ? 1 : 0) <= MAX_ACTIONS + 1;
}
