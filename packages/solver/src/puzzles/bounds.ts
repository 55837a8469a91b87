// How many moves a goal needs at least. A bound that was ever too high would hide a shorter solution.
import { type Goal, SET_LENGTH, SUITS } from '@spinneret/engine';
import { HIDDEN, UNSEEN } from '../search/codes.ts';
import { EMPTY } from '../search/columns.ts';
import { ROOT, type Tree } from '../search/tree.ts';

/** 0 where the goal is met, and Infinity where it cannot be without an unseen card. */
export type Bound = (node: number) => number;

/** How many runs lie face up in a column, by `lengths`. One move takes away or joins at most one. */
function runsIn({ columns }: Tree, column: number, lengths: Uint8Array): number {
  let runs = 0;
  for (let rest = column; rest !== EMPTY && columns.top[rest]! < HIDDEN; runs++) {
    rest = columns.take(rest, lengths[rest]!);
  }
  return runs;
}

/** For each card that shows, the lowest card of its suit that lies in one run with a copy of it. */
const lowestWith = new Uint8Array(UNSEEN);

/** The fewest runs that could be joined into a set. */
function piecesOfSet(tree: Tree, node: number): number {
  const { top, beneath, suited } = tree.columns;
  lowestWith.fill(UNSEEN);
  for (let place = 0; place < tree.width; place++) {
    let rest = tree.column(node, place);
    while (rest !== EMPTY && top[rest]! < UNSEEN) {
      const lowest = top[rest]!;
      for (let count = suited[rest]!; count > 0; count--, rest = beneath[rest]!) {
        if (lowest < lowestWith[top[rest]!]!) lowestWith[top[rest]!] = lowest;
      }
    }
  }
  let fewest = Infinity;
  for (let ace = 0; ace < SUITS.length * SET_LENGTH; ace += SET_LENGTH) {
    let pieces = 0;
    let card = ace + SET_LENGTH - 1;
    for (; card >= ace && lowestWith[card] !== UNSEEN; pieces++) card = lowestWith[card]! - 1;
    if (card < ace) fewest = Math.min(fewest, pieces);
  }
  return fewest;
}

function toSet(tree: Tree): Bound {
  const cards = tree.total(ROOT, tree.columns.height);
  return (node) => (tree.total(node, tree.columns.height) < cards ? 0 : Math.max(1, piecesOfSet(tree, node) - 1));
}

function toTurn(tree: Tree): Bound {
  const { hidden, run } = tree.columns;
  const atStart = tree.total(ROOT, hidden);
  return (node) => {
    if (tree.total(node, hidden) < atStart) return 0;
    let fewest = Infinity;
    for (let place = 0; place < tree.width; place++) {
      const column = tree.column(node, place);
      if (hidden[column]! > 0) fewest = Math.min(fewest, runsIn(tree, column, run));
    }
    return fewest;
  };
}

function toEmpty(tree: Tree): Bound {
  const { hidden, run } = tree.columns;
  const wanted = tree.emptyCount(ROOT) + 1;
  // A move that collects a set takes a run from two columns at once.
  const runsPerMove = piecesOfSet(tree, ROOT) < Infinity ? 2 : 1;
  return (node) => {
    const runs: number[] = [];
    for (let place = 0; place < tree.width; place++) {
      const column = tree.column(node, place);
      if (hidden[column] === 0) runs.push(runsIn(tree, column, run));
    }
    if (runs.length < wanted) return Infinity;
    const easiest = runs.sort((a, b) => a - b).slice(0, wanted);
    return Math.max(easiest.at(-1)!, Math.ceil(easiest.reduce((sum, count) => sum + count) / runsPerMove));
  };
}

function toWin(tree: Tree): Bound {
  const { height, hidden, suited } = tree.columns;
  if (tree.total(ROOT, hidden) > 0) return () => Infinity;
  return (node) => {
    let runs = 0;
    for (let place = 0; place < tree.width; place++) runs += runsIn(tree, tree.column(node, place), suited);
    return runs - tree.total(node, height) / SET_LENGTH;
  };
}

/** Each goal's bound, for a tree just planted with a game in which no King lands on an Ace. */
export const BOUNDS: Record<Goal, (tree: Tree) => Bound> = { set: toSet, empty: toEmpty, turn: toTurn, win: toWin };
