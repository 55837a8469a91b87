import type { Among } from '@spinneret/protocol';
import { type Game as GameRow, Prisma } from '../../platform/database/generated/client.ts';

/** A game that has not been judged has null for the first two, and so does not stand among people. */
const BY_A_PERSON = { fast: false, copied: false, foreseen: false };

/** What a game must be to count on each kind of board. */
export const GAMES_AMONG: Record<Among, Partial<GameRow>> = {
  everyone: {},
  people: BY_A_PERSON,
  unaided: { ...BY_A_PERSON, assisted: false, hints: 0 },
  programs: {},
};

export const AMONG = Object.keys(GAMES_AMONG) as Among[];

/** The same for people, on a game's row that is joined to its player. */
export const AMONG_PEOPLE = Prisma.raw(`NOT (program OR ${Object.keys(BY_A_PERSON).join(' OR ')})`);

/** Whether a kind of board is open to a declared program, or else to a person. */
export function admits(among: Among, program: boolean): boolean {
  return among === 'everyone' || program === (among === 'programs');
}

/** Whether someone who is not on a kind of board may have been kept off it by a mark or a hint. */
export function leavesOut(among: Among): boolean {
  return Object.keys(GAMES_AMONG[among]).length > 0;
}

export function countsAmong(among: Among, game: GameRow, program: boolean): boolean {
  const needed = GAMES_AMONG[among];
  const fields = Object.keys(needed) as (keyof GameRow)[];
  return admits(among, program) && fields.every((field) => game[field] === needed[field]);
}
