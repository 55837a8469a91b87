import { type GameRecord, type Play, VARIANTS, type VariantId, type View } from '@spinneret/engine';
import { type Review, isDeadEnd, planFinish, planHints, reviewGame } from '@spinneret/solver';
import { expose } from 'comlink';

/** Work, not time, so that a game gets the same review on every device. */
const REVIEW_LIMIT = { work: 3_000_000 };

const solver = {
  hints: (variant: VariantId, view: View) => planHints(VARIANTS[variant], view),
  isDeadEnd: (variant: VariantId, view: View) => isDeadEnd(VARIANTS[variant], view),
  finish: (variant: VariantId, view: View) => planFinish(VARIANTS[variant], view),
  /** Reports each finding as it is made. */
  async review(record: GameRecord, solution: Play[] | undefined, report: (review: Review) => unknown): Promise<void> {
    for (const review of reviewGame(record, { solution, limit: REVIEW_LIMIT })) await report(review);
  },
};

export type Solver = typeof solver;

expose(solver);
