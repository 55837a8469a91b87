import { type Card, type Suit, cardsOfSuit } from './cards.ts';
import { type Outcome, accept, quote, refuse } from './outcome.ts';

interface Row {
  /** One entry for each 13 cards of the pack, and so for each set. The order is part of every seed's deal. */
  readonly suits: readonly Suit[];
  readonly heights: readonly number[];
  /** Which of the dealt cards lie face up. */
  readonly faceUp: 'top' | 'all';
  /** What the cards of a run must share. */
  readonly travels: 'suit' | 'colour' | 'any';
  /** Whether a King lands on an Ace. */
  readonly wraps: boolean;
  /** What the stock does about empty columns. */
  readonly emptyColumns: 'refuse' | 'skip';
  /** Whether each day has a deal of it. */
  readonly daily: boolean;
}

const DECK: readonly Suit[] = ['C', 'S', 'H', 'D'];

const SPIDER = {
  suits: [...DECK, ...DECK],
  heights: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5],
  faceUp: 'top',
  travels: 'suit',
  wraps: false,
  emptyColumns: 'refuse',
  daily: true,
} as const;

const TARANTULA = { ...SPIDER, heights: [6, 5, 5, 6, 5, 5, 6, 5, 5, 6], travels: 'colour' } as const;

/** Every game, in the order in which they are offered. Nothing else lists them. */
const ROWS = {
  'spider-1': { ...SPIDER, suits: ['S', 'S', 'S', 'S', 'S', 'S', 'S', 'S'] },
  'spider-2': { ...SPIDER, suits: ['S', 'S', 'H', 'H', 'S', 'S', 'H', 'H'] },
  'spider-4': SPIDER,
  tarantula: TARANTULA,
  'black-widow': { ...TARANTULA, travels: 'any' },
  spiderette: { ...SPIDER, suits: DECK, heights: [1, 2, 3, 4, 5, 6, 7] },
  'grounds-for-divorce': {
    ...SPIDER,
    heights: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5],
    faceUp: 'all',
    wraps: true,
    emptyColumns: 'skip',
  },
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

export function parseVariant(input: unknown): Outcome<Variant> {
  const id = VARIANT_IDS.find((known) => typeof input === 'string' && known === input.trim().toLowerCase());
  if (id) return accept(VARIANTS[id]);
  return refuse('notation.variant', { ids: VARIANT_IDS.join(', '), found: quote(input) });
}
