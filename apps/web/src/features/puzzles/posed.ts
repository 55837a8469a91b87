import type { Action, Move, Puzzle } from '@spinneret/engine';

export interface Answer {
  solution: readonly Move[];
  /** The player's, unless the puzzle is not rated. */
  rating?: number;
}

/** A puzzle as it is put to the player, by the server or by the device. */
export interface Posed extends Puzzle {
  readonly rating: number;
  /** Unless it is not rated. */
  readonly playerRating?: number;
  /** Whether the player has answered it before. */
  readonly tried: boolean;
  /** Hands in a try; no actions gives up. It may be called again, and only the first call counts. */
  answer(actions: readonly Action[]): Promise<Answer>;
}
