// Whether a game followed the coach. Strong play agrees with it often too, so agreeing is only half of the test. The
// other half is where the game departs from it: a strong player's own choices are often what another planner would do.
import {
  type Game,
  type GameRecord,
  type Play,
  carryAt,
  formatAction,
  legalPlays,
  lineOf,
  progressOf,
  replayRecord,
  unwrap,
  viewOf,
} from '@spinneret/engine';
import { advise } from '../hints/advice.ts';
import { shakenModel } from '../model/model.ts';

/** How often a follower who makes some moves alone agrees with the coach, and how often a strong player may. */
const [FOLLOWER, STRONG] = [0.83, 0.6];
const AGREEING = Math.log(FOLLOWER / STRONG);
const DEPARTING = Math.log((1 - FOLLOWER) / (1 - STRONG));
/** In logarithms of the odds. Most games soon fall to the second, and cost no more. */
const [ENOUGH, HOPELESS] = [6, -7];
const MOST_PLAYS = 600;
/** In a shorter game, planners of every width often make the very same moves. */
const FEWEST_CHOICES = 60;

/** Other planners would have made at least this share of a strong player's departures, and few of a follower's. */
const EXPLAINED_SHARE = 0.2;
/** Or they would have offered this share, if only as a lesser line. */
const OFFERED_SHARE = 0.6;
/** A planner that is nearly the coach departs less often than this, and then for a line that others only came close to. */
const SELDOM = 0.08;
/** How often the game must have sided with the coach against another planner. Where all agree, nothing is shown. */
const FEWEST_SIDINGS = 4;
const SHAKE = 0.3;
const CHEAP_PLANNERS = 3;

type Tuning = Parameters<typeof advise>[2];
let panel: Tuning[] | undefined;

/** Planners of other widths and weights than the coach's, the cheapest first. */
function otherPlanners(): Tuning[] {
  return (panel ??= [
    { width: 16 },
    { width: 40, model: shakenModel(2, SHAKE) },
    { width: 64, model: shakenModel(1, SHAKE) },
    { width: 96 },
    { width: 192 },
    { width: 576 },
  ]);
}

interface Choice {
  game: Game;
  play: Play;
  agrees: boolean;
  /** How many times a new card had been shown. One hint reaches from one such time to the next. */
  stretch: number;
}

const same = (one: Play, other?: Play): boolean => other !== undefined && formatAction(one) === formatAction(other);

function lineFrom({ variant, table }: Game, planner?: Tuning): Play[] {
  return advise(variant, viewOf(table), planner)[0]?.actions ?? [];
}

function unseenIn(game: Game): number {
  const { hidden, stock } = progressOf(game);
  return hidden + stock;
}

/** The choices in the line that stands after all undos, up to where no card is hidden and Finish may be playing. */
export function* choicesIn(record: GameRecord): Generator<Choice> {
  const actions = lineOf(unwrap(replayRecord(record))).slice(0, MOST_PLAYS);
  if (actions.length < FEWEST_CHOICES) return;
  const games: Game[] = [];
  games.push(unwrap(replayRecord({ ...record, actions }, (before) => games.push(before))));
  const met = new Set<string>();
  let hint: Play[] = [];
  let following = true;
  let [stretch, carriedTo] = [0, 0];
  for (const [index, play] of actions.entries()) {
    const game = games[index]!;
    if (unseenIn(game) === 0) return;
    const key = JSON.stringify(viewOf(game.table));
    // A dragged pile is one choice, however many moves it takes, and so is a table that comes round again.
    const isChoice = index >= carriedTo && !met.has(key) && legalPlays(game.variant, game.table).length > 1;
    // Some ask again after every move, and some play a whole hint out, which may begin with a move that is no choice.
    if (!same(play, hint[0]) && (isChoice || following)) hint = lineFrom(game);
    if (isChoice) {
      yield { game, play, agrees: same(play, hint[0]), stretch };
      carriedTo = index + (carryAt(games, index)?.length ?? 1);
    }
    met.add(key);
    following = same(play, hint[0]);
    hint = following ? hint.slice(1) : [];
    if (unseenIn(games[index + 1]!) < unseenIn(game)) stretch++;
  }
}

function hasAtLeast<Item>(count: number, items: Item[], holds: (item: Item) => boolean): boolean {
  let found = 0;
  return items.some((item) => holds(item) && ++found >= count);
}

/** The best place that another planner gives a play among its lines. It is infinite if none offers it. */
function placeAmongOthers({ game: { variant, table }, play }: Choice): number {
  let best = Infinity;
  for (const planner of otherPlanners()) {
    const place = advise(variant, viewOf(table), planner).findIndex(({ actions }) => same(play, actions[0]));
    if (place === 0) return place;
    if (place > 0) best = Math.min(best, place);
  }
  return best;
}

function departsLikeAnotherPlanner(choices: Choice[]): boolean {
  const places = choices.filter(({ agrees }) => !agrees).map(placeAmongOthers);
  const offered = places.filter(Number.isFinite).length;
  const explained = places.length < SELDOM * choices.length ? offered : places.filter((place) => place === 0).length;
  // A short game has few departures, so one of them is given the benefit of the doubt.
  return offered > 0 && (explained >= EXPLAINED_SHARE * places.length || offered + 1 >= OFFERED_SHARE * places.length);
}

function sidesWithCoach({ game, play, agrees }: Choice): boolean {
  const planners = otherPlanners().slice(0, CHEAP_PLANNERS);
  return agrees && planners.some((each) => !same(play, lineFrom(game, each)[0]));
}

/** How many hints it takes to explain a game's likeness to the coach. Each is taken to be the one that explains most. */
export function hintsNeeded(record: GameRecord): number {
  const choices: Choice[] = [];
  const stretches = new Map<number, number>();
  let evidence = 0;
  for (const choice of choicesIn(record)) {
    const weight = choice.agrees ? AGREEING : DEPARTING;
    choices.push(choice);
    stretches.set(choice.stretch, (stretches.get(choice.stretch) ?? 0) + weight);
    if ((evidence += weight) <= HOPELESS) return 0;
  }
  if (evidence < ENOUGH || choices.length < FEWEST_CHOICES) return 0;
  if (departsLikeAnotherPlanner(choices) || !hasAtLeast(FEWEST_SIDINGS, choices, sidesWithCoach)) return 0;
  return (
    1 + [...stretches.values()].sort((one, other) => other - one).findIndex((weight) => (evidence -= weight) < ENOUGH)
  );
}
