import { type GameRecord, type Variant, viewOf } from '@spinneret/engine';
import { estimateChance } from '../hints/advice.ts';
import { type Point, pathTo, pointsOf } from '../history.ts';
import { randomNumbers } from '../search/random.ts';
import { accuracyOf } from './accuracy.ts';
import { PlanReview } from './plan-review.ts';
import { type Mistake, isMistake, isSlight } from './mistakes.ts';
import { plansOf, showsCardAt } from './plans.ts';

/** A game judged from what its player could see. The lists of figures have one for each `seq`. */
export interface FairReview {
  chances: number[];
  /** What the action before gave away, as 0 or less, and what its cards brought. Both are 0 if it was undone. */
  choices: number[];
  luck: number[];
  /** The costliest first. */
  mistakes: Mistake[];
  /** From 0 to 100. Null until the review is done, and for a game with nothing to decide. */
  accuracy: number | null;
  decisions: number;
  /** From 0 to 1. */
  progress: number;
  done: boolean;
}

const FEW_MISTAKES = 3;
const MAX_MISTAKES = 5;
/** With this chance or more, a game stands too well to give up. */
const WORTH_PLAYING_ON = 1 / 3;
const PLANS_IN_A_REPORT = 4;
/** Further undone lines are drawn level. */
const MAX_UNDONE_ESTIMATES = 200;

/** Undone lines get a quick figure for the graph wherever they showed a card, and are not judged. */
function estimateUndone(variant: Variant, points: readonly Point[], line: readonly Point[]): Map<Point, number> {
  const undone = new Set(points);
  for (const point of line) undone.delete(point);
  const showing = [...undone].filter(showsCardAt).slice(0, MAX_UNDONE_ESTIMATES);
  return new Map(showing.map((point) => [point, estimateChance(variant, viewOf(point.game.table))]));
}

function chart(
  points: readonly Point[],
  planReviews: readonly PlanReview[],
  undone: ReadonlyMap<Point, number>,
): Pick<FairReview, 'chances' | 'choices' | 'luck'> {
  const levels = new Map(undone);
  const [choices, luck] = [points.map(() => 0), points.map(() => 0)];
  planReviews.forEach(({ plan, chance, cost, departure, fault }, order) => {
    let level = chance;
    levels.set(plan.points[0]!, level);
    const blamed = fault?.mistake.cost ?? 0;
    plan.points.slice(1).forEach((point, index) => {
      const given = (index === departure ? cost - blamed : 0) + (index === fault?.index ? blamed : 0);
      level = Math.max(0, level - given);
      levels.set(point, level);
      choices[point.lastPlayedSeq]! -= given;
    });
    if (plan.shows) luck[plan.points.at(-1)!.lastPlayedSeq] = planReviews[order + 1]!.chance - level;
  });
  for (const point of points) if (!levels.has(point)) levels.set(point, levels.get(point.parent!)!);
  return { chances: points.map((point) => levels.get(point)!), choices, luck };
}

function costliest(planReviews: readonly PlanReview[], resignation?: Mistake): Mistake[] {
  return [...planReviews.flatMap(({ fault }) => fault?.mistake ?? []), ...(resignation ? [resignation] : [])]
    .sort((one, other) => other.cost - one.cost)
    .filter((mistake, place) => place < FEW_MISTAKES || !isSlight(mistake))
    .slice(0, MAX_MISTAKES);
}

/** A game that shows every card from the start is one plan. There each play that keeps the win is a decision. */
function gradeOpenGame({ plan, fault }: PlanReview): Pick<FairReview, 'accuracy' | 'decisions'> {
  if (!fault) return { accuracy: 100, decisions: plan.plays.length };
  // Its accuracy is how far it had come towards the win when that slipped.
  const { index, mistake } = fault;
  return { accuracy: Math.round((100 * index) / (index + mistake.better.length)), decisions: index + 1 };
}

/** A resignation moves no card, and is no part of the accuracy. */
function grade(planReviews: readonly PlanReview[]): Pick<FairReview, 'accuracy' | 'decisions'> {
  const [first] = planReviews;
  if (first?.isOpenAt(0) && first.mattered) return gradeOpenGame(first);
  const decisions = planReviews.filter(({ mattered }) => mattered);
  const isFlawless = decisions.every(({ cost }) => cost === 0);
  // The same numbers each time, so that a game has one accuracy wherever it is reviewed.
  const random = randomNumbers(1);
  return {
    accuracy: accuracyOf(
      decisions.map((each) => ({ cost: each.cost, randomCosts: isFlawless ? [] : each.randomCosts(random) })),
    ),
    decisions: decisions.reduce((count, { parts }) => count + parts, 0),
  };
}

/** The finished review of a game that was resigned: if it stood well, its last action gave away all that was left. */
function withResignation(review: FairReview, planReviews: readonly PlanReview[]): FairReview {
  const action = review.chances.length - 2;
  const chance = review.chances[action]!;
  const mistake = chance >= WORTH_PLAYING_ON && planReviews.at(-1)!.resignation(action, chance);
  if (!mistake) return review;
  return {
    ...review,
    chances: review.chances.with(-1, 0),
    choices: review.choices.with(-1, -chance),
    mistakes: costliest(planReviews, mistake),
  };
}

/**
 * Ever better reviews of a game: a graph from quick estimates, then the plans judged one by one, the likeliest
 * mistakes first. A game has at most one plan for each unseen card, so its length hardly adds to the work.
 */
export function* reviewChoices(record: GameRecord): Generator<FairReview, void> {
  const points = pointsOf(record);
  const line = pathTo(points.at(-1)!);
  const planReviews = plansOf(line).map((plan) => new PlanReview(record.variant, plan));
  const undone = estimateUndone(record.variant, points, line);
  const report = (judged: number): FairReview => {
    const done = judged === planReviews.length;
    const review = {
      ...chart(points, planReviews, undone),
      mistakes: costliest(planReviews),
      ...(done ? grade(planReviews) : { accuracy: null, decisions: 0 }),
      progress: judged / planReviews.length,
      done,
    };
    return done && record.actions.at(-1)?.kind === 'resign' ? withResignation(review, planReviews) : review;
  };
  yield report(0);

  const suspects = planReviews
    .map((planReview) => ({ planReview, suspicion: planReview.glance() }))
    .sort((one, other) => other.suspicion - one.suspicion);
  for (const [order, { planReview }] of suspects.entries()) {
    planReview.judge();
    const toBeat = costliest(planReviews)[MAX_MISTAKES - 1]?.cost ?? 0;
    if (planReview.cost > toBeat && isMistake(planReview)) planReview.blame();
    const judged = order + 1;
    if (planReview.fault || judged % PLANS_IN_A_REPORT === 0 || judged === planReviews.length) yield report(judged);
  }
}

/** The last and best of `reviewChoices`. */
export function fairReview(record: GameRecord): FairReview {
  return [...reviewChoices(record)].at(-1)!;
}
