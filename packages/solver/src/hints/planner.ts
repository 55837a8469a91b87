import { type Play, type Variant, type View, startGame } from '@spinneret/engine';
import { Description } from '../model/description.ts';
import type { Model } from '../model/model.ts';
import { Survey, unseenCards } from '../model/survey.ts';
import { type BeamShape, GO_ON, LEAVE, explore } from '../search/beam.ts';
import { Budget } from '../search/budget.ts';
import { DEAL, UNSEEN } from '../search/codes.ts';
import { fillGaps, listAllMoves } from '../search/moves.ts';
import { listSteps } from '../search/steps.ts';
import { ROOT, type Tree } from '../search/tree.ts';
import { type Workspace, smallWorkspace } from '../search/workspace.ts';
import { WEIGHTS } from '../weights.ts';
import { spellOut } from './spelling.ts';

/** How hard the planner thinks. */
export interface Effort {
  /** The search for lines. */
  readonly search: BeamShape;
  /** How many of the positions that it finds are judged as places to deal from. */
  readonly rests: number;
  /** How many of those the model then tries to improve, a move at a time. */
  readonly polished: number;
  /** How many of the best turns are judged again, with the moves that may follow. With 0, every turn stands as it is. */
  readonly weighed: number;
  readonly work: number;
}

/** Where a line ends. */
export interface Ending {
  readonly node: number;
  /** The position that was judged. It lies further on if some moves can wait until the new card shows. */
  readonly judged: number;
  /** Of a win, as the model says. */
  readonly logOdds: number;
  /** The moves that lead there, less the links in suit that they gain. */
  readonly waste: number;
  /** What endings are ranked by. */
  readonly merit: number;
}

/** The columns' own scores settle what the model finds alike, as when a game is all but won. */
const SCORE_SHARE = 0.001;
/** A wasted move is worth this share of the chance to win, so a game that is all but won is played briskly. */
const THRIFT = 0.001;
/** In log-odds. The model is seldom right to be so sure. */
const MOST_MOVE_COST = 0.2;
/** The model takes as long over one position as the beam does over this many. */
const JUDGING_WORK = 20;
const MOST_CLIMBING_MOVES = 8;
/** The best of many deals is often one that the model overrates, so it must beat the best turn by this much. */
const CURIOSITY = 0.15;

/** Most turns are rearrangements of a few, so those that are weighed are drawn from several families. */
const WEIGHED_OF_A_FAMILY = 4;
/** A short line looks poor until its tidying is counted, so the shortest are weighed too: one for this many of the best. */
const BEST_TO_SHORTEST = 4;

const byMerit = (a: Ending, b: Ending): number => b.merit - a.merit;

/** How many cards have just been turned, and are not known yet. */
function turnedCount(tree: Tree, node: number): number {
  let count = 0;
  for (let place = 0; place < tree.width; place++) if (tree.columns.top[tree.column(node, place)] === UNSEEN) count++;
  return count;
}

/** The first `most` endings, leaving out those past the first `perFamily` of their family. */
function varied(tree: Tree, endings: Ending[], perFamily: number, most: number): Ending[] {
  const counts = new Map<number, number>();
  const chosen: Ending[] = [];
  for (const ending of endings) {
    if (chosen.length >= most) break;
    const family = tree.familyOf(ending.node);
    const count = counts.get(family) ?? 0;
    counts.set(family, count + 1);
    if (count < perFamily) chosen.push(ending);
  }
  return chosen;
}

/** Plans from a view as far as the next unseen card: a beam finds the lines, and the model judges where each ends. */
export class Planner {
  private readonly workspace: Workspace = smallWorkspace();
  readonly tree: Tree = this.workspace.tree;
  private readonly slot: number;
  private readonly description: Description;
  /** Of a wasted move, in log-odds. */
  private moveCost = 0;
  private readonly firstPieces: number;

  constructor(
    private readonly variant: Variant,
    private readonly view: View,
    private readonly model: Model,
  ) {
    this.tree.plant(variant, view, WEIGHTS.plan, WEIGHTS.plan.play);
    this.slot = model.games[variant.id].slot;
    const survey = new Survey(variant, unseenCards(variant, view));
    this.description = new Description(this.tree, survey, this.slot, model.network.input);
    this.description.write(ROOT);
    this.firstPieces = this.description.pieces;
  }

