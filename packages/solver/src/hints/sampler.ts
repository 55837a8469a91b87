import { type BeamShape, GO_ON, explore } from '../search/beam.ts';
import type { Budget } from '../search/budget.ts';
import { UNSEEN } from '../search/codes.ts';
import { randomNumbers } from '../search/random.ts';
import { NONE, ROOT, type Tree } from '../search/tree.ts';
import type { Workspace } from '../search/workspace.ts';
import type { Outlook } from './outlook.ts';

/** How the best lines are played on against cards that may come. */
export interface Trial {
  /** How many of the lines that turn a card are tried, and how many of those that deal. */
  readonly turnFinalists: number;
  readonly dealFinalists: number;
  /** The search that follows each. */
  readonly followUp: BeamShape;
  /** Where most games are won, bad luck matters more than good. An outcome worse by this much counts e times as much. */
  readonly tolerance: number;
}

/** Where a line ends, and what that is worth. */
export interface Candidate {
  readonly node: number;
  readonly value: number;
}

const TURN_SAMPLES = 13;
const DEAL_SAMPLES = 24;

export const byValue = (a: Candidate, b: Candidate): number => b.value - a.value;

/** The column whose top card has just been turned, and is not known yet. */
export function turnedPlace(tree: Tree, node: number): number {
  for (let place = 0; place < tree.width; place++) {
    if (tree.columns.top[tree.column(node, place)] === UNSEEN) return place;
  }
  return NONE;
}

/** Orders lines by how well play goes on from each. All meet the same cards, which the view alone decides. */
export class Sampler {
  private readonly random: () => number;

  constructor(
    private readonly workspace: Workspace,
    private readonly outlook: Outlook,
    private readonly unseen: readonly number[],
    private readonly trial: Trial,
    private readonly budget: Budget,
  ) {
    this.random = randomNumbers(unseen.length);
  }

  rankTurns(turns: Candidate[]): Candidate[] {
    const { unseen, random } = this;
    const { tree } = this.workspace;
    const samples = Math.min(TURN_SAMPLES, unseen.length);
    return this.rank(turns, this.trial.turnFinalists, samples, (slice) => {
      // One card from each slice of the ranks.
      const card = unseen[Math.floor(((slice + random()) * unseen.length) / samples)]!;
      return (node) => tree.suppose(node, turnedPlace(tree, node), card);
    });
  }

  rankDeals(deals: Candidate[]): Candidate[] {
    const { tree } = this.workspace;
    return this.rank(deals, this.trial.dealFinalists, DEAL_SAMPLES, () => {
      const rest = [...this.unseen];
      tree.stock = tree.stock.map(() => rest.splice(Math.floor(this.random() * rest.length), 1)[0] ?? UNSEEN);
      return (node) => tree.deal(node);
    });
  }

  /** `draw` picks a sample's cards, and gives a function that shows them at a node. */
  private rank(
    candidates: Candidate[],
    count: number,
    samples: number,
    draw: (sample: number) => (node: number) => number,
  ): Candidate[] {
    const { tree } = this.workspace;
    const { tolerance } = this.trial;
    const finalists = candidates.slice(0, count).map(({ node }) => ({ node, value: 0 }));
    if (finalists.length < 2) return candidates;
    const size = tree.size;
    const present = this.outlook.of(ROOT);
    for (let sample = 0; sample < samples; sample++) {
      const show = draw(sample);
      for (const finalist of finalists) {
        tree.size = size;
        // A part of the sample says less than the first judgement did.
        if (this.budget.isSpent() || tree.isFull()) return candidates;
        const value = this.followUp(show(finalist.node));
        finalist.value += tolerance === Infinity ? value : -Math.exp((present - value) / tolerance);
      }
    }
    return [...finalists.sort(byValue), ...candidates.slice(finalists.length)];
  }

  /** The best that is certain from a node: any further card that turns up is taken to be of no use. */
  private followUp(start: number): number {
    let best = -Infinity;
    explore(this.workspace, [start], this.trial.followUp, this.budget, (node) => {
      best = Math.max(best, this.outlook.of(node));
      return GO_ON;
    });
    return best;
  }
}
