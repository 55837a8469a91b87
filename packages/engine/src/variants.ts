import { type Card, type Suit, cardsOfSuit } from './cards.ts';
import { type Outcome, accept, quote, refuse } from './outcome.ts';

export const VARIANT_IDS = [
  'spider-1',
  'spider-2',
  'spider-4',
  'tarantula',
  'black-widow',
  'spiderette',
  'grounds-for-divorce',
] as const;

export type VariantId = (typeof VARIANT_IDS)[number];

export interface Variant {
  readonly id: VariantId;
  readonly name: string;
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
}

const DECK: readonly Suit[] = ['C', 'S', 'H', 'D'];

const SPIDER = {
  suits: [...DECK, ...DECK],
  heights: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5],
  faceUp: 'top',
  travels: 'suit',
  wraps: false,
  emptyColumns: 'refuse',
} as const;

const TARANTULA = { ...SPIDER, heights: [6, 5, 5, 6, 5, 5, 6, 5, 5, 6], travels: 'colour' } as const;

export const VARIANTS: Readonly<Record<VariantId, Variant>> = {
  'spider-1': { ...SPIDER, id: 'spider-1', name: 'Spider, one suit', suits: ['S', 'S', 'S', 'S', 'S', 'S', 'S', 'S'] },
  'spider-2': { ...SPIDER, id: 'spider-2', name: 'Spider, two suits', suits: ['S', 'S', 'H', 'H', 'S', 'S', 'H', 'H'] },
  'spider-4': { ...SPIDER, id: 'spider-4', name: 'Spider, four suits' },
  tarantula: { ...TARANTULA, id: 'tarantula', name: 'Tarantula' },
  'black-widow': { ...TARANTULA, id: 'black-widow', name: 'Black Widow', travels: 'any' },
  spiderette: { ...SPIDER, id: 'spiderette', name: 'Spiderette', suits: DECK, heights: [1, 2, 3, 4, 5, 6, 7] },
  'grounds-for-divorce': {
    ...SPIDER,
    id: 'grounds-for-divorce',
    name: 'Grounds for a Divorce',
    heights: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5],
    faceUp: 'all',
    wraps: true,
    emptyColumns: 'skip',
  },
};

export function packOf(variant: Variant): Card[] {
  return variant.suits.flatMap(cardsOfSuit);
}

export function parseVariant(input: unknown): Outcome<Variant> {
  const id = VARIANT_IDS.find((known) => typeof input === 'string' && known === input.trim().toLowerCase());
  if (id) return accept(VARIANTS[id]);
  return refuse(`The variant must be one of ${VARIANT_IDS.join(', ')}, but is ${quote(input)}.`);
}
