// Knows a deal again under other suits, with its columns in another order, or at a later position.
// Each test is all or nothing, on cards that a player can see. One that counted matching cards would let somebody
// find a face-down card by trying each rank in its place.
import { type Card, type Position, type View, outlineOf, viewOfPosition } from '@spinneret/engine';

/** Two shuffles agree on this many cards less than once in a billion times. */
const TELLING_CARDS = 20;

const rankLetter = (card: string): string => card.charAt(0);

/** The ranks of each row that would be dealt, whichever columns they fall on. */
function rowsOf(stock: readonly Card[], width: number): string {
  return Array.from({ length: Math.ceil(stock.length / width) }, (_, row) =>
    stock
      .slice(row * width, (row + 1) * width)
      .map(rankLetter)
      .sort()
      .join(''),
  ).join();
}

export function hasTellingStock({ stock }: Position): boolean {
  return stock.length >= TELLING_CARDS;
}

/** Whether the copy's whole stock is what is left of the original's at some point. */
function sharesStock(copy: Position, original: Position): boolean {
  const { stock, columns } = copy;
  if (!hasTellingStock(copy)) return false;
  return rowsOf(stock, columns.length) === rowsOf(original.stock.slice(-stock.length), columns.length);
}

/** Whether two tables show the same ranks in the same piles. */
export function looksTheSame(copy: View, table: View): boolean {
  const showing = copy.columns.flat().filter((card) => !card.startsWith('#'));
  return showing.length >= TELLING_CARDS && outlineOf(copy) === outlineOf(table);
}

/** A deal is known by its stock, or by its opening table if it has little stock or none. */
export function isCopyOf(copy: Position, original: Position): boolean {
  if (hasTellingStock(original)) return sharesStock(copy, original);
  return looksTheSame(viewOfPosition(copy), viewOfPosition(original));
}
