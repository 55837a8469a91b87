import { type Phrase, phrase } from '@spinneret/words';
import { type Card, SET_LENGTH, type Suit, parseCard, parseSuit, suitOf } from './cards.ts';
import { type Fields, fieldOf, isObject } from './fields.ts';
import type { KnownTable } from './known.ts';
import { type Outcome, accept, quote, readEach, refuse } from './outcome.ts';
import { fitPack } from './packs.ts';
import { showsSet } from './rules.ts';
import {
  FACE_DOWN,
  type PartialPosition,
  type Position,
  type View,
  facesOf,
  tableOf,
  viewOfPosition,
} from './table.ts';
import { type Variant, stockSizeOf } from './variants.ts';

type Placed = PartialPosition['columns'][number][number];
type Reader<Value> = (text: string, onlySuit?: Suit) => Value | undefined;

/** The message for an item that is not of its list's kind. */
type Expected = `notation.${'suit' | 'card' | 'placedCard' | 'seenCard'}`;

/** Names a column in a refusal, or one of its cards. */
type Place = (column: number, card?: number) => string | Phrase;

const asPath: Place = (column, card) => `columns[${column}]${card === undefined ? '' : `[${card}]`}`;
const inWords: Place = (column) => phrase('notation.column', { number: column + 1 });

