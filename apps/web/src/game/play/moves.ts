import type { Game } from '@spinneret/engine';

/** What a player is shown as "moves": every action that costs a point, so undos too. */
export function movesMade({ plays, undos }: Game): number {
  return plays + undos;
}
