import {
  type Difficulty,
  type Position,
  type Variant,
  type VariantId,
  dealFromSeed,
  parseSeed,
  unwrap,
} from '@spinneret/engine';
import lists from './deals.json' with { type: 'json' };
import { type Disguise, disguiseDeal, drawDisguise } from './disguise.ts';

/** The lists, which `npm run grade` writes, hold the numbers of seeds such as `graded-17`. */
export const GRADED_SERIES = 'graded';
const LISTS: Partial<Record<VariantId, Record<Difficulty, string>>> = lists;

export interface GradedDeal {
  readonly start: Position;
  /** The listed deal that this one is in disguise. */
  readonly number: string;
  readonly disguise: Disguise;
}

/** Empty for a game that hides no card. */
export function gradedNumbers({ id }: Variant, difficulty: Difficulty): string[] {
  return LISTS[id]?.[difficulty].split(' ') ?? [];
}

/** As `turn` counts up from any whole number, every deal of a grade comes once before any returns in a new disguise. */
export function gradedDeal(variant: Variant, difficulty: Difficulty, turn: number): GradedDeal {
  const numbers = gradedNumbers(variant, difficulty);
  const number = numbers[turn % numbers.length];
  if (number === undefined) throw new Error(`There are no graded deals of ${variant.id}.`);
  const disguise = drawDisguise(variant, turn);
  const listed = dealFromSeed(variant, unwrap(parseSeed(`${GRADED_SERIES}-${number}`)));
  return { start: disguiseDeal(listed, disguise), number, disguise };
}
