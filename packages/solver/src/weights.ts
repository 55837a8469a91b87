import type { VariantId } from '@spinneret/engine';
import type { ColumnWeights } from './search/scoring.ts';
import tuned from './weights.json' with { type: 'json' };

export interface SolverWeights extends ColumnWeights {
  /** Against each move and stock deal. */
  readonly play: number;
}

export interface HintWeights extends SolverWeights {
  /** For the first and second empty column where a line ends, and for each further one. */
  readonly firstGap: number;
  readonly secondGap: number;
  readonly furtherGap: number;
  /** For the chance that an unseen card has a card to land on. */
  readonly landing: number;
  /** For the chance that an unseen card takes a run that lies out of order. */
  readonly taking: number;
  /** For each run that lies out of order and has a card to land on. */
  readonly ready: number;
  /** For turning a card before the next stock deal. */
  readonly curiosity: number;
}

interface Weights {
  readonly solve: Record<VariantId, SolverWeights>;
  readonly shortest: SolverWeights;
  readonly hints: Record<VariantId, HintWeights>;
}

/** Written by `npm run tune`. */
export const WEIGHTS: Weights = tuned;
