import { hasPlayed, progressKey } from '@spinneret/engine';
import { type Game as GameRow, Prisma, type Standing } from '../../platform/database/generated/client.ts';
import { columnOf, durationOf } from '../games/rows.ts';

/** Rows rank by these, the lowest first. So gains are negated, and equals are parted by who got there first. */
const KEY = ['first', 'second', 'third', 'achievedAt', 'gameId'] as const;
export type Order = [first: number, second: number, third: number];

export const ORDER = Prisma.raw(KEY.map(columnOf).join(', '));
export const ORDER_BY = KEY.map((field) => ({ [field]: 'asc' }));

export function isAhead(one: Standing, other: Standing): boolean {
  const deciding = KEY.find((field) => one[field].valueOf() !== other[field].valueOf());
  return deciding !== undefined && one[deciding] < other[deciding];
}

/** An untouched deal may have the best score, so such a game comes after all that were played. */
export const UNPLAYED: Order = [1, 0, 0];

/** For games on one deal. A win has every set, so it comes before any other game. */
export function orderOnDeal(game: GameRow): Order {
  if (!hasPlayed(game)) return UNPLAYED;
  return game.status === 'won' ? [-game.sets, -game.score, durationOf(game)] : progressKey(game);
}
