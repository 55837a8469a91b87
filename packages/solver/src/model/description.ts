import { SET_LENGTH } from '@spinneret/engine';
import { BREAK, CODES, FLOOR, HIDDEN, LANDS, RANK, UNSEEN } from '../search/codes.ts';
import { EMPTY } from '../search/columns.ts';
import type { Tree } from '../search/tree.ts';
import { Census, IN_TOP_PILE, NOWHERE, NO_HEAD, ON_TOP, SUIT_COUNT, UNDER_ONE_PILE } from './census.ts';
import { COLUMN, COLUMN_ROWS, RANK_PART, RANK_ROWS, SUIT, SUIT_ROWS, type Terms, WHOLE, WHOLE_ROWS } from './rows.ts';
import { PARENT, RANKS, type Survey } from './survey.ts';

const { min, max } = Math;

// What the columns add up to, in one array so that one call clears it.
/** Piles on top, and buried ones, by the rank of their foot; and buried piles by the rank of their head. */
const WAITING = 0;
const WAITING_BURIED = WAITING + RANKS;
const FREE_BURIED = WAITING_BURIED + RANKS;
/** Columns that lack only this rank to turn a card, or to be emptied. */
const UNLOCKS = FREE_BURIED + RANKS;
const EMPTIES = UNLOCKS + RANKS;
const HIDDEN_CARDS = EMPTIES + RANKS;
const LOOSE = HIDDEN_CARDS + 1;
const PILES = LOOSE + 1;
const JOINS = PILES + 1;
const BARE = JOINS + 1;
const FREE_TURNS = BARE + 1;
const COSTLY_TURNS = FREE_TURNS + 1;
const NEW_GAPS = COSTLY_TURNS + 1;
const counts = new Int32Array(NEW_GAPS + 1);
const census = new Census();

const upToTwo = (bits: number): number => (bits === 0 ? 0 : (bits & (bits - 1)) === 0 ? 1 : 2);

/** Puts a position into terms for the network: each column, each rank, each suit and the whole. */
export class Description {
  /** Of the last position: its runs and face-down cards. Each takes a move to join to another. */
  pieces = 0;
  private stage = 0;
  /** A bit for each rank that lies on top once, and for each that does more often. */
  private offered = 0;
  private offeredTwice = 0;

  constructor(
    private readonly tree: Tree,
    private readonly survey: Survey,
    private readonly slot: number,
    private readonly out: Terms,
  ) {}

