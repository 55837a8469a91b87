import { CARDS, type Card, type Suit, cardsOfSuit, parseCard, parseSuit } from './cards.ts';
import { type Outcome, type Refusal, accept, quote, readEach, refuse } from './outcome.ts';
import { showsSet } from './rules.ts';
import { FACE_DOWN, type Position, type View, facesOf, tableOf, viewOfPosition } from './table.ts';
import { type Variant, packOf } from './variants.ts';

export function isObject(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

/** Reads a list of words. A refusal names the place as a path, such as `columns[2][0]`. */
function readList<Value>(
  input: unknown,
  place: string,
  expected: string,
  read: (text: string) => Value | undefined,
): Outcome<Value[]> {
  if (!Array.isArray(input)) return refuse(`${place} must be a list, but is ${quote(input)}.`);
  return readEach(input, (item: unknown, index) => {
    const value = typeof item === 'string' ? read(item.trim()) : undefined;
    return value ? accept(value) : refuse(`${place}[${index}] must be ${expected}, but is ${quote(item)}.`);
  });
}

function readColumns<Value>(
  variant: Variant,
  input: unknown,
  expected: string,
  read: (text: string) => Value | undefined,
): Outcome<Value[][]> {
  const wanted = variant.heights.length;
  if (!Array.isArray(input)) return refuse(`columns must be a list, but is ${quote(input)}.`);
  if (input.length !== wanted) return refuse(`${variant.name} has ${wanted} columns, but this has ${input.length}.`);
  return readEach(input, (column: unknown, index) => readList(column, `columns[${index}]`, expected, read));
}

function readCollected(input: unknown): Outcome<Suit[]> {
  return readList(input ?? [], 'collected', 'a suit: S, H, D or C', parseSuit);
}

function readPlacedCard(text: string): Card | `#${Card}` | undefined {
  if (!text.startsWith('#')) return parseCard(text);
  const card = parseCard(text.slice(1));
  return card && `#${card}`;
}

function layoutRefusal(variant: Variant, view: View): Refusal | undefined {
  for (const [index, column] of tableOf(view).columns.entries()) {
    const { cards, faceDown } = column;
    if (faceDown > 0 && faceDown === cards.length) return refuse(`columns[${index}] has a face-down card on top.`);
    if (cards.slice(0, faceDown).some((card) => card.face)) {
      return refuse(`columns[${index}] has a face-down card above a face-up one.`);
    }
    if (showsSet(variant, column)) return refuse(`columns[${index}] shows a finished set, which must be collected.`);
  }
  return undefined;
}

/** Checks the known cards against the pack; `unknown` more cards make up the rest. */
function packRefusal(variant: Variant, known: Card[], collected: Suit[], unknown: number): Refusal | undefined {
  const pack = packOf(variant);
  const present = [...known, ...collected.flatMap(cardsOfSuit)];
  const counts = new Map<Card, number>();
  const surplus = (card: Card): number => counts.get(card) ?? 0;
  for (const card of present) counts.set(card, surplus(card) + 1);
  for (const card of pack) counts.set(card, surplus(card) - 1);
  const extra = CARDS.filter((card) => surplus(card) > 0);
  const missing = unknown > 0 ? [] : CARDS.filter((card) => surplus(card) < 0);
  const total = present.length + unknown;
  const list = (cards: Card[]): string => cards.slice(0, 6).join(', ') + (cards.length > 6 ? ' and more' : '');
  const faults = [
    total !== pack.length && `${total} cards in place of ${pack.length}`,
    extra.length > 0 && `too many of ${list(extra)}`,
    missing.length > 0 && `too few of ${list(missing)}`,
  ].filter(Boolean);
  return faults.length > 0 ? refuse(`This is not the pack of ${variant.name}: ${faults.join('; ')}.`) : undefined;
}

export function parsePosition(variant: Variant, input: unknown): Outcome<Position> {
  if (!isObject(input)) return refuse(`A position is an object with columns and stock, but this is ${quote(input)}.`);
  const columns = readColumns(variant, input.columns, 'a card like 7D or #7D', readPlacedCard);
  if (!columns.ok) return columns;
  const stock = readList(input.stock, 'stock', 'a card like 7D', parseCard);
  if (!stock.ok) return stock;
  const collected = readCollected(input.collected);
  if (!collected.ok) return collected;
  const position = { columns: columns.value, stock: stock.value, collected: collected.value };
  return (
    packRefusal(variant, facesOf(position), position.collected, 0) ??
    layoutRefusal(variant, viewOfPosition(position)) ??
    accept(position)
  );
}

export function parseView(variant: Variant, input: unknown): Outcome<View> {
  if (!isObject(input)) return refuse(`A view is an object with columns and stock, but this is ${quote(input)}.`);
  const columns = readColumns(variant, input.columns, `a card like 7D, or ${FACE_DOWN}`, (text) =>
    text === FACE_DOWN ? FACE_DOWN : parseCard(text),
  );
  if (!columns.ok) return columns;
  const { stock } = input;
  if (typeof stock !== 'number' || !Number.isInteger(stock) || stock < 0) {
    return refuse(`In a view, stock must be the number of cards left, but is ${quote(stock)}.`);
  }
  const collected = readCollected(input.collected);
  if (!collected.ok) return collected;
  const view = { columns: columns.value, stock, collected: collected.value };
  const cards = view.columns.flat();
  const known = cards.filter((card) => card !== FACE_DOWN);
  return (
    packRefusal(variant, known, view.collected, cards.length - known.length + stock) ??
    layoutRefusal(variant, view) ??
    accept(view)
  );
}
