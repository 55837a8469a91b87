import { type Position, SET_LENGTH, type Variant, progressOf, runLength } from '@spinneret/engine';
import {
  Budget,
  type Effort,
  type HintWeights,
  Planner,
  type SolverWeights,
  type Task,
  largeWorkspace,
  tryBeam,
} from '@spinneret/solver/bench';
import { playByAdvice } from './games.ts';

function taskOf(variant: Variant, position: Position): Task {
  return { variant, position, workspace: largeWorkspace(), budget: new Budget({ work: Infinity }) };
}

/** A win by one narrow beam, and a little more for a short one. */
export function solverFitness(variant: Variant, start: Position, weights: SolverWeights): number {
  const line = tryBeam(taskOf(variant, start), weights, { width: 12, perFamily: 1, patience: 10 });
  return line ? 1 + 50 / line.length : 0;
}

const LONG_WIN = 190;

export function shortnessFitness(variant: Variant, start: Position, weights: SolverWeights): number {
  return -Math.min(
    tryBeam(taskOf(variant, start), weights, { width: 48, perFamily: 1, patience: 6 })?.length ?? Infinity,
    LONG_WIN,
  );
}

/** Far less than a real hint spends, so that thousands of games can be played. */
const QUICK: Effort = {
  search: { width: 14, perFamily: 5, patience: 4 },
  turnFinalists: 1,
  dealFinalists: 1,
  followUp: { width: 1, perFamily: 1, patience: 1 },
  tolerance: Infinity,
  work: Infinity,
};

/** A whole game by the planner's lines. Wins can be rare, so a loss counts by how far it came. */
export function hintFitness(variant: Variant, start: Position, weights: HintWeights): number {
  const game = playByAdvice(variant, start, (view) => new Planner(variant, view, weights, QUICK).plan()[0]);
  if (game.status === 'won') return 1;
  const { sets, turned } = progressOf(game);
  const inRuns = game.table.columns.reduce((sum, column) => sum + runLength(variant, column), 0);
  const ordered = (sets + inRuns / SET_LENGTH / 2) / variant.suits.length;
  return 0.3 * ordered + (game.faceDownAtStart > 0 ? (0.5 * turned) / game.faceDownAtStart : 0);
}
