// Sorts the lines of a typed table into its cards, its stock, its sets and its title. No game is assumed yet.
import {
  NOT_A_RECORD,
  type Outcome,
  RANKS,
  type Refusal,
  type Suit,
  VARIANT_IDS,
  type VariantId,
  accept,
  parseSuit,
  parseVariant,
  quote,
  refuse,
} from '@spinneret/engine';
import { type CardLine, GAP, cardsOf, readCells } from './cells.ts';

/** Whether each line of a typed table is a row or a column. */
export type Layout = 'rows' | 'columns';

export interface TableLine extends CardLine {
  /** The number that it begins with, as in `3: KS QS`. */
  readonly number?: number;
}

export class TypedTable {
  /** A blank line has no cells, and an empty column has a gap. */
  lines: TableLine[] = [];
  games?: readonly VariantId[];
  layout?: Layout;
  stock?: string[] | { cards: number } | { deals: number };
  sets?: Suit[] | number;
}

/** Cards and the gaps between them. A short text can name many more, as in `99x 99x`, and each game lays them all out. */
const MAX_CELLS = 1000;

const LONE_GAP = { text: GAP, offset: 0 };

const STOCK = /^\[?(?:stock(?: ?pile)?|talon|deck|draw(?: pile)?)(?: left| remaining)?\b\]?[\s:=,;]*/i;
const DEALS =
  /^(?:(?:stock[\s:=,;]*)?(\d+) deals?(?: left| remaining)?|deals(?: left| remaining)?[\s:=,;]*(\d+))[\s.,;]*$/i;
const SETS =
  /^(?:foundations?|founds|sets?|suits|collected|completed|removed)(?: gone| done| collected| completed)?\s*[:=,;\t]/i;
