import type { Among } from '@spinneret/protocol';
import { type Game as GameRow, Prisma } from '../../platform/database/generated/client.ts';

/** A game that has not been judged has null for these, and so stands among everyone alone. */
const UNMARKED = { fast: false, copied: false };

/** What a game must be to count on each kind of board. A program's games count only among everyone. */
export const GAMES_AMONG: Record<Among, Partial<GameRow>> = {
  everyone: {},
  people: UNMARKED,
  unaided: { ...UNMARKED, hints: 0 },
};

export const AMONG = Object.keys(GAMES_AMONG) as Among[];

/** The same for people, on a row that has a game's marks and is joined to its player. */
export const BY_A_PERSON = Prisma.raw(`NOT (program OR ${Object.keys(UNMARKED).join(' OR ')})`);

export function countsAmong(among: Among, game: GameRow, program: boolean): boolean {
  const needed = GAMES_AMONG[among];
  const fields = Object.keys(needed) as (keyof GameRow)[];
  return (among === 'everyone' || !program) && fields.every((field) => game[field] === needed[field]);
}
