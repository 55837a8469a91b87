/** Keeps the odds finite, and a change between two hopeless or two certain positions small. */
const MARGIN = 0.002;

export interface Decision {
  /** The chance with the best line. */
  readonly chance: number;
  readonly cost: number;
}

function oddsOf(chance: number): number {
  return (chance + MARGIN) / (1 - chance + MARGIN);
}

/** The share of the odds of winning that a decision keeps. Unlike its cost, this tells in a lost-looking game too. */
export function oddsKept({ chance, cost }: Decision): number {
  return oddsOf(chance - cost) / oddsOf(chance);
}

export function isHopeless(chance: number): boolean {
  return chance < MARGIN;
}