/** Whether this is one of the ways in which people write a card that they cannot see. */
export function meansUnknown(text: string): boolean {
  return /^([#?*x×■▒])\1?$|^🂠$/iu.test(text.normalize('NFKC'));
}

const readPlaced: Reader<Card | `#${Card}`> = (text, onlySuit) => {
  if (!/^[#＃]/.test(text)) return parseCard(text, onlySuit);
  const card = parseCard(text.slice(1), onlySuit);
  return card && `#${card}`;
};

function orUnknown<Value>(read: Reader<Value>): Reader<Value | typeof FACE_DOWN> {
  return (text, onlySuit) => read(text, onlySuit) ?? (meansUnknown(text) ? FACE_DOWN : undefined);
}

function readList<Value>(
  { suits }: Variant,
  input: unknown,
  place: (index?: number) => string | Phrase,
  expected: Expected,
  read: Reader<Value>,
): Outcome<Value[]> {
  if (!Array.isArray(input)) return refuse('notation.list', { place: place(), found: quote(input) });
  const onlySuit = new Set(suits).size === 1 ? suits[0] : undefined;
  return readEach(input, (item: unknown, index) => {
    const value = (typeof item === 'string' || typeof item === 'number') && read(String(item).trim(), onlySuit);
    return value ? accept(value) : refuse(expected, { place: place(index), found: quote(item) });
  });
}

function readField<Value>(
  variant: Variant,
  name: string,
  input: unknown,
  expected: Expected,
  read: Reader<Value>,
): Outcome<Value[]> {
  return readList(variant, input, (index) => (index === undefined ? name : `${name}[${index}]`), expected, read);
}

function readColumns(
  variant: Variant,
  fields: Fields,
  place: Place,
  expected: Expected,
  read: Reader<Placed>,
): Outcome<Placed[][]> {
  const input = fieldOf(fields, 'columns');
  const wanted = variant.heights.length;
  if (!Array.isArray(input)) return refuse('notation.list', { place: 'columns', found: quote(input) });
  if (input.length !== wanted) {
    return refuse('notation.columnCount', { game: phrase(`variant.${variant.id}`), wanted, count: input.length });
  }
  return readEach(input, (cards: unknown, at) => readList(variant, cards, (card) => place(at, card), expected, read));
}

/** A game with no stock need not mention it. */
function stockIn(variant: Variant, fields: Fields, none: unknown): unknown {
  return fieldOf(fields, 'stock') ?? (stockSizeOf(variant) === 0 ? none : undefined);
}

/** Collects the sets that other programs leave lying, and refuses a column that no game could make. */
function settleColumns(variant: Variant, position: PartialPosition, place: Place): Outcome<PartialPosition> {
  for (const [index, { cards, faceDown }] of tableOf(viewOfPosition(position)).columns.entries()) {
    if (faceDown > 0 && faceDown === cards.length) return refuse('notation.faceDownOnTop', { place: place(index) });
    if (cards.slice(0, faceDown).some((card) => card.face)) {
      return refuse('notation.faceDownAbove', { place: place(index) });
    }
    if (!showsSet(variant, { cards, faceDown })) continue;
    const left = position.columns[index]!.slice(0, -SET_LENGTH);
    const top = left.pop();
    if (top === FACE_DOWN) return refuse('notation.uncollectedSet', { place: place(index) });
    if (top) left.push(top.replace('#', '') as Card);
    const columns = position.columns.map((column, at) => (at === index ? left : column));
    const collected = [...position.collected, suitOf(cards.at(-1)!.face!)];
    return settleColumns(variant, { ...position, columns, collected }, place);
  }
  return accept(position);
}

/** Holds the cards to the game's pack, where `unseen` more lie in the stock. */
function fitCards(
  variant: Variant,
  fields: Fields,
  { columns, stock }: Omit<PartialPosition, 'collected'>,
  unseen: number,
  place: Place,
): Outcome<PartialPosition> {
  const sets = fieldOf(fields, 'collected') ?? null;
  const listed = sets === null ? accept(null) : readField(variant, 'collected', sets, 'notation.suit', parseSuit);
  if (!listed.ok) return listed;
  const known = facesOf({ columns, stock, collected: [] });
  const fit = fitPack(variant, known, columns.flat().length + stock.length - known.length + unseen, listed.value);
  if (!fit.ok) return fit;
  const { collected, rename } = fit.value;
  const renamed = { columns: columns.map((cards) => cards.map(rename)), stock: stock.map(rename), collected };
  return settleColumns(variant, renamed, place);
}

export function parsePosition(variant: Variant, input: unknown): Outcome<Position> {
  if (!isObject(input)) return refuse('notation.position', { found: quote(input) });
  const columns = readColumns(variant, input, asPath, 'notation.placedCard', readPlaced);
  if (!columns.ok) return columns;
  const stock = readField(variant, 'stock', stockIn(variant, input, []), 'notation.card', parseCard);
  if (!stock.ok) return stock;
  return fitCards(variant, input, { columns: columns.value, stock: stock.value }, 0, asPath) as Outcome<Position>;
}

function readCount(input: unknown): Outcome<number> {
  const count = typeof input === 'string' && /^\s*\d+\s*$/.test(input) ? Number(input) : input;
  const valid = typeof count === 'number' && Number.isInteger(count) && count >= 0;
  return valid ? accept(count) : refuse('notation.viewStock', { found: quote(input) });
}

export function parseView(variant: Variant, input: unknown): Outcome<View> {
  if (!isObject(input)) return refuse('notation.view', { found: quote(input) });
  const columns = readColumns(variant, input, asPath, 'notation.seenCard', orUnknown(parseCard));
  if (!columns.ok) return columns;
  const stock = readCount(stockIn(variant, input, 0));
  if (!stock.ok) return stock;
  const fit = fitCards(variant, input, { columns: columns.value, stock: [] }, stock.value, asPath);
  return fit.ok ? accept({ ...viewOfPosition(fit.value), stock: stock.value }) : fit;
}

/** Reads a position, a view, or anything between. Its refusals count columns from 1, as a player does. */
export function parseKnown(variant: Variant, fields: Fields): Outcome<KnownTable> {
  const columns = readColumns(variant, fields, inWords, 'notation.placedCard', orUnknown(readPlaced));
  if (!columns.ok) return columns;
  const given = stockIn(variant, fields, []);
  const listed = Array.isArray(given) ? given : [];
  const stock = readField(variant, 'stock', listed, 'notation.card', orUnknown(parseCard));
  if (!stock.ok) return stock;
  const unseen = readCount(listed === given ? 0 : given);
  if (!unseen.ok) return unseen;
  const fit = fitCards(variant, fields, { columns: columns.value, stock: stock.value }, unseen.value, inWords);
  if (!fit.ok) return fit;
  const faceOf = (card: Placed): Card | null => parseCard(card.replace('#', '')) ?? null;
  return accept({
    variant,
    columns: fit.value.columns.map((cards) => ({
      down: cards.filter((card) => card.startsWith('#')).map(faceOf),
      up: cards.filter((card): card is Card => !card.startsWith('#')),
    })),
    stock: [...fit.value.stock.map(faceOf), ...Array<null>(unseen.value).fill(null)],
    collected: fit.value.collected,
  });
}
