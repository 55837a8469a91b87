import { rate } from 'openskill';

/** What is believed about a player at one game. */
interface Skill {
  mean: number;
  deviation: number;
  /** The sum of the weights of the matches behind it. */
  evidence: number;
}

/** One match, from one side. */
interface Outcome {
  won: boolean;
  weight: number;
  rivalMean: number;
  rivalDeviation: number;
}

/** The library's own proportions, on the scale that chess has made familiar. */
export const UNRATED: Skill = { mean: 1500, deviation: 350, evidence: 0 };
const SCALE = { beta: UNRATED.deviation / 2, tau: UNRATED.deviation / 100 };
const ENOUGH_EVIDENCE = 5;

/** Each recent match of the same two halves the next, so that all of theirs together weigh less than two. */
export function weightAfter(recentMeetings: number): number {
  return 0.5 ** recentMeetings;
}

export function skillAfter({ mean, deviation, evidence }: Skill, outcome: Outcome): Skill {
  const { won, weight, rivalMean, rivalDeviation } = outcome;
  const sides = [[{ mu: mean, sigma: deviation }], [{ mu: rivalMean, sigma: rivalDeviation }]] as const;
  const [[{ mu, sigma }]] = rate(sides, { ...SCALE, rank: won ? [1, 2] : [2, 1] });
  return {
    mean: mean + weight * (mu - mean),
    deviation: deviation + weight * (sigma - deviation),
    evidence: evidence + weight,
  };
}

export function shown({ mean, evidence }: Skill = UNRATED): { rating: number; provisional: boolean } {
  return { rating: Math.round(mean), provisional: evidence < ENOUGH_EVIDENCE };
}
