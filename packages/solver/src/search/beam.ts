import type { Budget } from './budget.ts';
import { listLikelyMoves } from './moves.ts';
import type { Workspace } from './workspace.ts';

export interface BeamShape {
  /** How many positions are kept after each move. */
  readonly width: number;
  /** How many of them may be of one family. Without a limit, rearrangements of one position fill the beam. */
  readonly perFamily: number;
  /** How many moves in a row may bring no better position. */
  readonly patience: number;
  /** Which moves are tried: the likely ones, if not given. */
  readonly list?: typeof listLikelyMoves;
}

/** What a beam does with a position that it has reached. */
export const GO_ON = 0;
export const LEAVE = 1;
export const STOP = 2;
export type Visit = (node: number) => typeof GO_ON | typeof LEAVE | typeof STOP;

const EXPECTED_DEPTH = 96;
/** Smaller gains are rounding errors. */
const LEAST_GAIN = 0.01;

/** A beam search over moves, with no stock deal. It visits the roots, and then each position that it keeps. */
export function explore(workspace: Workspace, roots: number[], shape: BeamShape, budget: Budget, visit: Visit): void {
  const { tree, positions, families, moves, candidates } = workspace;
  const { list = listLikelyMoves } = shape;
  positions.clear(shape.width * EXPECTED_DEPTH);
  let best = -Infinity;
  let layer: number[] = [];
  for (const root of roots) {
    if (tree.countPosition(root, positions) > 0) continue;
    const verdict = visit(root);
    if (verdict === STOP) return;
    if (verdict === GO_ON) layer.push(root);
    best = Math.max(best, tree.score[root]!);
  }

  for (let idle = 0; idle < shape.patience && layer.length > 0; idle++) {
    candidates.clear();
    for (let index = 0; index < layer.length; index++) {
      if (budget.isSpent() || tree.isFull()) return;
      const node = layer[index]!;
      const count = list(tree, node, moves);
      budget.work += count + 1;
      for (let each = 0; each < count; each++) {
        candidates.push((index << 16) | moves[each]!, tree.scoreAfter(node, moves[each]!));
      }
    }

    const next: number[] = [];
    families.clear(8 * shape.width);
    while (next.length < shape.width && candidates.size > 0 && !tree.isFull()) {
      const candidate = candidates.pop();
      const node = tree.move(layer[candidate >> 16]!, candidate & 0xffff);
      const family = tree.familyOf(node);
      budget.work++;
      if (families.countOf(family, 0) >= shape.perFamily || tree.countPosition(node, positions) > 0) {
        tree.drop();
        continue;
      }
      families.add(family, 0);
      const verdict = visit(node);
      if (verdict === STOP) return;
      if (verdict === LEAVE) continue;
      next.push(node);
      if (tree.score[node]! > best + LEAST_GAIN) {
        best = tree.score[node]!;
        idle = -1;
      }
    }
    layer = next;
  }
}
