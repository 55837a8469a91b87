import { type Goal, type Move, type Variant, type View } from '@spinneret/engine';
import { targetOf } from '../search/codes.ts';
import { EMPTY } from '../search/columns.ts';
import { listAllMoves } from '../search/moves.ts';
import { NONE, ROOT, type Tree } from '../search/tree.ts';
import { type Workspace, smallWorkspace } from '../search/workspace.ts';
import { WEIGHTS } from '../weights.ts';
import { BOUNDS, type Bound } from './bounds.ts';

/** The lines from a view to a goal that deal nothing, and turn no card before their last move. */
export class PuzzleSearch {
  private readonly workspace: Workspace = smallWorkspace();
  readonly tree: Tree = this.workspace.tree;
  private readonly bound: Bound;
  private readonly hidden: number;

  constructor(variant: Variant, view: View, goal: Goal) {
    if (variant.wraps) throw new Error(`The bounds of a puzzle do not hold in ${variant.id}.`);
    // With no stock, positions that differ only in the order of their columns count as one.
    this.tree.plant(variant, { ...view, stock: 0 }, WEIGHTS.solve[variant.id]);
    this.hidden = this.tree.total(ROOT, this.tree.columns.hidden);
    this.bound = goal === 'win' && view.stock > 0 ? () => Infinity : BOUNDS[goal](this.tree);
  }

  /** The least that is still needed from a node: 0 at the goal, and Infinity once a card has been turned too early. */
  movesNeeded(node: number): number {
    const needed = this.bound(node);
    return needed > 0 && this.tree.total(node, this.tree.columns.hidden) < this.hidden ? Infinity : needed;
  }

  /** Every legal move, where the first empty column stands for all. */
  movesFrom(node: number): Uint16Array {
    const { tree, moves } = this.workspace;
    let gap = NONE;
    for (let place = tree.width - 1; place >= 0; place--) if (tree.column(node, place) === EMPTY) gap = place;
    const all = listAllMoves(tree, node, moves);
    let kept = 0;
    for (let each = 0; each < all; each++) {
      const target = targetOf(moves[each]!);
      if (target === gap || tree.column(node, target) !== EMPTY) moves[kept++] = moves[each]!;
    }
    return moves.subarray(0, kept);
  }

  /**
   * A line that is proven the shortest, or null if there is none of at most `most` moves or `work` runs out. It
   * searches breadth first under each limit in turn, and leaves a position that cannot reach the goal within it.
   */
  shortest(most: number, work: number): Move[] | null {
    const { tree, positions } = this.workspace;
    let workLeft = work;
    for (let limit = this.movesNeeded(ROOT); limit <= most;) {
      let nextLimit = Infinity;
      tree.size = 1;
      positions.clear(tree.capacity);
      tree.countPosition(ROOT, positions);
      for (let node = ROOT, made = 1, layerEnd = 1; node < tree.size; node++) {
        if (node === layerEnd) [made, layerEnd] = [made + 1, tree.size];
        if (workLeft <= 0 || tree.isFull()) return null;
        for (const move of this.movesFrom(node)) {
          workLeft--;
          const child = tree.move(node, move);
          const length = made + this.movesNeeded(child);
          if (length === made) return tree.lineTo(child) as Move[];
          if (length > limit) nextLimit = Math.min(nextLimit, length);
          if (length > limit || tree.countPosition(child, positions) > 0) tree.drop();
        }
      }
      limit = nextLimit;
    }
    return null;
  }
}
