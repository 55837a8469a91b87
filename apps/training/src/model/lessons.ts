import { type Network, chanceOf } from '@spinneret/solver/bench';
import { type Lesson, logOddsOf } from './learner.ts';
import type { Episode } from './self-play.ts';

/** The share of a later surprise that is laid at an earlier position's door, for each step between: the λ of TD(λ). */
const TRACE = 0.5;
/** What the trials of one step share is mostly the luck of the card, so it counts less than how they differ. */
const SHARED = 0.15;

/** Teaches each position what came after it, as the network now sees that. */
export function lessonsOf({ slot, steps }: Episode, network: Network): Lesson[] {
  const chanceAt = (position: Int32Array | number): number =>
    typeof position === 'number' ? position : chanceOf(logOddsOf(network, position, slot));
  const lessons: Lesson[] = [];
  let later = 0;
  for (const { trials, heeded } of steps.toReversed()) {
    const chances = trials.map(({ position }) => chanceAt(position));
    const surprises = trials.map(({ next }, index) => chanceAt(next) - chances[index]!);
    const common = surprises.reduce((sum, surprise) => sum + surprise) / trials.length;
    for (const [index, { position }] of trials.entries()) {
      const target = chances[index]! + surprises[index]! - common + SHARED * (common + TRACE * later);
      lessons.push({ terms: position, slot, target });
    }
    later = surprises[0]! + (heeded ? TRACE * later : 0);
  }
  return lessons;
}
