import { SET_LENGTH, SUITS } from '@spinneret/engine';
import { BREAK, CODES, FLOOR, HIDDEN, RANK, UNSEEN } from '../search/codes.ts';
import { EMPTY } from '../search/columns.ts';
import { MAX_COLUMNS, type Tree } from '../search/tree.ts';
import { RANKS, SUIT_OF } from './survey.ts';

export const SUIT_COUNT = SUITS.length;
/** The depth of a card that does not show. */
export const NOWHERE = 99;
const MAX_RUNS = MAX_COLUMNS * SET_LENGTH;

/** How near the head of a run is: on top, within a top pile, in the pile beneath, deeper, or there is none. */
export const ON_TOP = 0;
export const IN_TOP_PILE = 1;
export const UNDER_ONE_PILE = 2;
const DEEPER = 3;
export const NO_HEAD = 4;

/**
 * Where the face-up cards of a position lie. Here a *run* is of one suit, and a *pile* is a stretch of cards in
 * descending order of any suits. The *head* of either is its top card, and the *foot* its deepest.
 */
export class Census {
  gaps = 0;
  /** Whether a card has just been turned. */
  turned = false;
  /** The runs of each column in turn, from the top down: `firstRun` says where each column's begin. */
  readonly firstRun = new Uint8Array(MAX_COLUMNS + 1);
  readonly feet = new Uint8Array(MAX_RUNS);
  readonly lengths = new Uint8Array(MAX_RUNS);
  /** The card that each run lies on. */
  readonly beds = new Uint8Array(MAX_RUNS);
  /** For each card, how near the nearest run is that it heads. */
  readonly nearness = new Uint8Array(UNSEEN);
  /** For each suit and rank, how many piles lie on the nearest such card. */
  readonly depths = new Uint8Array(SUIT_COUNT * RANKS);

  /** One array holds the other counts, so that one call clears them. */
  private readonly counts = new Int32Array((2 + NO_HEAD) * RANKS + 5 * SUIT_COUNT);
  private taken = 0;
  /** For each rank, how many columns show it on top. */
  readonly onTop = this.take(RANKS);
  /** For each rank, a bit for each column whose top pile has it as its foot. */
  readonly waiting = this.take(RANKS);
  /** For each nearness and rank, a bit for each column in which a card could be freed to take another. */
  readonly landings = this.take(NO_HEAD * RANKS);
  /** For each suit: its cards on show, its links, a bit for each rank that is linked, and its longest runs. */
  readonly shown = this.take(SUIT_COUNT);
  readonly links = this.take(SUIT_COUNT);
  readonly linked = this.take(SUIT_COUNT);
  readonly longest = this.take(SUIT_COUNT);
  readonly fromKing = this.take(SUIT_COUNT);

  count(tree: Tree, node: number): void {
    const { top } = tree.columns;
    this.counts.fill(0);
    this.depths.fill(NOWHERE);
    this.nearness.fill(NO_HEAD);
    this.gaps = 0;
    this.turned = false;
    let runs = 0;
    for (let place = 0; place < tree.width; place++) {
      const column = tree.column(node, place);
      if (top[column] === FLOOR) this.gaps++;
      else if (top[column] === UNSEEN) this.turned = true;
      else runs = this.countColumn(tree, place, column, runs);
      this.firstRun[place + 1] = runs;
    }
  }

  private take(length: number): Int32Array {
    return this.counts.subarray(this.taken, (this.taken += length));
  }

  /** Says how many runs there now are. */
  private countColumn(tree: Tree, place: number, column: number, firstRun: number): number {
    const { top, beneath, suited, links } = tree.columns;
    const { depths, nearness, landings, linked, longest, fromKing } = this;
    let run = firstRun;
    let piles = 0;
    let headsPile = true;
    this.onTop[RANK[top[column]!]!]!++;
    for (let rest = column; rest !== EMPTY && top[rest]! < HIDDEN; run++) {
      const head = top[rest]!;
      const length = suited[rest]!;
      const suit = SUIT_OF[head]!;
      const near = run === firstRun ? ON_TOP : piles < 2 ? IN_TOP_PILE + piles : DEEPER;
      if (near < nearness[head]!) nearness[head] = near;
      if (headsPile || piles === 0) landings[near * RANKS + RANK[head]!]! |= 1 << place;
      let foot = head;
      for (let taken = 0; taken < length; taken++, rest = beneath[rest]!) {
        foot = top[rest]!;
        const index = suit * RANKS + RANK[foot]!;
        if (piles < depths[index]!) depths[index] = piles;
        if (taken < length - 1) linked[suit]! |= 1 << RANK[foot]!;
      }
      this.feet[run] = foot;
      this.lengths[run] = length;
      this.beds[run] = top[rest]!;
      this.shown[suit]! += length;
      this.links[suit]! += length - 1;
      if (length > longest[suit]!) longest[suit] = length;
      if (RANK[foot] === SET_LENGTH && length > fromKing[suit]!) fromKing[suit] = length;
      headsPile = links[foot * CODES + top[rest]!] === BREAK;
      if (headsPile && piles++ === 0) this.waiting[RANK[foot]!]! |= 1 << place;
    }
    return run;
  }
}
