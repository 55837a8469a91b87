// The searches that the server needs. They run in worker threads, so that no move waits behind one.
import {
  type Play,
  type RecordNotation,
  VARIANTS,
  type VariantId,
  applyAction,
  formatAction,
  parseAction,
  parseRecord,
  revealFrom,
  startGame,
  unwrap,
  viewOf,
  viewOfPosition,
} from '@spinneret/engine';
import { type Verdict, lastWinnable, planHints, solve } from '@spinneret/solver';
import type { NewDeal } from '../games/deals.ts';
import { randomDeal } from './random-deal.ts';

/** A deal that takes longer than this to prove is passed over. */
const PROOF_TIME = 1000;
const SHORTENING_TIME = 700;
const VERDICT_TIME = 3000;
const MAX_BOT_PLAYS = 600;

export interface Tasks {
  winnableDeal(task: { variant: VariantId; shorten?: boolean }): NewDeal;
  verdict(task: { record: RecordNotation; solution: string | null }): { verdict: Verdict; undos: number | null };
  /** Plays a deal by following hints, and gives each hint's actions. */
  botGame(task: { variant: VariantId }): { deal: NewDeal; lines: Play[][]; won: boolean };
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

  botGame({ variant }) {
    const deal = tasks.winnableDeal({ variant });
    const reveal = revealFrom(deal.start);
    const lines: Play[][] = [];
    let game = startGame(VARIANTS[variant], viewOfPosition(deal.start));
    while (game.status === 'playing' && game.plays < MAX_BOT_PLAYS) {
      const [hint] = planHints(game.variant, viewOf(game.table));
      if (!hint) break;
      for (const action of hint.actions) game = unwrap(applyAction(game, action, reveal));
      lines.push(hint.actions);
    }
    return { deal, lines, won: game.status === 'won' };
  },
};

export default function run({ name, task }: { name: keyof Tasks; task: never }): unknown {
  return tasks[name](task);
}
