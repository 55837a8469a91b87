import type { VariantId } from '@spinneret/engine';
import type { ColumnWeights } from './search/scoring.ts';
import tuned from './weights.json' with { type: 'json' };

export interface SolverWeights extends ColumnWeights {
  /** Against each move and stock deal. */
  readonly play: number;
}

interface Weights {
  readonly solve: Record<VariantId, SolverWeights>;
  readonly shortest: SolverWeights;
  /** For the planner's beam, which sees no hidden card. */
  readonly plan: SolverWeights;
}

/** Written by `npm run tune`. */
export const WEIGHTS: Weights = tuned;
