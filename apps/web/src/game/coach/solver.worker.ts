import '../../platform/array-polyfills.ts';
import {
  type GameRecord,
  type KnownTable,
  type Play,
  type Position,
  type RecordNotation,
  VARIANTS,
  type VariantId,
  type View,
  formatAction,
  parseAction,
  parseRecord,
  scoreOf,
  unwrap,
} from '@spinneret/engine';
import {
  type FairReview,
  type Limit,
  type Review,
  type Yardstick,
  analyse,
  isDeadEnd,
  judgeTry,
  lastWinnable,
  planFinish,
  planHints,
  playByHints,
  reviewChoices,
  reviewGame,
  solve,
} from '@spinneret/solver';
import { expose } from 'comlink';

/** Work, not time, so that a game gets the same review on every device. */
const REVIEW_LIMIT = { work: 3_000_000 };
/** A deal that takes longer than this to prove is passed over. */
const PROOF_LIMIT = { milliseconds: 1000 };
const VERDICT_LIMIT = { milliseconds: 3000 };

const solver = {
  /** Answers once the worker's script has arrived. */
  wake: () => undefined,
  /** A winning line, if one is found in time. */
  prove(variant: VariantId, start: Position): string[] | null {
    const { verdict, actions } = solve(VARIANTS[variant], start, PROOF_LIMIT);
    return verdict === 'winnable' ? actions.map(formatAction) : null;
  },
  verdict(record: RecordNotation, solution: string[] | null): ReturnType<typeof lastWinnable> {
    const line = solution?.map((action) => unwrap(parseAction(action)) as Play);
    return lastWinnable(unwrap(parseRecord(record)), VERDICT_LIMIT, line);
  },
  hints: (variant: VariantId, view: View) => planHints(VARIANTS[variant], view),
  coachGame(variant: VariantId, start: Position): { won: boolean; score: number } {
    const game = playByHints(VARIANTS[variant], start);
    return { won: game.status === 'won', score: scoreOf(game) };
  },
  /** The variant arrives as a copy, and the solver keeps its tables by the original. */
  analyse: (table: KnownTable, limit: Limit) => analyse({ ...table, variant: VARIANTS[table.variant.id] }, limit),
  isDeadEnd: (variant: VariantId, view: View) => isDeadEnd(VARIANTS[variant], view),
  finish: (variant: VariantId, view: View) => planFinish(VARIANTS[variant], view),
  judgeTry: (variant: VariantId, view: View, mistake: Yardstick, line: Play[]) =>
    judgeTry(VARIANTS[variant], view, mistake, line),
  /** Both reviews report each finding as it is made. */
  async reviewChoices(record: GameRecord, report: (review: FairReview) => unknown): Promise<void> {
    for (const review of reviewChoices(record)) await report(review);
  },
  async review(record: GameRecord, solution: Play[] | undefined, report: (review: Review) => unknown): Promise<void> {
    for (const review of reviewGame(record, { solution, limit: REVIEW_LIMIT })) await report(review);
  },
};

export type Solver = typeof solver;

expose(solver);
