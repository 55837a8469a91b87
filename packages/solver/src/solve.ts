import { type Play, type Position, type Variant, replayRecord, unwrap } from '@spinneret/engine';
import type { BeamShape } from './search/beam.ts';
import { Budget, type Limit } from './search/budget.ts';
import { EXHAUSTED, searchAll } from './search/exhaustive.ts';
import { randomNumbers } from './search/random.ts';
import { searchByStages } from './search/staged-beam.ts';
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

const FIRST_WIDTH = 32;
const WIDENING = 1.5;
const JITTER = 0.4;

export function beamShape(width: number): BeamShape {
  return { width: Math.min(Math.round(width), MAX_BEAM_WIDTH), perFamily: 1, patience: 8 };
}

/** Other weights fail on other deals, so each try after the first gets its own. */
function jitter(weights: SolverWeights, attempt: number, share: number): SolverWeights {
  if (attempt === 0) return weights;
  const random = randomNumbers(attempt);
  const jittered = { ...weights };
  for (const name of Object.keys(weights) as (keyof SolverWeights)[]) jittered[name] *= 1 + share * (2 * random() - 1);
  return jittered;
}

export function tryBeam(
  { variant, position, workspace, budget }: Task,
  weights: SolverWeights,
  width: number,
): Play[] | null {
  workspace.tree.plant(variant, position, weights, Math.abs(weights.play));
  const won = searchByStages(workspace, beamShape(width), budget);
  return won < 0 ? null : workspace.tree.lineTo(won);
}

/** Ever wider beams, which find most wins, take turns with an exhaustive search, which alone can prove a loss. */
export function decide(task: Task): Solution {
  const { variant, position, workspace, budget } = task;
  const { tree } = workspace;
  let nextExhaustive = 0;
  for (let attempt = 0, width = FIRST_WIDTH; !budget.isSpent(); attempt++, width *= WIDENING) {
    const weights = jitter(WEIGHTS.solve[variant.id], attempt, JITTER);
    const actions = tryBeam(task, weights, width);
    if (actions) return { verdict: 'winnable', actions };
    if (budget.work < nextExhaustive) continue;

    tree.plant(variant, position, weights, Math.abs(weights.play));
    const found = searchAll(workspace, Math.min(1000 + (budget.work >> 3), tree.capacity), budget);
    if (found === EXHAUSTED) return { verdict: 'lost', actions: [] };
    if (found >= 0) return { verdict: 'winnable', actions: tree.lineTo(found) };
    nextExhaustive = 2 * budget.work;
  }
  return { verdict: 'unknown', actions: [] };
}

/** Spends what is left of the budget, up to `attempts` beams, on a shorter win than `known`. */
export function shorten(task: Task, known: Play[], attempts: number): Play[] {
  let shortest = known;
  for (let attempt = 0; attempt < attempts && shortest.length > 1 && !task.budget.isSpent(); attempt++) {
    const line = tryBeam(task, jitter(WEIGHTS.shortest, attempt, JITTER / 2), 4 * FIRST_WIDTH * 2 ** attempt);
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
  const task = { variant, position, workspace: largeWorkspace(), budget: new Budget(options) };
  const solution = decide(task);
  if (solution.verdict !== 'winnable') return solution;
  const actions = options.shortest ? shorten(task, solution.actions, SHORTENING_ATTEMPTS) : solution.actions;
  confirmWin(variant, position, actions);
  return { verdict: 'winnable', actions };
}
