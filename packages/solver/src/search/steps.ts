// A step is what a player thinks of as one move: carrying a mixed pile by way of other columns, or swapping two piles.
// A beam of single moves must cross worse positions to make one, and spends its width on them.
import { SET_LENGTH } from '@spinneret/engine';
import { BREAK, CODES, COLLECTS, LANDS, RANK, TRAVELS, moveCode, swapCode } from './codes.ts';
import { EMPTY } from './columns.ts';
import { listLikelyMoves } from './moves.ts';
import { MAX_COLUMNS, NONE, type Tree } from './tree.ts';

/** For each rank, a bit for each column that shows it on top. */
const placesByRank = new Int32Array(SET_LENGTH + 2);
/** For each rank, the *cuts*: the places where a card of it lies on the next higher one, and can be lifted. */
const cutCounts = new Int32Array(SET_LENGTH + 1);
const cutPlaces = new Uint8Array((SET_LENGTH + 1) * MAX_COLUMNS);
const cutCards = new Uint8Array(cutPlaces.length);
const cutHeights = new Uint8Array(cutPlaces.length);
const cutGaps = new Uint8Array(cutPlaces.length);
const cutBeds = new Int32Array(cutPlaces.length);

/** Of a card on a column. A link in suit counts most, and then the length of the run that it joins. */
function worthOf({ columns: { links, top, suited } }: Tree, card: number, bed: number): number {
  const link = links[card * CODES + top[bed]!]!;
  return link === COLLECTS ? 100 + suited[bed]! : link === TRAVELS ? 50 : 0;
}

/** Like `listLikelyMoves`, with the carries that the table has room for and the swaps that build in suit. */
export function listSteps(tree: Tree, node: number, moves: Uint16Array): number {
  let size = listLikelyMoves(tree, node, moves);
  if (!tree.carries) return size;
  const { top, suited, beneath, links } = tree.columns;
  let gap = NONE;
  let gaps = 0;
  let offered = 0;
  let offeredToAces = 0;
  for (let rank = 0; rank <= SET_LENGTH; rank++) placesByRank[rank] = cutCounts[rank] = 0;
  for (let place = tree.width - 1; place >= 0; place--) {
    const column = tree.column(node, place);
    const rank = RANK[top[column]!]!;
    if (column === EMPTY) {
      gap = place;
      gaps++;
      continue;
    }
    placesByRank[rank]! |= 1 << place;
    offered |= 1 << rank;
    if (suited[column]! + rank <= SET_LENGTH) offeredToAces |= 1 << rank;
  }
  // A run that ends in an Ace cannot wait where it would finish a set.
  if (placesByRank[1] !== 0) offered = offeredToAces;

  for (let from = 0; from < tree.width; from++) {
    let rest = tree.column(node, from);
    /** The runs since the last one that can wait on another column's top card, and the most that there have been. */
    let runs = 1;
    let mostRuns = 1;
    let isMixed = false;
    for (let count = 1; rest !== EMPTY; count++) {
      const card = top[rest]!;
      const rank = RANK[card]!;
      const bed = beneath[rest]!;
      const link = links[card * CODES + top[bed]!]!;
      // Each gap doubles the runs that can be carried.
      const needed = 32 - Math.clz32(mostRuns - 1);
      if (needed > gaps) break;
      if (isMixed) {
        const leftInSuit = suited[rest]! - 1;
        for (let targets = placesByRank[rank + 1]!; targets !== 0; targets &= targets - 1) {
          const to = 31 - Math.clz32(targets & -targets);
          const target = tree.column(node, to);
          if (leftInSuit === 0 || (links[card * CODES + top[target]!] === COLLECTS && suited[target]! > leftInSuit)) {
            moves[size++] = moveCode(from, to, count);
          }
        }
        if (needed < gaps && leftInSuit === 0 && bed !== EMPTY) moves[size++] = moveCode(from, gap, count);
      }
      if (link === BREAK) break;
      const cut = rank * MAX_COLUMNS + cutCounts[rank]!++;
      cutPlaces[cut] = from;
      cutCards[cut] = card;
      cutHeights[cut] = count;
      cutGaps[cut] = needed;
      cutBeds[cut] = bed;
      if (link === LANDS) {
        isMixed = true;
        runs = (offered >> (rank + 1)) & 1 ? 1 : runs + 1;
        if (runs > mostRuns) mostRuns = runs;
      }
      rest = bed;
    }
  }

  for (let rank = 1; rank < SET_LENGTH; rank++) {
    // One of the two piles waits on a top card if it can, and else in a gap.
    const spare = (offered >> (rank + 1)) & 1 ? gaps : gaps - 1;
    const end = rank * MAX_COLUMNS + cutCounts[rank]!;
    for (let one = rank * MAX_COLUMNS; one < end - 1; one++) {
      if (cutGaps[one]! > spare) continue;
      for (let other = one + 1; other < end; other++) {
        if (cutGaps[other]! > spare) continue;
        const before = worthOf(tree, cutCards[one]!, cutBeds[one]!) + worthOf(tree, cutCards[other]!, cutBeds[other]!);
        const after = worthOf(tree, cutCards[one]!, cutBeds[other]!) + worthOf(tree, cutCards[other]!, cutBeds[one]!);
        if (after > before) moves[size++] = swapCode(cutPlaces[one]!, cutPlaces[other]!, cutHeights[one]!);
      }
    }
  }
  return size;
}
