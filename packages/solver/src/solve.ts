import { CARDS, type Play, type Position, type Variant, replayRecord, unwrap } from '@spinneret/engine';
import type { BeamShape } from './search/beam.ts';
import { Budget, type Limit } from './search/budget.ts';
import { EXHAUSTED, GAVE_UP, searchAll } from './search/exhaustive.ts';
import { randomNumbers } from './search/random.ts';
import { searchByStages } from './search/staged-beam.ts';
import { NONE } from './search/tree.ts';
import { MAX_BEAM_WIDTH, type Workspace, largeWorkspace } from './search/workspace.ts';
import { type SolverWeights, WEIGHTS } from './weights.ts';

export type Verdict = 'winnable' | 'lost' | 'unknown';

export interface Solution {
  verdict: Verdict;
  /** A winning line, when there is one. */
  actions: Play[];
}

/** A position to be solved, and what may be spent on it. */
export interface Task {
  readonly variant: Variant;
  readonly position: Position;
  readonly workspace: Workspace;
  readonly budget: Budget;
}

const FIRST_WIDTH = 24;
const WIDENING = 1.4;
const JITTER = 0.5;
const LEAST_EXHAUSTIVE_WORK = 3000;

/** Some deals need many different ideas, and others the one right arrangement, so beams of both kinds take turns. */
function beamShape(attempt: number): BeamShape {
  const width = Math.min(Math.round(FIRST_WIDTH * WIDENING ** attempt), MAX_BEAM_WIDTH);
  return { width, perFamily: Math.ceil(width / (attempt % 2 === 0 ? 400 : 40)), patience: 10 };
}

/** Other weights fail on other deals, so each try after the first gets its own. */
function jitter(weights: SolverWeights, attempt: number, share: number): SolverWeights {
  if (attempt === 0) return weights;
  const random = randomNumbers(attempt);
  const jittered = { ...weights };
  for (const name of Object.keys(weights) as (keyof SolverWeights)[]) jittered[name] *= 1 + share * (2 * random() - 1);
  return jittered;
}

function plant({ variant, position, workspace }: Task, weights: SolverWeights): void {
  workspace.tree.plant(variant, position, weights, Math.abs(weights.play));
}

export function tryBeam(task: Task, weights: SolverWeights, shape: BeamShape): Play[] | null {
  plant(task, weights);
  const won = searchByStages(task.workspace, shape, task.budget);
  return won === NONE ? null : task.workspace.tree.lineTo(won);
}

/** When the exhaustive search gets a turn. */
interface Turns {
  /** What it may spend for each unit of work before it. */
  readonly share: number;
  /** How many times more work is done before its next turn. */
  readonly growth: number;
  /** A turn this long goes on until memory is full, as starting again would waste it. */
  readonly last: number;
}

/** With one deck it finds most wins that beams miss. With more, it pays only near the end. */
function turnsFor({ columns, stock }: Position): Turns {
  const cards = columns.reduce((sum, column) => sum + column.length, stock.length);
  if (cards <= CARDS.length) return { share: 4, growth: 1.3, last: 1_500_000 };
  if (stock.length > columns.length) return { share: 0.05, growth: 2.5, last: Infinity };
  return { share: 0.7, growth: 1.3, last: Infinity };
}

/** Ever wider beams, which find most wins, take turns with an exhaustive search, which alone can prove a loss. */
export function decide(task: Task): Solution {
  const { variant, workspace, budget } = task;
  const { share, growth, last } = turnsFor(task.position);
  let nextExhaustive = 0;
  for (let attempt = 0; !budget.isSpent(); attempt++) {
    const jittered = jitter(WEIGHTS.solve[variant.id], attempt, JITTER);
    // Where runs of mixed suits travel, most deals are won by avoiding them, and a few only by building them.
    const weights = attempt % 3 === 1 ? { ...jittered, travelLink: 0 } : jittered;
    const actions = tryBeam(task, weights, beamShape(attempt));
    if (actions) return { verdict: 'winnable', actions };
    if (budget.work < nextExhaustive) continue;

    plant(task, weights);
    workspace.deadlocks.reset(variant);
    const work = LEAST_EXHAUSTIVE_WORK + share * budget.work;
    const found = searchAll(workspace, work < last ? work : Infinity, budget);
    if (found === EXHAUSTED) return { verdict: 'lost', actions: [] };
    if (found !== GAVE_UP) return { verdict: 'winnable', actions: workspace.tree.lineTo(found) };
    nextExhaustive = growth * budget.work;
  }
  return { verdict: 'unknown', actions: [] };
}

/** Spends what is left of the budget, up to `attempts` beams, on a shorter win than `known`. */
export function shorten(task: Task, known: Play[], attempts: number): Play[] {
  let shortest = known;
  for (let attempt = 0; attempt < attempts && shortest.length > 1 && !task.budget.isSpent(); attempt++) {
    const width = Math.min(4 * FIRST_WIDTH * 2 ** attempt, MAX_BEAM_WIDTH);
    const shape = { width, perFamily: Math.ceil(width / 100), patience: 6 };
    const line = tryBeam(task, jitter(WEIGHTS.shortest, attempt, JITTER / 4), shape);
    if (line && line.length < shortest.length) shortest = line;
  }
  return shortest;
}

/** The search has its own fast form of the rules, so the engine has the last word on every win. */
export function confirmWin(variant: Variant, start: Position, actions: Play[]): void {
  if (unwrap(replayRecord({ variant, start, actions })).status !== 'won') {
    throw new Error('The solver found a line that does not win.');
  }
}

const SHORTENING_ATTEMPTS = 64;

/** Whether a position can be won by a player who sees every card. */
export function solve(variant: Variant, position: Position, options: Limit & { shortest?: boolean }): Solution {
  return solveWithin(variant, position, new Budget(options), options.shortest);
}

export function solveWithin(variant: Variant, position: Position, budget: Budget, shortest = false): Solution {
  const task = { variant, position, workspace: largeWorkspace(), budget };
  const solution = decide(task);
  if (solution.verdict !== 'winnable') return solution;
  const actions = shortest ? shorten(task, solution.actions, SHORTENING_ATTEMPTS) : solution.actions;
  confirmWin(variant, position, actions);
  return { verdict: 'winnable', actions };
}