  /** Unless a card has just been turned, the stock is taken to deal next. */
  write(node: number): void {
    const { tree } = this;
    counts.fill(0);
    census.count(tree, node);
    this.offered = this.offeredTwice = 0;
    for (let rank = 1; rank < RANKS; rank++) {
      if (census.onTop[rank]! > 0) this.offered |= 1 << rank;
      if (census.onTop[rank]! > 1) this.offeredTwice |= 1 << rank;
    }
    const dealsLeft = min(6, Math.ceil(tree.stockLeft[node]! / tree.width));
    this.stage = 3 * dealsLeft + (!census.turned ? 0 : census.gaps > 0 ? 1 : 2);
    this.out.size = 0;
    for (let place = 0; place < tree.width; place++) {
      this.writeColumn(place, tree.column(node, place));
      this.out.close(COLUMN, this.slot, this.stage);
    }
    for (let rank = 1; rank < RANKS; rank++) this.writeRank(rank);
    let setsLeft = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) setsLeft += this.writeSuit(suit);
    this.writeWhole(this.survey.setsInPack - setsLeft);
    this.pieces = census.firstRun[tree.width]! + counts[HIDDEN_CARDS]! + Number(census.turned) - setsLeft;
  }

  private writeColumn(place: number, column: number): void {
    const { out } = this;
    const { top, hidden } = this.tree.columns;
    const covered = hidden[column]!;
    counts[HIDDEN_CARDS]! += covered;
    if (covered === 0) counts[BARE]!++;
    out.addAmount(COLUMN_ROWS.hidden, covered / 2);
    if (column === EMPTY) out.add(COLUMN_ROWS.empty);
    else if (top[column] === UNSEEN) out.add(COLUMN_ROWS.justTurned + min(6, covered));
    else this.writePiles(place, column, covered);
  }

  /** Walks down a column a run at a time, and reckons how many gaps it would take to move every pile away. */
  private writePiles(place: number, column: number, covered: number): void {
    const { out } = this;
    const { above, chance } = this.survey;
    const { top, suited, links } = this.tree.columns;
    const topRank = RANK[top[column]!]!;
    let offered = (this.offered & ~(1 << topRank)) | this.offeredTwice;
    let piles = 0;
    let runs = 0;
    let inSuit = 0;
    let squares = 0;
    let pileRuns = 0;
    let stranded = 0;
    let head = topRank;
    let gapsFilled = 0;
    let gapsNeeded = 0;
    let lacking = 0;

    for (let run = census.firstRun[place]!; run < census.firstRun[place + 1]!; run++) {
      const foot = census.feet[run]!;
      const bed = census.beds[run]!;
      const rank = RANK[foot]!;
      inSuit += census.lengths[run]! - 1;
      squares += (census.lengths[run]! - 1) ** 2;

      const wanted = above[rank]!;
      const lands = (offered >> wanted) & 1;
      const link = links[foot * CODES + bed]!;
      const depth = min(2, piles);
      const joins = wanted === 0 ? 0 : this.writeParent(PARENT[foot]!, depth, link);
      if (joins) out.add(COLUMN_ROWS.joins + min(1, piles));
      if (piles === 0) counts[JOINS]! += joins;
      if (link !== BREAK) counts[LOOSE]!++;
      if (link > LANDS) continue;
      runs++;
      pileRuns++;
      if (link === LANDS) {
        stranded += 1 - lands;
        continue;
      }

      out.add(COLUMN_ROWS.pileFoot + depth * RANKS + rank);
      out.add(COLUMN_ROWS.pileBed + (bed === FLOOR ? 0 : bed >= HIDDEN ? 1 : RANK[bed]! > rank ? 2 : 3) * RANKS + rank);
      out.add(COLUMN_ROWS.pileShape + (depth * 3 + lands + (lands & joins)) * 5 + min(5, pileRuns) - 1);
      if (piles > 0) out.add(COLUMN_ROWS.pileHead + (depth - 1) * RANKS + head);
      if (piles > 0 && (census.waiting[this.survey.below[head]!]! & ~(1 << place)) !== 0) {
        out.add(COLUMN_ROWS.headWanted + (depth - 1) * 2 + min(1, census.onTop[head]!));
      }
      if (!lands) out.addAmount(COLUMN_ROWS.pileHope + depth, 10 * chance[wanted]!);
      if (wanted !== 0) this.writeLanding(place, wanted, depth);
      counts[(piles === 0 ? WAITING : WAITING_BURIED) + rank]!++;
      if (piles > 0) counts[FREE_BURIED + head]!++;

      // Each spare gap doubles the runs that can be moved as one.
      gapsNeeded = max(gapsNeeded, gapsFilled + 1 - lands + 32 - Math.clz32(stranded));
      if (!lands) {
        gapsFilled++;
        lacking = wanted;
      } else if (census.onTop[wanted]! < 2) offered &= ~(1 << wanted);
      offered |= 1 << head;
      piles++;
      pileRuns = stranded = 0;
      head = RANK[bed]!;
    }

    const hides = min(1, covered);
    const shortfall = gapsNeeded - census.gaps;
    counts[PILES]! += piles;
    if (shortfall <= 0 && gapsFilled === 0) counts[hides ? FREE_TURNS : NEW_GAPS]!++;
    else if (shortfall <= 0) counts[COSTLY_TURNS]! += hides;
    if (gapsFilled === 1 && shortfall <= 1) {
      counts[(hides ? UNLOCKS : EMPTIES) + lacking]!++;
      out.addAmount(COLUMN_ROWS.clearingHope + hides, 10 * chance[lacking]!);
    }
    out.add(COLUMN_ROWS.clearing + (hides * 6 + max(0, min(5, shortfall + 1))) * 4 + min(3, gapsFilled));
    out.add(COLUMN_ROWS.hiddenAndRuns + min(6, covered) * 7 + min(7, runs) - 1);
    out.add(COLUMN_ROWS.piles + min(7, piles));
    out.add(COLUMN_ROWS.topRank + topRank);
    out.add(COLUMN_ROWS.topRun + min(12, suited[column]!));
    out.addAmount(COLUMN_ROWS.runs, runs / 3);
    out.addAmount(COLUMN_ROWS.inSuit, inSuit / 4);
    out.addAmount(COLUMN_ROWS.inSuitSquared, squares / 40);
  }

  /** Where the card lies that a run would join in suit, or how many of it are unseen. Says 1 if it lies on top. */
  private writeParent(parent: number, depth: number, link: number): number {
    const near = census.nearness[parent]!;
    const whereabouts = near < NO_HEAD ? near : NO_HEAD + min(2, this.survey.unseenOfCard[parent]!);
    this.out.add(COLUMN_ROWS.parent + (depth * 2 + Number(link === BREAK)) * 7 + whereabouts);
    return Number(near === ON_TOP);
  }

  /** How near the nearest card is, in another column, that a pile could land on; and how many more are unseen. */
  private writeLanding(place: number, wanted: number, depth: number): void {
    let near = ON_TOP;
    while (near < NO_HEAD && (census.landings[near * RANKS + wanted]! & ~(1 << place)) === 0) near++;
    this.out.add(COLUMN_ROWS.landing + (depth * 5 + near) * 3 + min(2, (this.survey.unseenOfRank[wanted]! + 1) >> 1));
  }

  private writeRank(rank: number): void {
    const { out } = this;
    const { above, chance, unseenOfRank } = this.survey;
    const wanted = above[rank]!;
    // The more of the higher rank are unseen, the more of this one have nothing to lie on.
    const surplus = wanted === 0 ? 0 : unseenOfRank[wanted]! - unseenOfRank[rank]!;
    const unlocks = min(2, counts[UNLOCKS + rank]!) * 3 + min(2, counts[EMPTIES + rank]!);
    out.add(RANK_ROWS.rank + rank);
    out.add(RANK_ROWS.offers + min(3, counts[WAITING + rank]!) * 4 + min(3, census.onTop[wanted]!));
    out.add(RANK_ROWS.buried + min(3, counts[WAITING_BURIED + rank]!) * 4 + min(3, counts[FREE_BURIED + wanted]!));
    out.add(RANK_ROWS.surplus + max(0, min(8, surplus + 4)));
    out.addAmount(RANK_ROWS.chance, min(3, 10 * chance[rank]!));
    out.addAmount(RANK_ROWS.chanceAbove, min(3, 10 * chance[wanted]!));
    if (census.onTop[rank]! > 0) out.add(RANK_ROWS.onTop + min(3, census.onTop[rank]!));
    if (unlocks > 0) out.add(RANK_ROWS.unlocks + unlocks);
    const nextUp = upToTwo(census.landings[UNDER_ONE_PILE * RANKS + wanted]!);
    const inPile = upToTwo(census.landings[IN_TOP_PILE * RANKS + wanted]!);
    if (wanted !== 0) out.add(RANK_ROWS.nearOffers + (min(2, counts[WAITING + rank]!) * 3 + nextUp) * 3 + inPile);
    out.close(RANK_PART, this.slot, this.stage);
  }

  /** Says how many sets of the suit are left. */
  private writeSuit(suit: number): number {
    const { out } = this;
    const left = Math.round((census.shown[suit]! + this.survey.unseenOfSuit[suit]!) / SET_LENGTH);
    if (left === 0) return 0;
    let showing = 0;
    let near = 0;
    let digging = 0;
    let linked = 0;
    for (let rank = 1; rank < RANKS; rank++) {
      const depth = census.depths[suit * RANKS + rank]!;
      const isLinked = (census.linked[suit]! >> rank) & 1;
      linked += isLinked;
      if (depth === NOWHERE) continue;
      showing++;
      if (depth === 0) near++;
      if (!isLinked) digging += depth;
    }
    out.add(SUIT_ROWS.left + min(4, left) - 1);
    out.add(SUIT_ROWS.showing + showing);
    out.add(SUIT_ROWS.near + near);
    out.add(SUIT_ROWS.links + min(12, linked));
    out.add(SUIT_ROWS.longest + min(12, census.longest[suit]!));
    out.add(SUIT_ROWS.fromKing + min(12, census.fromKing[suit]!));
    out.add(SUIT_ROWS.digging + (showing === SET_LENGTH ? 12 : 0) + min(11, digging));
    out.addAmount(SUIT_ROWS.allLinks, census.links[suit]! / 8);
    out.close(SUIT, this.slot, this.stage);
    return left;
  }

  private writeWhole(sets: number): void {
    const { out } = this;
    const { above, chance } = this.survey;
    let landing = 0;
    let unlocking = 0;
    let emptying = 0;
    let inSuit = 0;
    let receiving = 0;
    let ranksOnTop = 0;
    for (let rank = 1; rank < RANKS; rank++) {
      if (rank > 1 && census.onTop[rank]! > 0) ranksOnTop++;
      if (counts[WAITING + rank]! > 0) receiving += chance[above[rank]!]!;
      if (census.onTop[above[rank]!]! > 0) landing += chance[rank]!;
      if (counts[UNLOCKS + rank]! > 0) unlocking += chance[rank]!;
      if (counts[EMPTIES + rank]! > 0) emptying += chance[rank]!;
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) inSuit += census.links[suit]!;
    out.addAmount(WHOLE_ROWS.hidden, counts[HIDDEN_CARDS]! / 12);
    out.add(WHOLE_ROWS.hiddenBand + min(15, Math.ceil(counts[HIDDEN_CARDS]! / 3)));
    out.add(WHOLE_ROWS.gaps + min(4, census.gaps) * 5 + min(4, counts[NEW_GAPS]!));
    out.add(WHOLE_ROWS.sets + max(0, min(11, sets)));
    out.addAmount(WHOLE_ROWS.setCount, sets / 2);
    out.addAmount(WHOLE_ROWS.inSuit, inSuit / 12);
    out.addAmount(WHOLE_ROWS.loose, counts[LOOSE]! / 8);
    out.addAmount(WHOLE_ROWS.piles, counts[PILES]! / 10);
    out.add(WHOLE_ROWS.turnable + min(4, counts[FREE_TURNS]!) * 5 + min(4, counts[COSTLY_TURNS]!));
    out.add(WHOLE_ROWS.bare + min(10, counts[BARE]!));
    out.addAmount(WHOLE_ROWS.landing, 3 * landing);
    out.addAmount(WHOLE_ROWS.unlocking, 3 * unlocking);
    out.addAmount(WHOLE_ROWS.emptying, 4 * emptying);
    out.add(WHOLE_ROWS.joins + min(5, counts[JOINS]!));
    out.addAmount(WHOLE_ROWS.receiving, 3 * receiving);
    out.add(WHOLE_ROWS.ranksOnTop + min(9, ranksOnTop));
    out.close(WHOLE, this.slot, this.stage);
  }
}
