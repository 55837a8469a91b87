import { phrase } from '@spinneret/words';
import { type Card, type Suit, parseCard, parseSuit } from './cards.ts';
import { type Fields, fieldOf, isObject } from './fields.ts';
import { type Outcome, type Refusal, accept, quote, readEach, refuse } from './outcome.ts';
import { fitPack } from './packs.ts';
import { showsSet } from './rules.ts';
import { FACE_DOWN, type Position, type View, facesOf, tableOf, viewOfPosition } from './table.ts';
import type { Variant } from './variants.ts';

/** The message for an item that is not of its list's kind. */
type Expected = `notation.${'suit' | 'card' | 'placedCard' | 'seenCard'}`;

/** Reads a list of words. A refusal names the place as a path, such as `columns[2][0]`. */
function readList<Value>(
  input: unknown,
  place: string,
  expected: Expected,
  read: (text: string) => Value | undefined,
): Outcome<Value[]> {
  if (!Array.isArray(input)) return refuse('notation.list', { place, found: quote(input) });
  return readEach(input, (item: unknown, index) => {
    const value = typeof item === 'string' ? read(item.trim()) : undefined;
    return value ? accept(value) : refuse(expected, { place: `${place}[${index}]`, found: quote(item) });
  });
}

function readColumns<Value>(
  variant: Variant,
  input: unknown,
  expected: Expected,
  read: (text: string) => Value | undefined,
): Outcome<Value[][]> {
  const wanted = variant.heights.length;
  if (!Array.isArray(input)) return refuse('notation.list', { place: 'columns', found: quote(input) });
  if (input.length !== wanted) {
    return refuse('notation.columnCount', { game: phrase(`variant.${variant.id}`), wanted, count: input.length });
  }
  return readEach(input, (column: unknown, index) => readList(column, `columns[${index}]`, expected, read));
}

/** Null if the sets are not listed. */
function readCollected(fields: Fields): Outcome<Suit[] | null> {
  const listed = fieldOf(fields, 'collected') ?? null;
  return listed === null ? accept(null) : readList(listed, 'collected', 'notation.suit', parseSuit);
}

function readPlacedCard(text: string): Card | `#${Card}` | undefined {
  if (!text.startsWith('#')) return parseCard(text);
  const card = parseCard(text.slice(1));
  return card && `#${card}`;
}

function layoutRefusal(variant: Variant, view: View): Refusal | undefined {
  for (const [index, column] of tableOf(view).columns.entries()) {
    const { cards, faceDown } = column;
    const place = `columns[${index}]`;
    if (faceDown > 0 && faceDown === cards.length) return refuse('notation.faceDownOnTop', { place });
    if (cards.slice(0, faceDown).some((card) => card.face)) return refuse('notation.faceDownAbove', { place });
    if (showsSet(variant, column)) return refuse('notation.uncollectedSet', { place });
  }
  return undefined;
}

export function parsePosition(variant: Variant, input: unknown): Outcome<Position> {
  if (!isObject(input)) return refuse('notation.position', { found: quote(input) });
  const columns = readColumns(variant, fieldOf(input, 'columns'), 'notation.placedCard', readPlacedCard);
  if (!columns.ok) return columns;
  const stock = readList(fieldOf(input, 'stock'), 'stock', 'notation.card', parseCard);
  if (!stock.ok) return stock;
  const listed = readCollected(input);
  if (!listed.ok) return listed;
  const fit = fitPack(variant, facesOf({ columns: columns.value, stock: stock.value, collected: [] }), 0, listed.value);
  if (!fit.ok) return fit;
  const { collected, rename } = fit.value;
  const position = {
    columns: columns.value.map((cards) => cards.map(rename)),
    stock: stock.value.map(rename),
    collected,
  };
  return layoutRefusal(variant, viewOfPosition(position)) ?? accept(position);
}

export function parseView(variant: Variant, input: unknown): Outcome<View> {
  if (!isObject(input)) return refuse('notation.view', { found: quote(input) });
  const columns = readColumns(variant, fieldOf(input, 'columns'), 'notation.seenCard', (text) =>
    text === FACE_DOWN ? FACE_DOWN : parseCard(text),
  );
  if (!columns.ok) return columns;
  const stock = fieldOf(input, 'stock');
  if (typeof stock !== 'number' || !Number.isInteger(stock) || stock < 0) {
    return refuse('notation.viewStock', { found: quote(stock) });
  }
  const listed = readCollected(input);
  if (!listed.ok) return listed;
  const cards = columns.value.flat();
  const known = cards.filter((card) => card !== FACE_DOWN);
  const fit = fitPack(variant, known, cards.length - known.length + stock, listed.value);
  if (!fit.ok) return fit;
  const { collected, rename } = fit.value;
  const view = { columns: columns.value.map((column) => column.map(rename)), stock, collected };
  return layoutRefusal(variant, view) ?? accept(view);
}
