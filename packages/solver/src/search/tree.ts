import { type Play, type Position, VARIANTS, type Variant, type View } from '@spinneret/engine';
import { DEAL, RANK, UNSEEN, codeOf, countOf, isSwap, playOf, sourceOf, targetOf } from './codes.ts';
import { Columns, EMPTY } from './columns.ts';
import { mix } from './random.ts';
import type { ColumnWeights } from './scoring.ts';
import { type Tally, highKey, lowKey } from './tally.ts';

export const ROOT = 0;
export const NONE = -1;

export const MAX_COLUMNS = Math.max(...Object.values(VARIANTS).map(({ heights }) => heights.length));
/** Enough for every play of one position, so that a search need only ask `isFull` between positions. */
const SPARE = 2048;

/** The positions that a search has reached, each a *node* that knows the play that led to it. */
export class Tree {
  readonly columns: Columns;
  /** The columns of each node in turn. */
  readonly places: Int32Array;
  readonly parent: Int32Array;
  readonly play: Uint16Array;
  /** How many plays lead to it. A carry is counted as if each of its runs had a place to wait. */
  readonly plays: Uint16Array;
  readonly stockLeft: Uint8Array;
  /** The sum of the columns' scores, less `playCost` for each play so far. */
  readonly score: Float32Array;
  /** The root's stock, with the card that is dealt last first. */
  stock: number[] = [];
  width = 0;
  size = 0;
  playCost = 0;
  /** Whether piles are carried and swapped. Where ranks wrap, a set could be collected halfway. */
  carries = false;
  private skipsEmptyColumns = false;
  private refusesEmptyColumns = false;

  constructor(
    readonly capacity: number,
    columnCapacity: number,
  ) {
    this.columns = new Columns(columnCapacity);
    this.places = new Int32Array(capacity * MAX_COLUMNS);
    this.parent = new Int32Array(capacity);
    this.play = new Uint16Array(capacity);
    this.plays = new Uint16Array(capacity);
    this.stockLeft = new Uint8Array(capacity);
    this.score = new Float32Array(capacity);
  }

  /** Starts again, with one node: the root. */
  plant(variant: Variant, start: Position | View, weights: ColumnWeights, playCost = 0): void {
    const { columns } = this;
    columns.reset(variant, weights);
    this.skipsEmptyColumns = variant.emptyColumns === 'skip';
    this.refusesEmptyColumns = variant.emptyColumns === 'refuse';
    this.carries = !variant.wraps && variant.travels !== 'pile';
    this.width = start.columns.length;
    this.playCost = playCost;
    this.stock =
      typeof start.stock === 'number' ? Array<number>(start.stock).fill(UNSEEN) : start.stock.map(codeOf).reverse();
    this.size = 1;
    this.stockLeft[ROOT] = this.stock.length;
    this.score[ROOT] = 0;
    for (const [place, cards] of start.columns.entries()) {
      let column = EMPTY;
      for (const card of cards) column = columns.put(column, codeOf(card));
      this.places[place] = column;
      this.score[ROOT] += columns.score[column]!;
    }
  }

  isFull(): boolean {
    return this.size > this.capacity - SPARE || this.columns.isFull();
  }

  column(node: number, place: number): number {
    return this.places[node * this.width + place]!;
  }

  /** Adds up one of the columns' properties. */
  total(node: number, property: Uint8Array): number {
    let sum = 0;
    for (let place = 0; place < this.width; place++) sum += property[this.column(node, place)]!;
    return sum;
  }

  emptyCount(node: number): number {
    let count = 0;
    for (let place = 0; place < this.width; place++) if (this.column(node, place) === EMPTY) count++;
    return count;
  }

  isWon(node: number): boolean {
    return this.stockLeft[node] === 0 && this.emptyCount(node) === this.width;
  }

  canDeal(node: number): boolean {
    if (this.stockLeft[node] === 0) return false;
    return (
      !this.refusesEmptyColumns || this.emptyCount(node) === 0 || this.total(node, this.columns.height) < this.width
    );
  }

