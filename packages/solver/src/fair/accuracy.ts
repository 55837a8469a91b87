// Accuracy sets what a player gave away against what random play would have given away from the same positions. The
// hints score 100 and random play 0 in any game, however hard it is and however sure of itself the model is.
import {
  type Game,
  type Play,
  applyAction,
  awaitsFaces,
  legalPlays,
  startGame,
  unwrap,
  viewOf,
} from '@spinneret/engine';
import { chanceAfter } from '../hints/advice.ts';

const RANDOM_LINES = 4;
/** Where no card can be shown, random play would go on for ever. */
const LONGEST_RANDOM_LINE = 30;

/** A decision's cost, and the costs of some random lines from the same position. */
export interface Comparison {
  readonly cost: number;
  readonly randomCosts: readonly number[];
}

/** What a few lines give away that pick among all legal plays alike, until a card shows. `chance` is the best line's. */
export function randomCostsOf({ variant, table }: Game, chance: number, random: () => number): number[] {
  const view = viewOf(table);
  return Array.from({ length: RANDOM_LINES }, () => {
    const line: Play[] = [];
    let game = startGame(variant, view);
    while (line.length < LONGEST_RANDOM_LINE && !awaitsFaces(game.table)) {
      const legal = legalPlays(variant, game.table);
      const play = legal[Math.floor(random() * legal.length)];
      if (!play) break;
      line.push(play);
      game = unwrap(applyAction(game, play));
    }
    return Math.max(0, chance - chanceAfter(variant, view, line));
  });
}

/** From 0 to 100. Each cost counts by its square root, or the few greatest would make the whole figure. */
export function accuracyOf(comparisons: readonly Comparison[]): number | null {
  if (comparisons.length === 0) return null;
  let [own, random] = [0, 0];
  for (const { cost, randomCosts } of comparisons) {
    own += Math.sqrt(cost);
    for (const each of randomCosts) random += Math.sqrt(each) / randomCosts.length;
  }
  return own === 0 ? 100 : Math.round(100 * Math.max(0, 1 - own / random));
}
