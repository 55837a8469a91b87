import { type BeamShape, GO_ON, STOP, explore } from './beam.ts';
import type { Budget } from './budget.ts';
import { fillGaps } from './moves.ts';
import { NONE, ROOT } from './tree.ts';
import type { Workspace } from './workspace.ts';

/** The best of the positions reached since node `first`, each with its empty columns filled. */
function bestToDealFrom(workspace: Workspace, first: number, shape: BeamShape, budget: Budget): number[] {
  const { tree, candidates, families } = workspace;
  candidates.clear();
  for (let node = first; node < tree.size; node++) {
    if (tree.stockLeft[node]! > 0) candidates.push(node, tree.score[node]!);
  }
  const ready: number[] = [];
  families.clear(8 * shape.width);
  while (ready.length < 2 * shape.width && candidates.size > 0 && !tree.isFull() && !budget.isSpent()) {
    const node = candidates.pop();
    if (families.add(tree.familyOf(node), 0) >= shape.perFamily) continue;
    ready.push(fillGaps(tree, node));
    budget.work += tree.width;
  }
  return ready;
}

/** One try at a win: a beam search up to each stock deal, and on from the best positions that it found. */
export function searchByStages(workspace: Workspace, shape: BeamShape, budget: Budget): number {
  const { tree } = workspace;
  let won = NONE;
  let first = ROOT;
  for (let roots = [ROOT]; roots.length > 0;) {
    explore(workspace, roots, shape, budget, (node) => {
      if (!tree.isWon(node)) return GO_ON;
      won = node;
      return STOP;
    });
    if (won !== NONE) break;
    const ready = bestToDealFrom(workspace, first, shape, budget);
    first = tree.size;
    roots = [];
    for (const node of ready) if (!tree.isFull()) roots.push(tree.deal(node));
  }
  return won;
}
