import type { Play, Variant, View } from '@spinneret/engine';
import { type BeamShape, GO_ON, LEAVE, explore } from '../search/beam.ts';
import { Budget } from '../search/budget.ts';
import { UNSEEN } from '../search/codes.ts';
import { fillGaps } from '../search/moves.ts';
import { randomNumbers } from '../search/random.ts';
import { NONE, ROOT, type Tree } from '../search/tree.ts';
import { type Workspace, smallWorkspace } from '../search/workspace.ts';
import type { HintWeights } from '../weights.ts';
import { Outlook, unseenCards } from './outlook.ts';

/** How hard the planner thinks. */
export interface Effort {
  /** The search for lines. */
  readonly search: BeamShape;
  /** How many of the best lines are played on against cards that may turn up. */
  readonly finalists: number;
  /** The search that follows each of those. */
  readonly followUp: BeamShape;
  readonly work: number;
}

/** Where a line ends, and what that is worth. */
interface Ending {
  readonly node: number;
  readonly value: number;
}

const SAMPLES = 13;
/** How many lines of each kind are kept, as alternatives to the best. */
const KEPT_LINES = 16;

const byValue = (a: Ending, b: Ending): number => b.value - a.value;

/** Plans from a view as far as the next unseen card. */
export class Planner {
  private readonly workspace: Workspace = smallWorkspace();
  private readonly tree: Tree = this.workspace.tree;
  private readonly unseen: number[];
  private readonly outlook: Outlook;
  private readonly budget: Budget;

  constructor(
    variant: Variant,
    view: View,
    private readonly weights: HintWeights,
    private readonly effort: Effort,
  ) {
    this.tree.plant(variant, view, weights, Math.abs(weights.play));
    this.unseen = unseenCards(variant, view);
    this.outlook = new Outlook(this.tree, weights, variant, this.unseen);
    this.budget = new Budget({ work: effort.work });
  }

  /** Lines that turn a card or deal, or else that collect a set; the best first. */
  plan(): Play[][] {
    const { tree } = this;
    const { turns, rests } = this.findEndings();
    const cards = tree.total(ROOT, tree.columns.height);
    const dealing = tree.stock.length > 0;
    const others = dealing
      ? this.prepareDeals(rests)
      : rests.filter(({ node }) => tree.total(node, tree.columns.height) < cards);
    // A set can as well be collected after the next card is seen, but a deal cannot be taken back.
    const dealsFirst =
      dealing && (others[0]?.value ?? -Infinity) > (turns[0]?.value ?? -Infinity) + this.weights.curiosity;
    const ranked = dealsFirst || turns.length === 0 ? [...others, ...turns] : [...this.rankTurns(turns), ...others];
    return ranked.map(({ node }) => {
      const line = tree.lineTo(node);
      return dealing && this.turnedPlace(node) === NONE ? [...line, { kind: 'deal' }] : line;
    });
  }

  /** The best position of each family, among those that have just turned a card and among the rest. */
  private findEndings(): { turns: Ending[]; rests: Ending[] } {
    const turns = new Map<number, Ending>();
    const rests = new Map<number, Ending>();
    explore(this.workspace, [ROOT], this.effort.search, this.budget, (node) => {
      const turned = this.turnedPlace(node) !== NONE;
      const endings = turned ? turns : rests;
      const family = this.tree.familyOf(node) >> 2;
      const value = this.outlook.of(node);
      if (value > (endings.get(family)?.value ?? -Infinity)) endings.set(family, { node, value });
      return turned ? LEAVE : GO_ON;
    });
    const best = (endings: Map<number, Ending>): Ending[] => [...endings.values()].sort(byValue).slice(0, KEPT_LINES);
    return { turns: best(turns), rests: best(rests) };
  }

  private turnedPlace(node: number): number {
    const { tree } = this;
    for (let place = 0; place < tree.width; place++) {
      if (tree.columns.top[tree.column(node, place)] === UNSEEN) return place;
    }
    return NONE;
  }

  private prepareDeals(rests: Ending[]): Ending[] {
    const endings: Ending[] = [];
    for (const rest of rests) {
      if (endings.length > 0 && this.tree.isFull()) break;
      const node = fillGaps(this.tree, rest.node);
      endings.push({ node, value: this.outlook.of(node) });
    }
    return endings.sort(byValue);
  }

  /** Orders the finalists by how well play goes on from each, over one sample of the cards that may turn up. */
  private rankTurns(turns: Ending[]): Ending[] {
    const { tree, unseen, budget, effort } = this;
    const finalists = turns.slice(0, effort.finalists);
    if (finalists.length < 2) return turns;
    const samples = Math.min(SAMPLES, unseen.length);
    const random = randomNumbers(unseen.length);
    const size = tree.size;
    const totals = finalists.map(() => 0);
    for (let slice = 0; slice < samples; slice++) {
      // One card from each slice of the ranks.
      const card = unseen[Math.floor(((slice + random()) * unseen.length) / samples)]!;
      for (const [index, { node }] of finalists.entries()) {
        tree.size = size;
        // A part of the sample says less than the first judgement did.
        if (budget.isSpent() || tree.isFull()) return turns;
        totals[index]! += this.followUp(tree.suppose(node, this.turnedPlace(node), card));
      }
    }
    const ranked = finalists.map(({ node }, index) => ({ node, value: totals[index]! })).sort(byValue);
    return [...ranked, ...turns.slice(finalists.length)];
  }

  /** The best that is certain from a node: any further card that turns up is taken to be of no use. */
  private followUp(start: number): number {
    let best = -Infinity;
    explore(this.workspace, [start], this.effort.followUp, this.budget, (node) => {
      best = Math.max(best, this.outlook.of(node));
      return GO_ON;
    });
    return best;
  }
}
