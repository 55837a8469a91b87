// Entering a table, one tap at a time.
import {
  CARDS,
  type Card,
  type KnownColumn,
  type KnownTable,
  type Suit,
  type Variant,
  collectsWith,
  stockSizeOf,
} from '@spinneret/engine';
import { countLeft } from './counts.ts';

/** A table being entered, and the place that the next card goes to. */
export interface Entry {
  readonly table: KnownTable;
  /** A column, or after the last of them the stock. */
  readonly pile: number;
  /** The card to replace, from 0 for a column's deepest or the stock's next. Null adds a card to the column. */
  readonly slot: number | null;
  /** In a new deal every column's height is known, so a full one passes on to the next by itself. */
  readonly newDeal: boolean;
}

type Cards = readonly (Card | null)[];

function resized(cards: Cards, length: number): Cards {
  return Array.from({ length }, (_, index) => cards[index] ?? null);
}

/** The game's opening table, without its face-up cards. */
export function blankEntry(variant: Variant, newDeal: boolean): Entry {
  const columns = variant.faceDown.map((count) => ({ down: resized([], count), up: [] }));
  const table = { variant, columns, stock: resized([], stockSizeOf(variant)), collected: [] };
  return { table, pile: 0, slot: null, newDeal };
}

export function entryOf(table: KnownTable, pile = 0): Entry {
  return { table, pile, slot: null, newDeal: false };
}

/** The cards of the pile in hand. */
export function cardsOf({ table, pile }: Entry): Cards {
  const column = table.columns[pile];
  return column ? [...column.down, ...column.up] : table.stock;
}

export function goTo(entry: Entry, pile: number, slot: number | null = null): Entry {
  return { ...entry, pile: Math.max(0, Math.min(pile, entry.table.columns.length)), slot };
}

/** Whether the picker names a card that lies face down, or in the stock. */
export function isAtHidden({ table, pile, slot }: Entry): boolean {
  return slot !== null && slot < (table.columns[pile]?.down.length ?? Infinity);
}

/** Goes to the next card that a pile would show, or on to the first later pile that has one. */
export function goToHidden(entry: Entry, pile: number): Entry {
  const { columns, stock } = entry.table;
  const down = columns[pile]?.down;
  if (!down) return goTo(entry, pile, stock.length > 0 ? Math.max(0, stock.indexOf(null)) : null);
  return down.length > 0 ? goTo(entry, pile, down.length - 1) : goToHidden(entry, pile + 1);
}

function withTable(entry: Entry, changes: Partial<KnownTable>): Entry {
  return { ...entry, table: { ...entry.table, ...changes }, slot: null };
}

function withColumn(entry: Entry, changes: Partial<KnownColumn>): Entry {
  const columns = entry.table.columns.map((column, pile) => (pile === entry.pile ? { ...column, ...changes } : column));
  return withTable(entry, { columns });
}

export function putCard(entry: Entry, card: Card): Entry {
  const { table, pile, slot, newDeal } = entry;
  const column = table.columns[pile];
  if (!column) {
    if (slot === null) return entry;
    // A row is learned whole, so the next card of the stock follows.
    return goTo(
      withTable(entry, { stock: table.stock.with(slot, card) }),
      pile,
      Math.min(slot + 1, table.stock.length - 1),
    );
  }
  const { down, up } = column;
  if (slot !== null && slot >= down.length) return withColumn(entry, { up: up.with(slot - down.length, card) });
  // Hidden cards are learned from the top down.
  if (slot !== null) return goTo(withColumn(entry, { down: down.with(slot, card) }), pile, Math.max(0, slot - 1));
  const added = withColumn(entry, { up: [...up, card] });
  const { heights, faceDown } = table.variant;
  return newDeal && up.length + 1 + (faceDown[pile] ?? 0) === heights[pile] ? goTo(added, pile + 1) : added;
}

/** Takes away the chosen card, or else the one entered last. A hidden card stays, and is unknown again. */
export function removeCard(entry: Entry): Entry {
  const { table, pile, slot, newDeal } = entry;
  const column = table.columns[pile];
  if (!column && slot !== null) {
    const last = table.stock[slot] ? slot : Math.max(0, slot - 1);
    return goTo(withTable(entry, { stock: table.stock.with(last, null) }), pile, last);
  }
  if (!column || (slot === null && column.up.length === 0)) {
    // A new deal has passed on by itself, so the card entered last lies in the column before.
    return newDeal && pile > 0 ? removeCard(goTo(entry, pile - 1)) : entry;
  }
  const { down, up } = column;
  if (slot !== null && slot < down.length) return withColumn(entry, { down: down.with(slot, null) });
  return withColumn(entry, { up: up.toSpliced(slot === null ? -1 : slot - down.length, 1) });
}

export function setFaceDown(entry: Entry, count: number): Entry {
  return withColumn(entry, { down: resized(entry.table.columns[entry.pile]?.down ?? [], count) });
}

export function setStock(entry: Entry, count: number): Entry {
  // It is the first cards of a stock that have gone.
  return withTable(entry, { stock: resized(entry.table.stock.toReversed(), count).toReversed() });
}

export function setSets(entry: Entry, suit: Suit, count: number): Entry {
  const others = entry.table.collected.filter((other) => other !== suit);
  return withTable(entry, { collected: [...others, ...Array<Suit>(count).fill(suit)] });
}

/** The next lower card in suit, if the pack still has one. */
export function likelyCard({ table, pile, slot }: Entry): Card | undefined {
  const below = slot === null ? table.columns[pile]?.up.at(-1) : undefined;
  return below && CARDS.find((card) => collectsWith(table.variant, card, below) && countLeft(table, card) > 0);
}
