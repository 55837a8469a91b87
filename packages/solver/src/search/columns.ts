import { SET_LENGTH, type Variant } from '@spinneret/engine';
import { BREAK, CODES, COLLECTS, FLOOR, HIDDEN, TRAVELS, fillersOf, linksOf } from './codes.ts';
import { mix } from './random.ts';
import { type ColumnWeights, Scoring } from './scoring.ts';

export const EMPTY = 0;

const FIRST_INDEX_SIZE = 4096;
/** Enough for every move of one position, so that a search need only ask `isFull` between positions. */
const SPARE = 8192;

/**
 * Every distinct column, stored once as its top card and the column beneath that. A column is known by its number,
 * so a position is a few numbers, and all that a search asks about a column is worked out once.
 */
export class Columns {
  readonly top: Uint8Array;
  readonly beneath: Int32Array;
  readonly height: Uint8Array;
  readonly hidden: Uint8Array;
  /** How many top cards travel together, and how many of them are of one suit. */
  readonly run: Uint8Array;
  readonly suited: Uint8Array;
  /** What is left without the top pile: the cards in descending order, of any suits. Only a travelling pile can raise it. */
  readonly base: Int32Array;
  readonly score: Float32Array;
  links: Uint8Array = new Uint8Array(0);
  fillers: Uint8Array = new Uint8Array(0);
  /** Whether every face-up card travels, in order or not. */
  movesPiles = false;

  private readonly scoring: Scoring;
  private readonly index: Int32Array;
  private mask = 0;
  private size = 0;

  /** The capacity is a power of two. */
  constructor(private readonly capacity: number) {
    this.top = new Uint8Array(capacity);
    this.beneath = new Int32Array(capacity);
    this.height = new Uint8Array(capacity);
    this.hidden = new Uint8Array(capacity);
    this.run = new Uint8Array(capacity);
    this.suited = new Uint8Array(capacity);
    this.base = new Int32Array(capacity);
    this.scoring = new Scoring(capacity);
    this.score = this.scoring.score;
    this.index = new Int32Array(2 * capacity);
    this.top[EMPTY] = FLOOR;
  }

  reset(variant: Variant, weights: ColumnWeights): void {
    this.links = linksOf(variant);
    this.fillers = fillersOf(variant);
    this.movesPiles = variant.travels === 'pile';
    this.scoring.reset(weights);
    this.size = 1;
    this.reindex(FIRST_INDEX_SIZE);
  }

  isFull(): boolean {
    return this.size > this.capacity - SPARE;
  }

  /** The column with one more card. */
  put(column: number, card: number): number {
    const { index, mask } = this;
    for (let slot = mix(column * CODES + card) & mask; ; slot = (slot + 1) & mask) {
      const found = index[slot]!;
      if (found === EMPTY) return this.create(column, card, slot);
      if (this.beneath[found] === column && this.top[found] === card) return found;
    }
  }

  /** The column with the top `count` cards of `source` added. */
  putRun(column: number, source: number, count: number): number {
    const under = count === 1 ? column : this.putRun(column, this.beneath[source]!, count - 1);
    return this.put(under, this.top[source]!);
  }

  take(column: number, count: number): number {
    let rest = column;
    for (let taken = 0; taken < count; taken++) rest = this.beneath[rest]!;
    return rest;
  }

  /** How many runs the top `count` cards belong to. */
  runsIn(column: number, count: number): number {
    const run = this.run[column]!;
    return count <= run ? 1 : 1 + this.runsIn(this.take(column, run), count - run);
  }

  /** Collects a finished set, and turns up an uncovered card. */
  settle(column: number): number {
    let rest = column;
    while (this.suited[rest]! >= SET_LENGTH) rest = this.take(rest, SET_LENGTH);
    const top = this.top[rest]!;
    return top >= HIDDEN ? this.put(this.beneath[rest]!, top - HIDDEN) : rest;
  }

  private create(beneath: number, card: number, slot: number): number {
    const column = this.size++;
    const below = this.top[beneath]!;
    const link = this.links[card * CODES + below]!;
    const suited = link === COLLECTS ? this.suited[beneath]! + 1 : 1;
    const hidden = this.hidden[beneath]! + (card >= HIDDEN ? 1 : 0);
    this.top[column] = card;
    this.beneath[column] = beneath;
    this.height[column] = this.height[beneath]! + 1;
    this.hidden[column] = hidden;
    this.run[column] = link >= TRAVELS || (this.movesPiles && below < HIDDEN) ? this.run[beneath]! + 1 : 1;
    this.suited[column] = suited;
    this.base[column] = link === BREAK ? beneath : this.base[beneath]!;
    this.scoring.add(column, beneath, card, below, link, suited, hidden);
    this.index[slot] = column;
    if (2 * this.size > this.mask + 1) this.reindex(2 * (this.mask + 1));
    return column;
  }

  private reindex(slots: number): void {
    const { index } = this;
    const mask = (this.mask = slots - 1);
    index.fill(EMPTY, 0, slots);
    for (let column = 1; column < this.size; column++) {
      let slot = mix(this.beneath[column]! * CODES + this.top[column]!) & mask;
      while (index[slot] !== EMPTY) slot = (slot + 1) & mask;
      index[slot] = column;
    }
  }
}
