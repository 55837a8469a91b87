import {
  type Play,
  type Variant,
  type View,
  awaitsFaces,
  formatAction,
  isWhollyOpen,
  startGame,
  viewOf,
} from '@spinneret/engine';
import { findFinish, findProgress } from '../endgames.ts';
import { type Model, chanceOf, shippedModel } from '../model/model.ts';
import type { BeamShape } from '../search/beam.ts';
import { moveCode } from '../search/codes.ts';
import { ROOT } from '../search/tree.ts';
import { follow } from './lines.ts';
import { type Effort, type Ending, Planner } from './planner.ts';
import { type Adviser, remembering, settledLine } from './settling.ts';
import { shortened } from './shortening.ts';

export interface Line {
  /** Ends no later than the first action that shows a new card. */
  actions: Play[];
  /** How often following the hints from there wins, with no undo. */
  chance: number;
}

const MAX_LINES = 4;
const HINT_WORK = 200_000;
/** Where every card shows from the deal, the solver is the only adviser, and has the whole game to search. */
const OPEN_WORK = 1_500_000;
export const GLANCE: Effort = {
  search: { width: 8, perFamily: 1, patience: 4 },
  rests: 12,
  polished: 1,
  weighed: 4,
  work: 20_000,
};
const HINT_WIDTH = 384;
/** Above these log-odds a game is all but won. A wide search gains nothing there, and the many gaps make it slow. */
const SAFE = 4.6;
const safeWidthOf = (width: number): number => 16 + Math.floor(width / 8);
/** For a view from which the usual search finds nothing, or goes round in circles. */
const WIDER: BeamShape = { width: 320, perFamily: 80, patience: 16 };
/** In log-odds. Of lines that end alike, it picks the one that shows its card soonest. */
export const MOVE_COST = 0.002;

function workFor(variant: Variant): number {
  if (isWhollyOpen(variant)) return OPEN_WORK;
  // With a third deck, each position takes longer and more hints need several searches.
  return variant.suits.length > 8 ? HINT_WORK / 2 : HINT_WORK;
}

function effortOf(search: BeamShape, work: number): Effort {
  return { search, rests: search.width / 2, polished: 1, weighed: 24, work };
}

const beamOf = (width: number): BeamShape => ({ width, perFamily: Math.ceil(width / 32), patience: 8 });

/** For a search that is one of many in an answer. */
export const THOROUGH = effortOf(beamOf(128), 100_000);

/** The model's log-odds as a chance for one who follows the hints. */
export function fittedChance(model: Model, { id }: Variant, logOdds: number): number {
  const { scale, shift } = model.games[id];
  return chanceOf(scale * logOdds + shift);
}

const showsAll = ({ columns, stock }: View): boolean => stock === 0 && !columns.some((cards) => cards.includes('##'));

/** The first of the lines that begin with each play. */
export function differentLines(lines: Play[][]): Play[][] {
  const byOpening = new Map<string, Play[]>();
  for (const line of lines) {
    const opening = formatAction(line[0]!);
    if (!byOpening.has(opening)) byOpening.set(opening, line);
  }
  return [...byOpening.values()].slice(0, MAX_LINES);
}

/** The best line, and a few that begin differently. */
function planLines(variant: Variant, view: View, effort: Effort, model: Model): Play[][] {
  const planner = new Planner(variant, view, model);
  const worthOf = ({ merit, node }: Ending): number => merit - MOVE_COST * planner.tree.plays[node]!;
  const endings = planner.plan(effort).slice(0, 16 * MAX_LINES);
  // Spelling a line out takes time, and most begin alike.
  const byFirstStep = new Map<number, Ending>();
  for (const ending of endings.sort((a, b) => worthOf(b) - worthOf(a))) {
    const first = planner.stepsTo(ending.node)[0]!;
    if (!byFirstStep.has(first) && byFirstStep.size <= MAX_LINES) byFirstStep.set(first, ending);
  }
  const [best, ...others] = [...byFirstStep.values()].map((ending) => planner.lineTo(ending));
  return best ? differentLines([shortened(startGame(variant, view), best), ...others]) : [];
}

/**
 * What to play, judged from the view alone: the best line first, then a few that begin differently. `work` bounds
 * each search. Following the first line never loops, however few of its moves are made before asking again.
 */
export function advise(
  variant: Variant,
  view: View,
  {
    work = workFor(variant),
    width = HINT_WIDTH,
    model = shippedModel(),
  }: { work?: number; width?: number; model?: Model } = {},
): Line[] {
  const planWith = (search: BeamShape, from: View): Play[][] => planLines(variant, from, effortOf(search, work), model);
  const plans = remembering((from) => {
    const narrow = safeWidthOf(width);
    const isSafe = narrow < width && (new Planner(variant, from, model).plan(GLANCE)[0]?.logOdds ?? 0) > SAFE;
    return planWith(beamOf(isSafe ? narrow : width), from);
  });
  const anyProgress: Adviser = (from) => {
    const line = findProgress(variant, from);
    return typeof line === 'string' ? null : line;
  };
  const best = settledLine(variant, view, (from) => findFinish(variant, from, work, 1) ?? plans(from)[0], [
    (from) => planWith(WIDER, from)[0],
    ...Array.from(
      { length: MAX_LINES },
      (_, rank): Adviser =>
        (from) =>
          plans(from)[rank],
    ),
    anyProgress,
  ]);
  if (!best) return [];
  if (showsAll(view) && follow(variant, view, best).at(-1)?.status === 'won') return [{ actions: best, chance: 1 }];

  return differentLines([best, ...plans(view)]).map((line) => {
    const actions = line.slice(0, follow(variant, view, line).length);
    // With every card on show, a hint that is not the whole win means that the solver found none.
    return { actions, chance: showsAll(view) ? 0 : chanceAfter(variant, view, actions, model) };
  });
}

/** The chance after a line, before its unseen card shows. The line may also end in a win, or anywhere else. */
export function chanceAfter(variant: Variant, view: View, line: readonly Play[], model = shippedModel()): number {
  const games = follow(variant, view, line);
  const end = games.at(-1);
  if (!end) return estimateChance(variant, view, model);
  if (end.status === 'won') return 1;
  if (!awaitsFaces(end.table)) return estimateChance(variant, viewOf(end.table), model);
  const planner = new Planner(variant, view, model);
  let node = ROOT;
  for (const play of line.slice(0, games.length)) {
    if (play.kind === 'move') node = planner.tree.move(node, moveCode(play.from, play.to, play.count));
  }
  return fittedChance(model, variant, planner.weigh(planner.judge(node)).logOdds);
}

/** A quick figure for a view, from a narrower search than a hint's. */
export function estimateChance(variant: Variant, view: View, model = shippedModel()): number {
  if (showsAll(view)) {
    return view.columns.every((cards) => cards.length === 0) || findFinish(variant, view, workFor(variant), 0) ? 1 : 0;
  }
  const planner = new Planner(variant, view, model);
  const best = planner.plan(GLANCE)[0] ?? planner.plan({ ...THOROUGH, work: GLANCE.work })[0];
  return best ? fittedChance(model, variant, best.logOdds) : 0;
}
