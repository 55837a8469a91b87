import { rate } from 'openskill';
import type { Game as GameRow, Rating, RatingChange } from '../../platform/database/generated/client.ts';

/** What is believed about a player at one game. */
type Skill = Pick<Rating, 'mean' | 'deviation' | 'evidence'>;

/** One match, from one side. */
type Outcome = Pick<RatingChange, 'won' | 'drawn' | 'weight' | 'effort' | 'rivalMean' | 'rivalDeviation'>;

/** The library's own proportions, on the scale that chess has made familiar. */
export const UNRATED: Skill = { mean: 1500, deviation: 350, evidence: 0 };
const SCALE = { beta: UNRATED.deviation / 2, tau: UNRATED.deviation / 100 };
/** In full matches. One rival can give only part of it, so it takes at least three. */
const ENOUGH_EVIDENCE = 4;
const MOST_FROM_ONE_RIVAL = 1.5;

/** A game was really played once it has this many plays and has turned this share of its face-down cards. */
const REAL_PLAYS = 30;
const REAL_TURNS = 1 / 4;
/** What a match weighs against a rival who did nothing, and against one who is new. */
const IDLE_WEIGHT = 0.05;
const NEW_WEIGHT = 0.2;
/** How many matches must be really played before their player is no longer new. */
const EXPERIENCED = 2;
/** What the recent matches against one rival can weigh together. Each full one halves the next. */
const MOST_LATELY = 2;

/** How far a game was really played, from 0 to 1. Collecting a set is proof enough. */
export function effortOf({ plays, sets, turned, hidden }: GameRow): number {
  if (sets > 0) return 1;
  return Math.min(1, plays / REAL_PLAYS, hidden > 0 ? turned / (turned + hidden) / REAL_TURNS : 1);
}

interface Meeting {
  /** The lesser of the two players' efforts. */
  effort: number;
  /** Whether this side lost by giving up or leaving. */
  gaveUp: boolean;
  /** The sum of the efforts of the rival's earlier matches. */
  experience: number;
  /** The sum of the weights of this side's recent matches against them. */
  lately: number;
}

/** How much a match shows about one side. Giving up early is no way to make a loss count for less. */
export function weightOf({ effort, gaveUp, experience, lately }: Meeting): number {
  const played = gaveUp ? 1 : Math.max(IDLE_WEIGHT, effort);
  const known = NEW_WEIGHT + (1 - NEW_WEIGHT) * Math.min(1, experience / EXPERIENCED);
  return played * known * Math.max(0, 1 - lately / MOST_LATELY);
}

export const evidenceOf = ({ weight, effort }: Outcome): number => weight * effort;

/** `fromRival` is the evidence of the earlier matches against the same rival. */
export function skillAfter({ mean, deviation, evidence }: Skill, outcome: Outcome, fromRival: number): Skill {
  const { won, drawn, weight, rivalMean, rivalDeviation } = outcome;
  const sides = [[{ mu: mean, sigma: deviation }], [{ mu: rivalMean, sigma: rivalDeviation }]] as const;
  const [[{ mu, sigma }]] = rate(sides, { ...SCALE, rank: drawn ? [1, 1] : won ? [1, 2] : [2, 1] });
  return {
    mean: mean + weight * (mu - mean),
    deviation: deviation + weight * (sigma - deviation),
    evidence: evidence + Math.min(evidenceOf(outcome), Math.max(0, MOST_FROM_ONE_RIVAL - fromRival)),
  };
}

export function shown({ mean, evidence }: Skill = UNRATED): { rating: number; provisional: boolean } {
  return { rating: Math.round(mean), provisional: evidence < ENOUGH_EVIDENCE };
}
