// What a tap, a drop or an arrow key means. Applying it is the caller's business. A move of more cards than travel
// together is the carry of a mixed pile.
import {
  type Move,
  type Outcome,
  type Table,
  type Variant,
  accept,
  autoPlace,
  carryPile,
  cutToFit,
  orderedLength,
  runLength,
  travelRefusal,
} from '@spinneret/engine';
import { joinSentences, messageOf, t } from '../../i18n/index.ts';

/** The top cards of a column, picked up. */
export interface Selection {
  readonly column: number;
  readonly count: number;
  /** A whole pile, picked up with no card of it chosen: any of them may be the one to go. */
  readonly vague?: boolean;
}

export type Intent =
  | { readonly kind: 'select'; readonly selection: Selection }
  | { readonly kind: 'refuse'; readonly message: string }
  | { readonly kind: 'clear' }
  | Move;

export interface Cards {
  readonly variant: Variant;
  readonly table: Table;
  /** The move that is pointed out. Tapping or dragging its cards makes that very move. */
  readonly hint?: Move;
}

/** How far a drop may be from a column that fits, in columns. */
const REACH = 1.5;

function intentOf(outcome: Outcome<Move>): Intent {
  if (outcome.ok) return outcome.value;
  const lacksRoom = outcome.key === 'refusal.mixedSuits' || outcome.key === 'refusal.mixedColours';
  return { kind: 'refuse', message: joinSentences([messageOf(outcome), lacksRoom && t('play.carried.noRoom')]) };
}

export function runAt({ variant, table }: Cards, column: number): number {
  const cards = table.columns[column];
  return cards ? runLength(variant, cards) : 0;
}

/** Where any face-up card travels, a tap chooses the card at `depth`. Elsewhere it always means the top run. */
function chosenAt(cards: Cards, column: number, depth: number | undefined): number | undefined {
  if (cards.variant.travels !== 'pile' || depth === undefined) return undefined;
  const count = (cards.table.columns[column]?.cards.length ?? 0) - depth;
  return count > 0 && count <= runAt(cards, column) ? count : undefined;
}

function heldOf({ count, vague }: Selection): number | undefined {
  return vague ? undefined : count;
}

/** How many cards a touch on a column takes: all that a hint names there, unless it chose a card below those. */
function countMeant({ hint }: Cards, column: number, touched: number | undefined): number | undefined {
  return hint?.from === column ? Math.max(hint.count, touched ?? 0) : touched;
}

/** The hint, if these are exactly its cards. */
export function hintFor({ hint }: Cards, { column, count }: Selection): Move | undefined {
  return hint?.from === column && hint.count === count ? hint : undefined;
}

/** The carry of exactly these cards to a column, if they are a mixed pile and there is room for it. */
function carryTo({ variant, table }: Cards, { column: from, count }: Selection, to: number): Move | undefined {
  const move: Move = { kind: 'move', from, to, count };
  return carryPile(variant, table, move) ? move : undefined;
}

/** A carry of exactly these cards: onto a card if it can be, and else to an empty column. */
function carryAnywhere(cards: Cards, selection: Selection): Move | undefined {
  const { columns } = cards.table;
  const filled = [...columns.keys()].filter((to) => columns[to]?.cards.length);
  const to = [...filled, firstEmpty(cards)].find((place) => carryTo(cards, selection, place));
  return to === undefined ? to : { kind: 'move', from: selection.column, to, count: selection.count };
}

function firstEmpty({ table }: Cards): number {
  return table.columns.findIndex(({ cards }) => cards.length === 0);
}

/** The most cards of a column that can go to an empty one: its run, and what can be carried with that. */
export function reachAt(cards: Cards, column: number): number {
  let count = runAt(cards, column);
  while (carryTo(cards, { column, count: count + 1 }, firstEmpty(cards))) count++;
  return count;
}

/** An empty column takes the cards that are held. Any other takes those that fit it, be they a run or a mixed pile. */
function moveTo(cards: Cards, selection: Selection, to: number): Outcome<Move> {
  const { variant, table } = cards;
  const { column } = selection;
  const hint = hintFor(cards, selection);
  if (hint?.to === to) return accept(hint);
  const cut = cutToFit(variant, table, column, to, heldOf(selection));
  const source = table.columns[column];
  if (cut.ok || !source) return cut;
  const counts = table.columns[to]?.cards.length
    ? Array.from({ length: orderedLength(variant, source) }, (_, index) => index + 1)
    : [selection.count];
  const count = counts.find((each) => carryTo(cards, { column, count: each }, to));
  return count ? accept({ kind: 'move', from: column, to, count }) : cut;
}

