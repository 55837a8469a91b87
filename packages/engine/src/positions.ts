import { type Phrase, phrase } from '@spinneret/words';
import { CARDS, type Card, type Suit, cardsOfSuit, parseCard, parseSuit } from './cards.ts';
import { type Outcome, type Refusal, accept, quote, readEach, refuse } from './outcome.ts';
import { showsSet } from './rules.ts';
import { FACE_DOWN, type Position, type View, facesOf, tableOf, viewOfPosition } from './table.ts';
import { type Variant, packOf } from './variants.ts';

/** The message for an item that is not of its list's kind. */
type Expected = `notation.${'suit' | 'card' | 'placedCard' | 'seenCard'}`;

/** How many cards a refusal names. */
const NAMED_CARDS = 6;

export function isObject(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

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

function readCollected(input: unknown): Outcome<Suit[]> {
  return readList(input ?? [], 'collected', 'notation.suit', parseSuit);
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
  const listed = (key: `notation.pack${'Surplus' | 'Shortfall'}`, cards: Card[]): Phrase =>
    phrase(key, { cards: cards.slice(0, NAMED_CARDS).join(', '), more: cards.slice(NAMED_CARDS).length });
  const faults = [
    total !== pack.length && phrase('notation.packSize', { count: total, wanted: pack.length }),
    extra.length > 0 && listed('notation.packSurplus', extra),
    missing.length > 0 && listed('notation.packShortfall', missing),
  ].filter((fault) => fault !== false);
  if (faults.length === 0) return undefined;
  const all = faults.reduce((first, second) => phrase('notation.faults', { first, second }));
  return refuse('notation.pack', { game: phrase(`variant.${variant.id}`), faults: all });
}

export function parsePosition(variant: Variant, input: unknown): Outcome<Position> {
  if (!isObject(input)) return refuse('notation.position', { found: quote(input) });
  const columns = readColumns(variant, input.columns, 'notation.placedCard', readPlacedCard);
  if (!columns.ok) return columns;
  const stock = readList(input.stock, 'stock', 'notation.card', parseCard);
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
  if (!isObject(input)) return refuse('notation.view', { found: quote(input) });
  const columns = readColumns(variant, input.columns, 'notation.seenCard', (text) =>
    text === FACE_DOWN ? FACE_DOWN : parseCard(text),
  );
  if (!columns.ok) return columns;
  const { stock } = input;
  if (typeof stock !== 'number' || !Number.isInteger(stock) || stock < 0) {
    return refuse('notation.viewStock', { found: quote(stock) });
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
