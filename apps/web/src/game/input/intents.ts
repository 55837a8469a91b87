// What a tap, a drop or an arrow key means. Applying it is the caller's business.
import {
  type Move,
  type Outcome,
  type Table,
  type Variant,
  autoPlace,
  cutToFit,
  runLength,
  travelRefusal,
} from '@spinneret/engine';
import { messageOf } from '../../i18n/index.ts';

/** The top cards of a column, picked up. */
export interface Selection {
  readonly column: number;
  readonly count: number;
}

export type Intent =
  | { readonly kind: 'select'; readonly selection: Selection }
  | { readonly kind: 'refuse'; readonly message: string }
  | { readonly kind: 'clear' }
  | Move;

export interface Cards {
  readonly variant: Variant;
  readonly table: Table;
}

/** How far a drop may be from a column that fits, in columns. */
const REACH = 1.5;

function intentOf(outcome: Outcome<Move>): Intent {
  return outcome.ok ? outcome.value : { kind: 'refuse', message: messageOf(outcome) };
}

export function runAt({ variant, table }: Cards, column: number): number {
  const cards = table.columns[column];
  return cards ? runLength(variant, cards) : 0;
}

export function pickUp(cards: Cards, column: number): Intent {
  const pile = cards.table.columns[column];
  if (!pile) return { kind: 'clear' };
  const refusal = travelRefusal(cards.variant, pile, 1);
  if (refusal) return { kind: 'refuse', message: messageOf(refusal) };
  return { kind: 'select', selection: { column, count: runAt(cards, column) } };
}

export function tapColumn(cards: Cards, selection: Selection | null, column: number, oneTap = false): Intent {
  const { variant, table } = cards;
  if (selection?.column === column) return intentOf(autoPlace(variant, table, column, selection.count));
  if (selection) return intentOf(cutToFit(variant, table, selection.column, column, selection.count));
  return oneTap ? intentOf(autoPlace(variant, table, column)) : pickUp(cards, column);
}

/** Takes one card more or fewer, within the run. */
export function changeCut(cards: Cards, { column, count }: Selection, change: number): Selection {
  return { column, count: Math.max(1, Math.min(runAt(cards, column), count + change)) };
}

/** What comes along when a column is dragged by its card at `depth`: never more than the top run. */
export function grab(cards: Cards, column: number, depth: number): Selection | null {
  const height = cards.table.columns[column]?.cards.length ?? 0;
  const count = Math.min(runAt(cards, column), height - depth);
  return count > 0 ? { column, count } : null;
}

export function targetsOf({ variant, table }: Cards, { column, count }: Selection): number[] {
  return [...table.columns.keys()].filter((to) => cutToFit(variant, table, column, to, count).ok);
}

/**
 * A drag by the card at `depth`, let go at `place`, in columns: 2.5 lies midway between columns 2 and 3. The column
 * aimed at takes as much of the run as fits. Failing that, a neighbour takes the very card that was grabbed, or nothing.
 */
export function drop(cards: Cards, { column: from, depth }: { column: number; depth: number }, place: number): Intent {
  const { variant, table } = cards;
  const held = grab(cards, from, depth);
  const within = Math.max(0, Math.min(table.columns.length - 1, place));
  const aimedAt = Math.round(within);
  if (!held || aimedAt === from) return { kind: 'clear' };
  const moveTo = (to: number): Outcome<Move> => cutToFit(variant, table, from, to, held.count);
  const direct = moveTo(aimedAt);
  if (direct.ok) return direct.value;
  const grabbed = (table.columns[from]?.cards.length ?? 0) - depth;
  const distance = (column: number): number => Math.abs(column - within);
  const nearby = [...table.columns.keys()]
    .filter((column) => distance(column) < REACH)
    .sort((one, other) => distance(one) - distance(other))
    .map(moveTo)
    .find((outcome) => outcome.ok && outcome.value.count === grabbed);
  return intentOf(nearby ?? direct);
}