  /** The ends of lines that turn a card or deal, or else that collect a set; the best first. */
  plan(effort: Effort): Ending[] {
    const { tree } = this;
    this.moveCost = 0;
    const turning: Ending[] = [];
    const found: number[] = [];
    const budget = new Budget({ work: effort.work });
    explore(this.workspace, [ROOT], { ...effort.search, list: listSteps }, budget, (node) => {
      if (turnedCount(tree, node) === 0) {
        found.push(node);
        return GO_ON;
      }
      turning.push(this.judge(node));
      budget.work += JUDGING_WORK;
      return LEAVE;
    });
    found.sort((a, b) => tree.score[b]! - tree.score[a]!);
    const best = turning.reduce((most, { logOdds }) => Math.max(most, logOdds), this.judge(found[0] ?? ROOT).logOdds);
    this.moveCost = Math.min(MOST_MOVE_COST, THRIFT * (1 + Math.exp(best)));
    const shortestFirst = turning.map((ending) => ({ ...ending, merit: ending.merit - this.moveCost * ending.waste }));
    const turns = this.rankTurns(shortestFirst, effort.weighed);
    if (tree.stock.length > 0) return [...turns, ...this.planDeals(found, turns[0], effort)].sort(byMerit);
    // A set can as well be collected after the next card is seen.
    if (turns.length > 0) return turns;
    const cards = tree.total(ROOT, tree.columns.height);
    const collecting = found.filter((node) => tree.total(node, tree.columns.height) < cards);
    return collecting
      .slice(0, effort.rests)
      .map((node) => this.judge(node))
      .sort(byMerit);
  }

  judge(node: number): Ending {
    this.description.write(node);
    const logOdds = this.model.network.logOdds(this.slot);
    const curiosity = turnedCount(this.tree, node) === 0 ? 0 : CURIOSITY;
    const waste = this.tree.plays[node]! + this.description.pieces - this.firstPieces;
    const merit = logOdds + curiosity + SCORE_SHARE * this.tree.score[node]! - this.moveCost * waste;
    return { node, judged: node, logOdds, waste, merit };
  }

  /**
   * Judges a turn by the best that the other columns can then be made. Those moves can wait until the card shows, so
   * they are no part of the line, and a line that makes them first gains nothing by it.
   */
  weigh(plain: Ending): Ending {
    const turned = turnedCount(this.tree, plain.node);
    if (turned === 0) return plain;
    const judge = (node: number): Ending | null => (turnedCount(this.tree, node) === turned ? this.judge(node) : null);
    return { ...this.climb(plain.node, plain, listSteps, judge), node: plain.node };
  }

  /** Judges a deal from a node, with its gaps filled as far as the first card that this turns. */
  judgeDeal(rest: number): Ending {
    const { tree } = this;
    let node = fillGaps(tree, rest);
    while (node !== rest && turnedCount(tree, tree.parent[node]!) > 0) node = tree.parent[node]!;
    return this.judge(node);
  }

  /** The plays to an ending, as far as the first that shows a new card. */
  lineTo({ node }: Ending): Play[] {
    return spellOut(startGame(this.variant, this.view), this.stepsTo(node)).plays;
  }

  stepsTo(node: number): number[] {
    const { tree } = this;
    const steps = tree.pathTo(node).map((step) => tree.play[step]!);
    return tree.stock.length > 0 && turnedCount(tree, node) === 0 ? [...steps, DEAL] : steps;
  }

  private rankTurns(shortestFirst: Ending[], weighed: number): Ending[] {
    const bestFirst = shortestFirst.toSorted(byMerit);
    if (weighed === 0) return bestFirst;
    const chosen = new Set([
      ...varied(this.tree, bestFirst, WEIGHED_OF_A_FAMILY, weighed),
      ...varied(this.tree, shortestFirst, 1, Math.floor(weighed / BEST_TO_SHORTEST)),
    ]);
    return bestFirst.map((ending) => (chosen.has(ending) ? this.weigh(ending) : ending)).sort(byMerit);
  }

  private planDeals(found: number[], rival: Ending | undefined, effort: Effort): Ending[] {
    const judgeAll = (nodes: number[]): (Ending & { rest: number })[] =>
      nodes.flatMap((rest, index) => (index > 0 && this.tree.isFull() ? [] : { ...this.judgeDeal(rest), rest }));
    const first = judgeAll(found.slice(0, 2)).sort(byMerit);
    if (rival && rival.merit > first[0]!.merit) return first;
    const deals = [...first, ...judgeAll(found.slice(2, effort.rests))].sort(byMerit);
    return [...deals, ...deals.slice(0, effort.polished).map(({ rest, ...ending }) => this.polish(rest, ending))];
  }

  /** Improves the place to deal from. The beam never tries some moves, such as parting a run. */
  private polish(rest: number, plain: Ending): Ending {
    const judge = (node: number): Ending | null => (turnedCount(this.tree, node) === 0 ? this.judgeDeal(node) : null);
    return this.climb(rest, plain, listAllMoves, judge);
  }

  /** Makes the move that gains most, for as long as one does. `judge` gives null for a move that is not to be made. */
  private climb(
    start: number,
    plain: Ending,
    list: typeof listAllMoves,
    judge: (node: number) => Ending | null,
  ): Ending {
    const { tree, moves } = this.workspace;
    let best = plain;
    let reached = start;
    for (let made = 0; made < MOST_CLIMBING_MOVES; made++) {
      const from = reached;
      for (const move of moves.slice(0, list(tree, from, moves))) {
        if (tree.isFull()) return best;
        const node = tree.move(from, move);
        const ending = judge(node);
        if (!ending || ending.merit <= best.merit) continue;
        best = ending;
        reached = node;
      }
      if (reached === from) break;
    }
    return best;
  }
}
