// How a puzzle looks to programs that see only one move ahead.
import type { Move } from '@spinneret/engine';
import { moveCode, targetOf } from '../search/codes.ts';
import { randomNumbers } from '../search/random.ts';
import { ROOT } from '../search/tree.ts';
import type { PuzzleSearch } from './search.ts';

/** How good a move looks, by the node that it leads to. */
type Taste = (search: PuzzleSearch, node: number) => number;

/** In the columns' scores, where a link in suit is worth about 10. */
const STEP_TO_GOAL = 40;
const WHIM = 12;
const HASTY_TRIES = 48;
/** What a move adds to a puzzle's length once greedy play would find the rest. */
const OBVIOUS_MOVE = 0.3;

const tidiest: Taste = ({ tree }, node) => tree.score[node]!;
const longestInSuit: Taste = ({ tree }, node) => tree.columns.suited[tree.column(node, targetOf(tree.play[node]!))]!;
const nearestGoal: Taste = (search, node) => tidiest(search, node) - STEP_TO_GOAL * search.movesNeeded(node);

/** The nodes that a move leads to, without those that have plainly failed. */
function childrenOf(search: PuzzleSearch, node: number): number[] {
  const children = Array.from(search.movesFrom(node), (move) => search.tree.move(node, move));
  return children.filter((child) => search.movesNeeded(child) < Infinity);
}

/** How many moves it takes to always make the one that looks best, and never miss one that ends it; or Infinity. */
function lengthBy(search: PuzzleSearch, start: number, most: number, taste: Taste): number {
  search.tree.size = start + 1;
  let node = start;
  for (let made = 0; made + search.movesNeeded(node) <= most; made++) {
    const children = childrenOf(search, node);
    if (children.length === 0) break;
    if (children.some((child) => search.movesNeeded(child) === 0)) return made + 1;
    const looks = children.map((child) => taste(search, child));
    node = children[looks.indexOf(Math.max(...looks))]!;
  }
  return Infinity;
}

/** The fewest moves in which one of three greedy players reaches the goal, or Infinity if none does within `most`. */
export function greedyLength(search: PuzzleSearch, most: number): number {
  return [nearestGoal, tidiest, longestInSuit].reduce(
    (best, taste) => Math.min(best, lengthBy(search, ROOT, Math.min(most, best - 1), taste)),
    Infinity,
  );
}

/** 0 if a greedy player with whims always succeeds, 1 if half of the time, 2 if a quarter, and so on. */
function rarityOfLuck(search: PuzzleSearch, moves: number): number {
  const random = randomNumbers(moves);
  const whimsical: Taste = (_, node) => nearestGoal(search, node) - WHIM * Math.log(-Math.log(random()));
  let solved = 0;
  for (let tries = 0; tries < HASTY_TRIES; tries++) if (lengthBy(search, ROOT, moves, whimsical) <= moves) solved++;
  return -Math.log2((solved + 0.5) / (HASTY_TRIES + 0.5));
}

/** An estimate on the scale of chess ratings, which players' attempts then correct. Its weights are a judgement. */
export function firstRating(search: PuzzleSearch, solution: readonly Move[]): number {
  search.tree.size = 1;
  let [made, branching, misleading] = [0, 0, 0];
  for (let node = ROOT; lengthBy(search, node, solution.length - made, nearestGoal) === Infinity; made++) {
    const { from, to, count } = solution[made]!;
    const rivals = childrenOf(search, node);
    node = search.tree.move(node, moveCode(from, to, count));
    const look = nearestGoal(search, node);
    branching += Math.log2(rivals.length);
    misleading += Math.log2(1 + rivals.filter((rival) => nearestGoal(search, rival) > look).length);
  }
  const length = Math.log2(made + OBVIOUS_MOVE * (solution.length - made));
  const rating = 450 + 300 * length + 12 * branching + 30 * misleading + 60 * rarityOfLuck(search, solution.length);
  return 10 * Math.round(rating / 10);
}
