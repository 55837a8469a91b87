// The network's weights are one table. A position names some of its rows, each with an amount.

/** The numbers in a row. Twelve vector registers hold them. */
export const WIDTH = 48;
/** Room for games that are not here yet, so that adding one keeps what has been learned. */
export const GAME_SLOTS = 20;
const STAGES = 21;

/** The parts of a position. Each is judged alone, and those of one kind are then added up. */
export const COLUMN = 0;
export const RANK_PART = 1;
export const SUIT = 2;
export const WHOLE = 3;
export const KINDS = 4;

/** A term with this row closes a part, and holds the part's kind in place of an amount. */
const END = 0;
let taken = END + 1;

/** Sets rows aside, and gives the first. The order of these calls is the layout of the stored weights. */
function reserve(count: number): number {
  taken += count;
  return taken - count;
}

export const HIDDEN_LAYER = reserve(KINDS * WIDTH);
export const HIDDEN_BIAS = reserve(GAME_SLOTS);
export const OUTPUT = reserve(1);
export const GAME_OUTPUT = reserve(GAME_SLOTS);
export const GAME = reserve(KINDS * GAME_SLOTS);
const STAGE = reserve(KINDS * STAGES);

export const COLUMN_ROWS = {
  hiddenAndRuns: reserve(7 * 7),
  justTurned: reserve(7),
  empty: reserve(1),
  hidden: reserve(1),
  runs: reserve(1),
  piles: reserve(8),
  topRank: reserve(14),
  topRun: reserve(13),
  inSuit: reserve(1),
  inSuitSquared: reserve(1),
  pileFoot: reserve(3 * 14),
  pileHead: reserve(2 * 14),
  pileBed: reserve(4 * 14),
  pileShape: reserve(3 * 3 * 5),
  pileHope: reserve(3),
  clearing: reserve(2 * 6 * 4),
  clearingHope: reserve(2),
  joins: reserve(2),
  parent: reserve(3 * 2 * 7),
  landing: reserve(3 * 5 * 3),
  headWanted: reserve(2 * 2),
} as const;

export const RANK_ROWS = {
  rank: reserve(14),
  offers: reserve(4 * 4),
  buried: reserve(4 * 4),
  surplus: reserve(9),
  chance: reserve(1),
  chanceAbove: reserve(1),
  onTop: reserve(4),
  unlocks: reserve(3 * 3),
  nearOffers: reserve(3 * 3 * 3),
} as const;

export const SUIT_ROWS = {
  left: reserve(4),
  showing: reserve(14),
  near: reserve(14),
  links: reserve(13),
  allLinks: reserve(1),
  longest: reserve(13),
  fromKing: reserve(13),
  digging: reserve(2 * 12),
} as const;

export const WHOLE_ROWS = {
  hidden: reserve(1),
  hiddenBand: reserve(16),
  gaps: reserve(5 * 5),
  sets: reserve(12),
  setCount: reserve(1),
  inSuit: reserve(1),
  loose: reserve(1),
  piles: reserve(1),
  turnable: reserve(5 * 5),
  bare: reserve(11),
  landing: reserve(1),
  unlocking: reserve(1),
  emptying: reserve(1),
  joins: reserve(6),
  receiving: reserve(1),
  ranksOnTop: reserve(10),
} as const;

export const ROW_COUNT = taken;
/** Above what thirteen columns of single cards give. */
export const MAX_TERMS = 2048;
export const MAX_PARTS = 32;
/** An amount is stored in steps of one over this. */
export const AMOUNT_STEPS = 256;

/** A position as the network reads it: terms that each hold a row in their low half and an amount in their high half. */
export class Terms {
  size = 0;

  constructor(readonly terms: Int32Array) {}

  add(row: number): void {
    this.terms[this.size++] = row | (AMOUNT_STEPS << 16);
  }

  addAmount(row: number, amount: number): void {
    if (amount !== 0) this.terms[this.size++] = row | ((amount * AMOUNT_STEPS) << 16);
  }

  close(kind: number, slot: number, stage: number): void {
    this.add(GAME + kind * GAME_SLOTS + slot);
    this.add(STAGE + kind * STAGES + stage);
    this.terms[this.size++] = END | (kind << 16);
  }
}