  /** The score that `move` would give, without making the node. */
  scoreAfter(node: number, move: number): number {
    const { columns } = this;
    const { score } = columns;
    const source = this.column(node, sourceOf(move));
    const target = this.column(node, targetOf(move));
    const left = columns.settle(this.leftBy(move, source, target));
    const joined = columns.settle(this.joinedBy(move, source, target));
    const cost = this.playCost * this.playsIn(move, source, target);
    return this.score[node]! + score[left]! + score[joined]! - score[source]! - score[target]! - cost;
  }

  move(node: number, move: number): number {
    const source = this.column(node, sourceOf(move));
    const target = this.column(node, targetOf(move));
    const child = this.branch(node, move, this.playsIn(move, source, target));
    this.replace(child, sourceOf(move), this.leftBy(move, source, target));
    this.replace(child, targetOf(move), this.joinedBy(move, source, target));
    return child;
  }

  deal(node: number): number {
    const child = this.branch(node, DEAL, 1);
    const isBare = this.emptyCount(node) === this.width;
    let left = this.stockLeft[node]!;
    for (let place = 0; place < this.width && left > 0; place++) {
      const column = this.column(node, place);
      if (column === EMPTY && this.skipsEmptyColumns && !(isBare && place === 0)) continue;
      this.replace(child, place, this.columns.put(column, this.stock[--left]!));
    }
    this.stockLeft[child] = left;
    return child;
  }

  /** Takes back the newest node. */
  drop(): void {
    this.size--;
  }

  /** Counts a position, and says how often it came before. Order is ignored among columns that get no more stock. */
  countPosition(node: number, tally: Tally): number {
    const left = this.stockLeft[node]!;
    const ordered = this.skipsEmptyColumns && left > 0 ? this.width : left;
    let low = left;
    let high = 0;
    for (let place = 0; place < this.width; place++) {
      const key = this.column(node, place) + (Math.min(place, ordered) << 24);
      low = (low + lowKey(key)) | 0;
      high = (high + highKey(key)) | 0;
    }
    return tally.add(low, high);
  }

  /** The same for all positions that differ only in how their descending piles are arranged. */
  familyOf(node: number): number {
    let family = this.stockLeft[node]!;
    for (let place = 0; place < this.width; place++) {
      family = (Math.imul(family, 0x2545f491) + this.columns.base[this.column(node, place)]!) | 0;
    }
    return mix(family);
  }

  /** The nodes that lead from the root to a node, without the root. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let step = node; step !== ROOT; step = this.parent[step]!) path.push(step);
    return path.reverse();
  }

  lineTo(node: number): Play[] {
    return this.pathTo(node).map((step) => playOf(this.play[step]!));
  }

  /** How many cards a swap takes from its target. */
  private returnedBy(swap: number, source: number, target: number): number {
    const { top } = this.columns;
    return countOf(swap) + RANK[top[source]!]! - RANK[top[target]!]!;
  }

  /** Every run of a pile but its deepest moves twice, and so does one of the piles in a swap. */
  private playsIn(move: number, source: number, target: number): number {
    const there = 2 * this.columns.runsIn(source, countOf(move)) - 1;
    if (!isSwap(move)) return there;
    const back = 2 * this.columns.runsIn(target, this.returnedBy(move, source, target)) - 1;
    return there + back + Math.min(there, back);
  }

  private leftBy(move: number, source: number, target: number): number {
    const left = this.columns.take(source, countOf(move));
    return isSwap(move) ? this.columns.putRun(left, target, this.returnedBy(move, source, target)) : left;
  }

  private joinedBy(move: number, source: number, target: number): number {
    const bed = isSwap(move) ? this.columns.take(target, this.returnedBy(move, source, target)) : target;
    return this.columns.putRun(bed, source, countOf(move));
  }

  private branch(node: number, play: number, plays: number): number {
    const { places, width } = this;
    const child = this.size++;
    for (let place = 0; place < width; place++) places[child * width + place] = places[node * width + place]!;
    this.parent[child] = node;
    this.play[child] = play;
    this.stockLeft[child] = this.stockLeft[node]!;
    this.plays[child] = this.plays[node]! + plays;
    this.score[child] = this.score[node]! - this.playCost * plays;
    return child;
  }

  private replace(node: number, place: number, unsettled: number): void {
    const column = this.columns.settle(unsettled);
    this.score[node]! += this.columns.score[column]! - this.columns.score[this.column(node, place)]!;
    this.places[node * this.width + place] = column;
  }
}
