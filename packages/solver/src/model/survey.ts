import { CARDS, SET_LENGTH, SUITS, type Variant, type View, packOf, suitOf } from '@spinneret/engine';
import { RANK, UNSEEN, codeOf } from '../search/codes.ts';

export const RANKS = SET_LENGTH + 1;
export const SUIT_OF = Uint8Array.from(CARDS, (card) => SUITS.indexOf(suitOf(card)));
/** For each card, the next higher one of its suit; for a King, the Ace. */
export const PARENT = Uint8Array.from(CARDS, (_, card) =>
  CARDS.findIndex((_, other) => SUIT_OF[other] === SUIT_OF[card] && RANK[other] === (RANK[card]! % SET_LENGTH) + 1),
);

const packs = new WeakMap<Variant, number[]>();

/** The cards that a player has not seen, by rank: the pack, less the face-up cards and the collected sets. */
export function unseenCards(variant: Variant, view: View): number[] {
  const pack =
    packs.get(variant) ??
    packOf(variant)
      .map(codeOf)
      .sort((a, b) => RANK[a]! - RANK[b]!);
  packs.set(variant, pack);
  const seen = new Uint8Array(2 * UNSEEN + SET_LENGTH);
  for (const cards of view.columns) for (const card of cards) seen[codeOf(card)]!++;
  for (const suit of view.collected) {
    for (let card = 0; card < UNSEEN; card++) if (SUITS[SUIT_OF[card]!] === suit) seen[card]!++;
  }
  return pack.filter((card) => seen[card] === 0 || seen[card]!-- === 0);
}

/** What stays the same in every position that can be reached before the next card shows. */
export class Survey {
  /** For each rank, the rank that it lands on, or 0. */
  readonly above = new Uint8Array(RANKS);
  /** For each rank, the rank that lands on it, or 0. */
  readonly below = new Uint8Array(RANKS);
  /** For each rank, the chance that an unseen card has it. */
  readonly chance = new Float64Array(RANKS);
  readonly unseenOfCard = new Int32Array(UNSEEN);
  readonly unseenOfRank = new Int32Array(RANKS);
  readonly unseenOfSuit = new Int32Array(SUITS.length);
  readonly setsInPack: number;

  constructor(variant: Variant, unseen: readonly number[]) {
    for (const card of unseen) {
      this.chance[RANK[card]!]! += 1 / unseen.length;
      this.unseenOfCard[card]!++;
      this.unseenOfRank[RANK[card]!]!++;
      this.unseenOfSuit[SUIT_OF[card]!]!++;
    }
    for (let rank = 1; rank < SET_LENGTH; rank++) this.above[rank] = rank + 1;
    if (variant.wraps) this.above[SET_LENGTH] = 1;
    for (let rank = 1; rank < RANKS; rank++) if (this.above[rank] !== 0) this.below[this.above[rank]!] = rank;
    this.setsInPack = variant.suits.length;
  }
}