const HEADING = /^(?:layout[\s:=]*)?\[?(?:(rows|columns)|table(?:au)?)\]?[\s:,;]*$/i;
const LABEL = /^\s*(?:(?:(row)|col(?:umn)?\.?|pile)\s*(\d\d?)\s*[:.),;\t]?|(\d\d?)\s*(?:[:)]|\.(?!\.))|:)/i;
const IGNORED = /^(?:\/\/|```|#+\s*\p{L}{3}|free ?cells\b|[\s|:+=_-]{5,}$)/iu;

/** The games that a title names. "Spider" alone is any of the three. */
function gamesNamedIn(title: string): VariantId[] | undefined {
  const words = title.match(/[\p{L}\d]+/gu)?.slice(0, 40) ?? [];
  for (let length = 5; length > 0; length--) {
    for (let first = 0; first + length <= words.length; first++) {
      const named = parseVariant(words.slice(first, first + length).join(' '));
      if (named.ok) return [named.value.id];
    }
  }
  return /\bspider\b/i.test(title) ? VARIANT_IDS.filter((id) => id.startsWith('spider-')) : undefined;
}

/** Reads `H S`, `hearts`, a count, or Freecell Solver's `H-K S-0`. */
function readSets(text: string): Outcome<Suit[] | number> {
  const words = text.split(/[\s,;]+/).filter((word) => word && !/^(.-0|none|-+)$/i.test(word));
  if (words.length === 1 && /^\d\d?$/.test(words[0]!)) return accept(Number(words[0]));
  const suits = words.map((word) => parseSuit(word.replace(/-K$|^K|(pade|eart|iamond|lub)s?$/gi, '')));
  const odd = words[suits.indexOf(undefined)];
  return odd ? refuse('notation.typedSets', { found: quote(odd) }) : accept(suits as Suit[]);
}

/** A line with a mistyped card is still a line of cards. A title such as "Deal 4" is not. */
function isProse(line: CardLine): boolean {
  const cards = cardsOf(line);
  const speaks = line.words.some((word) => /\p{L}{3}|\p{Lo}/u.test(word));
  return (speaks ? cards.filter((card) => card.length > 1).length : 2 * cards.length) < line.words.length;
}

/** Whether these are numbers that count from 0 or 1, which were read as bare ranks. */
function isNumbering(cells: readonly string[]): boolean {
  const written = cells.join(' ');
  return cells.length >= 6 && [RANKS, ['T', ...RANKS]].some((ranks) => ranks.join(' ').startsWith(written));
}

/** Drops the numbers above the columns, or before the lines. */
function dropNumbering(table: TypedTable): void {
  const [first] = filled(table.lines);
  if (first && isNumbering(cardsOf(first))) {
    table.layout ??= 'rows';
    table.lines.splice(0, table.lines.indexOf(first) + 1);
  }
  const lines = filled(table.lines);
  if (!isNumbering(lines.map(({ cells }) => cells[0]!.text))) return;
  for (const { cells } of lines) cells.splice(0, 1, ...(cells.length === 1 ? [LONE_GAP] : []));
}

export function filled<Line extends CardLine>(lines: readonly Line[]): Line[] {
  return lines.filter((line) => cardsOf(line).length > 0);
}

function readStock(text: string): Outcome<TypedTable['stock']> {
  const count = /^"?(\d+)"?( cards?)?( left)?[\s.,;]*$/i.exec(text);
  if (count) return accept({ cards: Number(count[1]) });
  const line = readCells(text);
  return line.words[0] ? notACard(line.words[0]) : accept(cardsOf(line));
}

function notACard(word: string): Refusal {
  return refuse('notation.typedCard', { found: quote(word) });
}

/** Takes in a line that says something about the table. Null if it is no such line. */
function takeNote(table: TypedTable, text: string): Outcome<unknown> | null {
  const deals = DEALS.exec(text);
  const heading = HEADING.exec(text);
  if (IGNORED.test(text)) table.games ??= gamesNamedIn(text);
  else if (deals) table.stock = { deals: Number(deals[1] ?? deals[2]) };
  else if (heading) table.layout = (heading[1]?.toLowerCase() as Layout | undefined) ?? table.layout;
  else if (SETS.test(text)) {
    const sets = readSets(text.replace(SETS, ''));
    if (!sets.ok) return sets;
    table.sets = sets.value;
  } else if (STOCK.test(text)) {
    const stock = readStock(text.replace(STOCK, ''));
    if (!stock.ok) return stock;
    table.stock = stock.value;
  } else return null;
  return accept(null);
}

function takeCards(table: TypedTable, text: string, inStock: boolean): Outcome<unknown> {
  const label = LABEL.exec(text);
  const line = readCells(text.slice(label?.[0].length));
  if (isProse(line)) table.games ??= gamesNamedIn(text);
  else if (line.words[0]) return notACard(line.words[0]);
  else if (inStock && !label && Array.isArray(table.stock)) for (const card of cardsOf(line)) table.stock.push(card);
  else {
    const number = label?.[2] ?? label?.[3];
    if (label) table.layout ??= label[1] ? 'rows' : 'columns';
    if (label && line.cells.length === 0) line.cells.push(LONE_GAP);
    table.lines.push({ ...line, ...(number && { number: Number(number) }) });
  }
  return accept(null);
}

function cellCountOf({ lines, stock }: TypedTable): number {
  return filled(lines).reduce((count, { cells }) => count + cells.length, Array.isArray(stock) ? stock.length : 0);
}

function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\uFE0E|\uFE0F|\uFEFF|\u200B|^\s*\|/g, '')
    .trimEnd();
}

/** `line` is that of a fault, from 1. A text with no cards in it gets `NOT_A_RECORD`. */
export function readTypedTable(written: readonly string[]): { line: number; value: Outcome<TypedTable> } {
  const table = new TypedTable();
  const texts = written.map(tidy);
  const headingAt = texts.findIndex((text) => HEADING.test(text.trim()));
  let inStock = false;
  let fault: { line: number; value: Refusal } | undefined;
  for (const [index, text] of texts.entries()) {
    const note = text.trim().replace(/^"([^"]*)"/, '$1');
    const taken = takeNote(table, note) ?? takeCards(table, text, inStock);
    if (!taken.ok) fault ??= { line: index + 1, value: taken };
    // A stock above the table ends with its line, unless a heading shows where the table begins.
    if (STOCK.test(note)) inStock = index < headingAt || filled(table.lines).length > 0;
    if (index === headingAt) inStock = false;
  }
  const line = texts.findIndex((text) => text !== '') + 1;
  if (cellCountOf(table) > MAX_CELLS) return { line, value: refuse('notation.tooManyCards') };
  dropNumbering(table);
  return filled(table.lines).length === 0 ? { line, value: NOT_A_RECORD } : (fault ?? { line, value: accept(table) });
}
