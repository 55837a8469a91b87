import { type Card, SET_LENGTH, type Suit, cardsOfSuit } from './cards.ts';
import { type Outcome, accept, quote, refuse } from './outcome.ts';

/** How many cards each column is dealt, and how many of them lie face down. */
export interface Layout {
  readonly heights: readonly number[];
  readonly faceDown: readonly number[];
}

interface Row extends Layout {
  /** One entry for each 13 cards of the pack, and so for each set. The order is part of every seed's deal. */
  readonly suits: readonly Suit[];
  /** Which cards of the next higher rank a card lands on: any, or only that of its own suit. */
  readonly lands: 'any' | 'suit';
  /** What the descending cards of a run must share. In a `pile` every face-up card travels, in order or not. */
  readonly travels: 'suit' | 'colour' | 'any' | 'pile';
  /** Whether a King lands on an Ace. */
  readonly wraps: boolean;
  /** Which cards an empty column takes. */
  readonly emptyTakes: 'any' | 'king';
  /** What the stock does about empty columns. */
  readonly emptyColumns: 'refuse' | 'skip' | 'fill';
  /** Whether each day has a deal of it. */
  readonly daily: boolean;
  /** How PySolFC's numbers lay it out, where that differs. */
  readonly pysolLayout?: Layout;
}

const DECK: readonly Suit[] = ['C', 'S', 'H', 'D'];

const covered = (heights: number[]): Layout => ({ heights, faceDown: heights.map((height) => height - 1) });
const open = (heights: number[]): Layout => ({ heights, faceDown: heights.map(() => 0) });
const even = (columns: number, height: number): number[] => Array<number>(columns).fill(height);

const SPREAD = [6, 5, 5, 6, 5, 5, 6, 5, 5, 6];

/** What a row does not say is as in PySolFC's Spider. */
const USUAL = {
  suits: [...DECK, ...DECK],
  ...covered(SPREAD),
  lands: 'any',
  travels: 'suit',
  wraps: false,
  emptyTakes: 'any',
  emptyColumns: 'refuse',
  daily: false,
} as const;

const SPIDER = {
  ...USUAL,
  ...covered([6, 6, 6, 6, 5, 5, 5, 5, 5, 5]),
  pysolLayout: covered(SPREAD),
  daily: true,
} as const;

const SPIDERETTE = { ...USUAL, suits: DECK, ...covered([1, 2, 3, 4, 5, 6, 7]) } as const;

const SCORPION = {
  ...USUAL,
  suits: DECK,
  heights: even(7, 7),
  faceDown: [3, 3, 3, 3, 0, 0, 0],
  lands: 'suit',
  travels: 'pile',
  emptyTakes: 'king',
  emptyColumns: 'fill',
} as const;

/** Every game, in the order in which they are offered. Nothing else lists them. */
const ROWS = {
  'spider-1': { ...SPIDER, suits: ['S', 'S', 'S', 'S', 'S', 'S', 'S', 'S'] },
  'spider-2': { ...SPIDER, suits: ['S', 'S', 'H', 'H', 'S', 'S', 'H', 'H'] },
  'spider-4': SPIDER,
  tarantula: { ...USUAL, travels: 'colour', daily: true },
  'black-widow': { ...USUAL, travels: 'any', daily: true },
  spiderette: { ...SPIDERETTE, daily: true },
  'grounds-for-divorce': { ...USUAL, ...open(even(10, 5)), wraps: true, emptyColumns: 'skip', daily: true },
  'relaxed-spider': { ...USUAL, emptyColumns: 'fill' },
  'open-spider': { ...USUAL, ...open(SPREAD) },
  'big-spider': { ...USUAL, suits: [...DECK, ...DECK, ...DECK], ...covered(even(13, 6)) },
  'baby-spiderette': { ...SPIDERETTE, travels: 'any' },
  'will-o-the-wisp': { ...USUAL, suits: DECK, ...covered(even(7, 3)) },
  'simple-simon': { ...USUAL, suits: DECK, ...open([8, 8, 8, 7, 6, 5, 4, 3, 2, 1]) },
  'mrs-mop': { ...USUAL, ...open(even(13, 8)) },
  scorpion: SCORPION,
  wasp: { ...SCORPION, emptyTakes: 'any' },
} as const satisfies Record<string, Row>;

export type VariantId = keyof typeof ROWS;

export interface Variant extends Row {
  readonly id: VariantId;
}

export const VARIANT_IDS: readonly VariantId[] = Object.keys(ROWS) as VariantId[];

export const VARIANTS = Object.fromEntries(
  VARIANT_IDS.map((id): [VariantId, Variant] => [id, { id, ...ROWS[id] }]),
) as Readonly<Record<VariantId, Variant>>;

export const DAILY_VARIANT_IDS: readonly VariantId[] = VARIANT_IDS.filter((id) => VARIANTS[id].daily);

/** Leaves out what belongs to a game that a newer release has added, and this one does not know. */
export function ofKnownGames<Item extends { variant: string }>(items: readonly Item[]): Item[] {
  return items.filter(({ variant }) => Object.hasOwn(VARIANTS, variant));
}

export function packOf(variant: Variant): Card[] {
  return variant.suits.flatMap(cardsOfSuit);
}

export function isOneSuit({ suits }: Variant): boolean {
  return suits.every((suit) => suit === suits[0]);
}

/** How many cards the stock begins with. */
export function stockSizeOf({ suits, heights }: Variant): number {
  return heights.reduce((left, height) => left - height, suits.length * SET_LENGTH);
}

/** Whether the first sight of a deal shows all of it: every card lies face up, and there is no stock. */
export function isWhollyOpen(variant: Variant): boolean {
  return stockSizeOf(variant) === 0 && variant.faceDown.every((count) => count === 0);
}

const NUMBER_WORDS = new Map(Object.entries({ one: '1', two: '2', four: '4' }));

/** What an id and the ways to write its game's name have in common, such as `spider-2` and "Two-suit Spider". */
function nameKey(name: string): string {
  const words = (
    name
      .normalize('NFKC')
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? []
  )
    .filter((word) => !/^(a|suits?|solitaire)$/.test(word))
    .map((word) => NUMBER_WORDS.get(word) ?? word)
    .join('');
  return words.replace(/^(\d)(.*)/, '$2$1');
}

const VARIANTS_BY_NAME = new Map(VARIANT_IDS.map((id) => [nameKey(id), VARIANTS[id]]));

/** Reads a game's id, or its English name. */
export function parseVariant(input: unknown): Outcome<Variant> {
  const variant = typeof input === 'string' && VARIANTS_BY_NAME.get(nameKey(input));
  return variant ? accept(variant) : refuse('notation.variant', { ids: VARIANT_IDS.join(', '), found: quote(input) });
}
