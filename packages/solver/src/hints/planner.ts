import type { Play, Variant, View } from '@spinneret/engine';
import { type BeamShape, GO_ON, LEAVE, explore } from '../search/beam.ts';
import { Budget } from '../search/budget.ts';
import { fillGaps } from '../search/moves.ts';
import { NONE, ROOT, type Tree } from '../search/tree.ts';
import { type Workspace, smallWorkspace } from '../search/workspace.ts';
import type { HintWeights } from '../weights.ts';
import { Outlook, unseenCards } from './outlook.ts';
import { type Candidate, Sampler, type Trial, byValue, turnedPlace } from './sampler.ts';

/** How hard the planner thinks. */
export interface Effort extends Trial {
  /** The search for lines. */
  readonly search: BeamShape;
  readonly work: number;
}

/** How many lines of each kind are kept, as alternatives to the best. */
const KEPT_LINES = 16;

/** Plans from a view as far as the next unseen card. */
export class Planner {
  private readonly workspace: Workspace = smallWorkspace();
  private readonly tree: Tree = this.workspace.tree;
  private readonly outlook: Outlook;
  private readonly budget: Budget;
  private readonly sampler: Sampler;

  constructor(
    variant: Variant,
    view: View,
    private readonly weights: HintWeights,
    private readonly effort: Effort,
  ) {
    this.tree.plant(variant, view, weights, Math.abs(weights.play));
    const unseen = unseenCards(variant, view);
    this.outlook = new Outlook(this.tree, weights, variant, unseen);
    this.budget = new Budget({ work: effort.work });
    this.sampler = new Sampler(this.workspace, this.outlook, unseen, effort, this.budget);
  }

  /** Lines that turn a card or deal, or else that collect a set; the best first. */
  plan(): Play[][] {
    const { tree, sampler } = this;
    const { turns, rests } = this.findCandidates();
    const cards = tree.total(ROOT, tree.columns.height);
    const dealing = tree.stock.length > 0;
    const others = dealing
      ? this.prepareDeals(rests)
      : rests.filter(({ node }) => tree.total(node, tree.columns.height) < cards);
    // A set can as well be collected after the next card is seen, but a deal cannot be taken back.
    const dealsFirst =
      dealing && (others[0]?.value ?? -Infinity) > (turns[0]?.value ?? -Infinity) + this.weights.curiosity;
    const ranked =
      turns.length > 0 && !dealsFirst
        ? [...sampler.rankTurns(turns), ...others]
        : [...(dealing ? sampler.rankDeals(others) : others), ...turns];
    return ranked.map(({ node }) => {
      const line = tree.lineTo(node);
      return dealing && turnedPlace(tree, node) === NONE ? [...line, { kind: 'deal' }] : line;
    });
  }

  /** The best position of each family, among those that have just turned a card and among the rest. */
  private findCandidates(): { turns: Candidate[]; rests: Candidate[] } {
    const turns = new Map<number, Candidate>();
    const rests = new Map<number, Candidate>();
    explore(this.workspace, [ROOT], this.effort.search, this.budget, (node) => {
      const turned = turnedPlace(this.tree, node) !== NONE;
      const candidates = turned ? turns : rests;
      const family = this.tree.familyOf(node) >> 2;
      const value = this.outlook.of(node);
      if (value > (candidates.get(family)?.value ?? -Infinity)) candidates.set(family, { node, value });
      return turned ? LEAVE : GO_ON;
    });
    const best = (candidates: Map<number, Candidate>): Candidate[] =>
      [...candidates.values()].sort(byValue).slice(0, KEPT_LINES);
    return { turns: best(turns), rests: best(rests) };
  }

  private prepareDeals(rests: Candidate[]): Candidate[] {
    const candidates: Candidate[] = [];
    for (const rest of rests) {
      if (candidates.length > 0 && this.tree.isFull()) break;
      const node = fillGaps(this.tree, rest.node);
      candidates.push({ node, value: this.outlook.of(node) });
    }
    return candidates.sort(byValue);
  }
}
