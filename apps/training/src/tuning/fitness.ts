import type { Position, Variant } from '@spinneret/engine';
import { Budget, type SolverWeights, type Task, largeWorkspace, tryBeam } from '@spinneret/solver/bench';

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
