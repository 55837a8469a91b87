// Whether a table adds up to its game's pack, and if not, where to look.
import {
  CARDS,
  type Card,
  type KnownTable,
  SET_LENGTH,
  facesOfKnown,
  packOf,
  showsSet,
  startKnown,
  stockSizeOf,
  suitOf,
} from '@spinneret/engine';
import { cardName, formatList, formatNumber, joinSentences, t } from '../../i18n/index.ts';

export interface Fault {
  readonly text: string;
  /** The columns to look at. */
  readonly columns: readonly number[];
}

/** How many cards a message names. */
const NAMED_CARDS = 4;

function countIn<Item>(items: readonly Item[], wanted: Item): number {
  return items.filter((item) => item === wanted).length;
}

/** How many of a card the pack holds beyond those that are known. Below 0, it has been entered too often. */
export function countLeft(table: KnownTable, card: Card): number {
  const { variant, collected } = table;
  return countIn(variant.suits, suitOf(card)) - countIn(collected, suitOf(card)) - countIn(facesOfKnown(table), card);
}

/** The sizes that the stock passes through, the largest first. */
export function stockSizes({ variant, stock }: KnownTable): number[] {
  const step = variant.emptyColumns === 'skip' ? 1 : variant.heights.length;
  const full = stockSizeOf(variant);
  const usual = Array.from({ length: Math.ceil(full / step) }, (_, deals) => full - deals * step);
  return [...new Set([...usual, 0, stock.length])].sort((one, other) => other - one);
}

/** A stock's size as a player counts it: in deals, unless their number varies. */
export function stockName({ variant }: KnownTable, size: number): string {
  if (variant.emptyColumns === 'skip') return t('analyse.cards', { cards: size });
  return t('analyse.deals', { deals: Math.ceil(size / variant.heights.length) });
}

function columnsWhere(table: KnownTable, test: (column: KnownTable['columns'][number]) => boolean): number[] {
  return table.columns.flatMap((column, index) => (test(column) ? [index] : []));
}

function listColumns(columns: readonly number[]): { count: number; columns: string } {
  return { count: columns.length, columns: formatList(columns.map((index) => formatNumber(index + 1))) };
}

function columnsWith(table: KnownTable, card: Card): number[] {
  return columnsWhere(table, ({ down, up }) => down.includes(card) || up.includes(card));
}

/** "column 2, column 5 and the stock". */
export function placesOfCard(table: KnownTable, card: Card): string {
  const places = [
    ...columnsWith(table, card).map((index) => t('analyse.place.column', { column: index + 1 })),
    ...(table.stock.includes(card) ? [t('analyse.place.stock')] : []),
    ...(table.collected.includes(suitOf(card)) ? [t('analyse.place.sets')] : []),
  ];
  return formatList(places);
}

function doubledFaults(table: KnownTable): Fault[] {
  return CARDS.filter((card) => countLeft(table, card) < 0)
    .slice(0, NAMED_CARDS)
    .map((card) => ({
      text: t('analyse.fault.doubled', {
        card: cardName(card),
        most: countIn(packOf(table.variant), card),
        places: placesOfCard(table, card),
      }),
      columns: columnsWith(table, card),
    }));
}

function columnFaults(table: KnownTable): Fault[] {
  const covered = columnsWhere(table, ({ down, up }) => down.length > 0 && up.length === 0);
  const finished = startKnown(table).table.columns.flatMap((column, index) =>
    showsSet(table.variant, column) ? [index] : [],
  );
  return [
    { text: t('analyse.fault.noFaceUp', listColumns(covered)), columns: covered },
    ...finished.map((index) => ({ text: t('analyse.fault.finished', { column: index + 1 }), columns: [index] })),
  ].filter(({ columns }) => columns.length > 0);
}

/** The likeliest cause of a wrong count. */
function causeOf(table: KnownTable, missing: number): string {
  const stock = table.stock.length + missing;
  if (stockSizes(table).includes(stock) && table.variant.emptyColumns !== 'skip') {
    return t('analyse.fault.stockFits', { stock: stockName(table, stock) });
  }
  const sets = table.collected.length + missing / SET_LENGTH;
  if (Number.isInteger(sets) && sets >= 0) return t('analyse.fault.setsFit', { sets });
  const absent = CARDS.filter((card) => countLeft(table, card) > 0);
  if (missing > 0 && absent.length <= NAMED_CARDS) {
    return t('analyse.fault.absent', { cards: formatList(absent.map(cardName)) });
  }
  return t('analyse.fault.compare');
}

function countFaults(table: KnownTable): Fault[] {
  const missing = (table.variant.suits.length - table.collected.length) * SET_LENGTH - facesOfKnown(table).length;
  if (missing === 0) return [];
  const count = t(missing > 0 ? 'analyse.fault.missing' : 'analyse.fault.extra', { cards: Math.abs(missing) });
  return [{ text: joinSentences([count, causeOf(table, missing)]), columns: [] }];
}

/** Empty for a table that can be played. */
export function faultsOf(table: KnownTable): Fault[] {
  return [...columnFaults(table), ...doubledFaults(table), ...countFaults(table)];
}
