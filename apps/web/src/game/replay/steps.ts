import type { SeenLog } from '@spinneret/engine';

/** A replay steps through moves. A peek and a resignation are actions too, but they move no card. */
export interface Steps {
  /** The log with its moves alone. */
  readonly moves: SeenLog;
  /** The game's `seq` at the deal and after each move. Links name a place by it. */
  readonly seqs: readonly number[];
}

export function stepsOf({ opening, entries }: SeenLog): Steps {
  const kept = [...entries.entries()].filter(([, { action }]) => action !== 'peek' && action !== 'resign');
  return {
    moves: { opening, entries: kept.map(([, entry]) => entry) },
    seqs: [0, ...kept.map(([index]) => index + 1)],
  };
}

/** How many moves had been made when the game's `seq` was this. */
export function moveAt({ seqs }: Steps, seq: number): number {
  return Math.max(
    0,
    seqs.findLastIndex((reached) => reached <= seq),
  );
}