function moveAnywhere(cards: Cards, column: number, count: number | undefined): Intent {
  const held = count === undefined ? undefined : { column, count };
  const meant = held && (hintFor(cards, held) ?? carryAnywhere(cards, held));
  return meant ?? intentOf(autoPlace(cards.variant, cards.table, column, count));
}

export function pickUp(cards: Cards, column: number, touched?: number): Intent {
  const chosen = countMeant(cards, column, touched);
  const pile = cards.table.columns[column];
  if (!pile) return { kind: 'clear' };
  const refusal = travelRefusal(cards.variant, pile, 1);
  if (refusal) return { kind: 'refuse', message: messageOf(refusal) };
  const selection = { column, count: chosen ?? runAt(cards, column) };
  const vague = cards.variant.travels === 'pile' && chosen === undefined;
  return { kind: 'select', selection: vague ? { ...selection, vague } : selection };
}

export interface Tap {
  /** Places the cards at once, with no second tap. */
  readonly oneTap?: boolean;
  /** The card that was touched, if one was. */
  readonly depth?: number;
}

export function tapColumn(cards: Cards, selection: Selection | null, column: number, tap: Tap = {}): Intent {
  const touched = chosenAt(cards, column, tap.depth);
  const chosen = countMeant(cards, column, touched);
  if (!selection) return tap.oneTap ? moveAnywhere(cards, column, chosen) : pickUp(cards, column, chosen);
  if (selection.column !== column) return intentOf(moveTo(cards, selection, column));
  if (touched === undefined) return moveAnywhere(cards, column, heldOf(selection));
  // A finger easily misses a card of a long pile, so a tap on another of its cards chooses again.
  return chosen === selection.count ? moveAnywhere(cards, column, chosen) : pickUp(cards, column, chosen);
}

/** Takes one card more or fewer, within what can go to an empty column. */
export function changeCut(cards: Cards, { column, count }: Selection, change: number): Selection {
  return { column, count: Math.max(1, Math.min(reachAt(cards, column), count + change)) };
}

/** What comes along when a column is dragged by its card at `depth`: a pile that can be carried, or else a run. */
export function grab(cards: Cards, column: number, depth: number): Selection | null {
  const height = cards.table.columns[column]?.cards.length ?? 0;
  const pile = { column, count: height - depth };
  const count = carryAnywhere(cards, pile) ? pile.count : Math.min(runAt(cards, column), pile.count);
  return count > 0 ? { column, count: countMeant(cards, column, count) ?? count } : null;
}

/** What a tap on each column that can take cards would move. */
export function movesOf(cards: Cards, selection: Selection): Move[] {
  return cards.table.columns.flatMap((_, to) => {
    const cut = moveTo(cards, selection, to);
    return cut.ok ? [cut.value] : [];
  });
}

export function targetsOf(cards: Cards, selection: Selection): number[] {
  return movesOf(cards, selection).map(({ to }) => to);
}

/**
 * A drag by the card at `depth`, let go at `place`, in columns: 2.5 lies midway between columns 2 and 3. The column
 * aimed at takes as many cards as fit. Failing that, a neighbour takes the very card that was grabbed, or nothing.
 */
export function drop(cards: Cards, { column: from, depth }: { column: number; depth: number }, place: number): Intent {
  const { table } = cards;
  const held = grab(cards, from, depth);
  const within = Math.max(0, Math.min(table.columns.length - 1, place));
  const aimedAt = Math.round(within);
  if (!held || aimedAt === from) return { kind: 'clear' };
  const direct = moveTo(cards, held, aimedAt);
  if (direct.ok) return direct.value;
  const grabbed = Math.max(held.count, (table.columns[from]?.cards.length ?? 0) - depth);
  const distance = (column: number): number => Math.abs(column - within);
  const nearby = [...table.columns.keys()]
    .filter((column) => distance(column) < REACH)
    .sort((one, other) => distance(one) - distance(other))
    .map((to) => moveTo(cards, held, to))
    .find((outcome) => outcome.ok && outcome.value.count === grabbed);
  return intentOf(nearby ?? direct);
}
