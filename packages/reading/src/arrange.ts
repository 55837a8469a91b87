// Lays a typed table's lines out as one game's columns and stock, which the engine then checks.
import {
  FACE_DOWN,
  type Outcome,
  type KnownTable,
  SET_LENGTH,
  type Variant,
  parseKnown,
  refuse,
  stockSizeOf,
} from '@spinneret/engine';
import { type Cell, GAP, cardsOf } from './cells.ts';
import { type Layout, type TableLine, type TypedTable, filled } from './typed-table.ts';

/** An empty column is a gap, a blank line, or a number that is left out. */
function asColumns(lines: readonly TableLine[], width: number): string[][] | undefined {
  const written = lines.filter(({ cells }) => cells.length > 0);
  const numbers = written.map(({ number }) => number ?? NaN);
  const first = numbers.includes(0) ? 0 : 1;
  if (numbers.every((number) => number < first + width) && new Set(numbers).size === numbers.length) {
    const numbered = new Map(written.map((line) => [line.number, cardsOf(line)]));
    return Array.from({ length: width }, (_, index) => numbered.get(first + index) ?? []);
  }
  if (written.length === width) return written.map(cardsOf);
  const cards = filled(lines);
  const between = lines.slice(lines.indexOf(cards[0]!), lines.indexOf(cards.at(-1)!) + 1);
  // Blank lines at both ends leave it open which are columns.
  const fitting = [between, lines.slice(0, lines.indexOf(cards.at(-1)!) + 1), lines.slice(lines.indexOf(cards[0]!))];
  return fitting.find((each) => each.length === width)?.map(cardsOf);
}

/** Where each column stands in the first row, which may leave a blank for an empty column. */
function offsetsOf(cells: readonly Cell[], width: number): number[] | undefined {
  if (cells.length >= width) return cells.map(({ offset }) => offset);
  const steps = cells.slice(1).map(({ offset }, index) => offset - cells[index]!.offset);
  const pitch = Math.min(...steps);
  if (pitch < 1 || !steps.some((step) => step >= 2 * pitch)) return undefined;
  return Array.from({ length: width }, (_, index) => (cells[0]!.offset % pitch) + index * pitch);
}

function nearest(offsets: readonly number[], { offset }: Cell): number {
  const distances = offsets.map((each) => Math.abs(each - offset));
  return distances.indexOf(Math.min(...distances));
}

function asRows(lines: readonly TableLine[], width: number): string[][] | undefined {
  const rows = filled(lines);
  const offsets = rows[0] && offsetsOf(rows[0].cells, width);
  if (!offsets) return undefined;
  const columns: string[][] = [];
  for (const [depth, { cells, padded }] of rows.entries()) {
    for (const [index, cell] of cells.entries()) {
      if (cell.text === GAP) continue;
      const column = (columns[padded && cells.length < width ? nearest(offsets, cell) : index] ??= []);
      if (column.push(cell.text) !== depth + 1) return undefined;
    }
  }
  // A spreadsheet may have a margin of empty columns.
  const margin = Math.max(0, columns.length - width);
  if (columns.slice(0, margin).some(Boolean)) return undefined;
  return Array.from({ length: width }, (_, index) => columns[margin + index] ?? []);
}

function columnsOf({ heights }: Variant, lines: readonly TableLine[], layout: Layout): string[][] | undefined {
  return filled(lines).length > 0 ? (layout === 'rows' ? asRows : asColumns)(lines, heights.length) : undefined;
}

/** Whether the columns are as long as they are dealt. Programs differ in where they put the longer ones. */
function isOpening({ heights }: Variant, columns: readonly string[][]): boolean {
  const ordered = (lengths: readonly number[]): string => [...lengths].sort((one, other) => one - other).join();
  return ordered(columns.map(({ length }) => length)) === ordered(heights);
}

/** Where the table's lines end, if the stock follows them with no label: in a whole deal, or as one long line. */
function tableEnd(variant: Variant, { lines, stock }: TypedTable, layout: Layout): number {
  const size = stockSizeOf(variant);
  const last = filled(lines).at(-1)!;
  if (stock || size === 0 || last.number !== undefined) return lines.length;
  let [end, count] = [lines.length, 0];
  while (count < size && end > 0) count += cardsOf(lines[--end]!).length;
  const above = count === size && columnsOf(variant, lines.slice(0, end), layout);
  if (above && isOpening(variant, above)) return end;
  const width = variant.heights.length;
  const isExtra = layout === 'rows' || filled(lines).length > width;
  return isExtra && cardsOf(last).length > width ? lines.indexOf(last) : lines.length;
}

/** An opening table needs no marks: the game's layout says which cards lie face down, written or left out. */
function withHidden(variant: Variant, columns: string[][]): string[][] {
  const { heights, faceDown } = variant;
  const showing = heights.map((height, at) => height - faceDown[at]!);
  if (isOpening(variant, columns) && faceDown.some(Boolean)) {
    return columns.map((cards, at) =>
      cards.map((card, depth) => (depth < cards.length - showing[at]! ? `#${card}` : card)),
    );
  }
  if (columns.some(({ length }, at) => length !== showing[at])) return columns;
  return columns.map((cards, at) => [...Array<string>(faceDown[at]!).fill(FACE_DOWN), ...cards]);
}

function cardsInDeals(variant: Variant, deals: number): number {
  const [size, width] = [stockSizeOf(variant), variant.heights.length];
  return Math.max(0, size - (Math.ceil(size / width) - deals) * width);
}

/** A stock that is not written is worked out only where a miscounted card could not pass for it. */
function impliedStock(variant: Variant, { sets }: TypedTable, columns: string[][]): number | undefined {
  const setCount = typeof sets === 'number' ? sets : (sets?.length ?? 0);
  const left = (variant.suits.length - setCount) * SET_LENGTH - columns.flat().length;
  if (left === cardsInDeals(variant, Math.ceil(left / variant.heights.length)) && left <= stockSizeOf(variant))
    return left;
  const allKnown = !columns.flat().includes(FACE_DOWN);
  return stockSizeOf(variant) === 0 || left < 0 || (allKnown && left % SET_LENGTH === 0) ? 0 : undefined;
}

/** Null where the lines are not of this game's shape. */
export function arrange(variant: Variant, table: TypedTable, layout: Layout): Outcome<KnownTable> | null {
  const end = tableEnd(variant, table, layout);
  const lines = table.lines.slice(0, end);
  const written = columnsOf(variant, lines, layout);
  if (!written) return null;
  const given = end < table.lines.length ? table.lines.slice(end).flatMap(cardsOf) : table.stock;
  let stock: string[] | number | undefined;
  if (Array.isArray(given)) stock = given.map((card) => card.replace(/^#(?!#)/, ''));
  else if (given) stock = 'cards' in given ? given.cards : cardsInDeals(variant, given.deals);
  const untouched = [undefined, stockSizeOf(variant)].includes(Array.isArray(stock) ? stock.length : stock);
  const columns = untouched && !lines.some((line) => line.marksHidden) ? withHidden(variant, written) : written;
  stock ??= impliedStock(variant, table, columns);
  if (stock === undefined) return refuse('notation.whichStock', { count: columns.flat().length });
  const position = parseKnown(variant, { columns, stock, collected: Array.isArray(table.sets) ? table.sets : null });
  const count = position.ok && position.value.collected.length;
  if (count === false || typeof table.sets !== 'number' || table.sets === count) return position;
  return refuse('notation.setCount', { said: table.sets, count });
}
