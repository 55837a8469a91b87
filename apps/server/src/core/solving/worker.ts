// The searches that the server needs. They run in worker threads, so that no move waits behind one.
import {
  type GameRecord,
  type Play,
  type RecordNotation,
  VARIANTS,
  type VariantId,
  formatAction,
  parseAction,
  parseRecord,
  replayRecord,
  unwrap,
  viewOf,
} from '@spinneret/engine';
import type { BotLevel, Exercise } from '@spinneret/protocol';
import {
  type BotGame,
  type Mistake,
  type MistakeKind,
  type Verdict,
  fairReview,
  hintsNeeded,
  lastWinnable,
  luckOf,
  playAsBot,
  solve,
} from '@spinneret/solver';
import type { NewDeal } from '../games/deals.ts';
import { randomDeal } from './random-deal.ts';

/** A deal that takes longer than this to prove is passed over. */
const PROOF_TIME = 1000;
const SHORTENING_TIME = 700;
const VERDICT_TIME = 3000;

export type FoundExercise = Omit<Exercise, 'gameId' | 'variant' | 'failures'>;

export interface Tasks {
  winnableDeal(task: { variant: VariantId; shorten?: boolean }): NewDeal;
  verdict(task: { record: RecordNotation; solution: string | null }): { verdict: Verdict; undos: number | null };
  review(task: { record: RecordNotation }): {
    accuracy: number | null;
    decisions: number;
    kinds: MistakeKind[];
    exercises: FoundExercise[];
  };
  luck(task: { record: RecordNotation }): number;
  hintsNeeded(task: { record: RecordNotation }): number;
  botGame(task: { variant: VariantId; level: BotLevel }): BotGame & { deal: NewDeal };
}

/** A mistake makes an exercise only if it was a choice between two lines. */
function exercisesIn(record: GameRecord, mistakes: Mistake[]): FoundExercise[] {
  return mistakes
    .filter(({ better, played }) => better.length > 0 && played.length > 0)
    .map(({ action, kind, chance, cost, better, played }) => {
      const view = viewOf(unwrap(replayRecord({ ...record, actions: record.actions.slice(0, action) })).table);
      return {
        seq: action,
        kind,
        view,
        chance,
        cost,
        better: better.map(formatAction),
        played: played.map(formatAction),
      };
    });
}

const tasks: Tasks = {
  winnableDeal({ variant, shorten }) {
    for (;;) {
      const deal = randomDeal(variant);
      const proof = solve(VARIANTS[variant], deal.start, { milliseconds: PROOF_TIME });
      if (proof.verdict !== 'winnable') continue;
      const second = shorten && solve(VARIANTS[variant], deal.start, { milliseconds: SHORTENING_TIME, shortest: true });
      const shorter = second && second.verdict === 'winnable' && second.actions.length < proof.actions.length;
      return { ...deal, solution: (shorter ? second : proof).actions.map(formatAction).join(' ') };
    }
  },

  verdict({ record, solution }) {
    const line = solution?.split(' ').map((action) => unwrap(parseAction(action)) as Play);
    return lastWinnable(unwrap(parseRecord(record)), { milliseconds: VERDICT_TIME }, line);
  },

  review({ record }) {
    const game = unwrap(parseRecord(record));
    const { accuracy, decisions, mistakes } = fairReview(game);
    return { accuracy, decisions, kinds: mistakes.map(({ kind }) => kind), exercises: exercisesIn(game, mistakes) };
  },

  luck: ({ record }) => luckOf(unwrap(parseRecord(record))),
  hintsNeeded: ({ record }) => hintsNeeded(unwrap(parseRecord(record))),

  botGame({ variant, level }) {
    const deal = tasks.winnableDeal({ variant });
    return { deal, ...playAsBot(VARIANTS[variant], deal.start, level, Math.random) };
  },
};

export default function run({ name, task }: { name: keyof Tasks; task: never }): unknown {
  return tasks[name](task);
}
