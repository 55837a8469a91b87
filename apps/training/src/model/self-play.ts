import { CARDS, FACE_DOWN, type Variant, type View, startGame, viewOf } from '@spinneret/engine';
import {
  type Effort,
  type Ending,
  type Model,
  Planner,
  ROOT,
  chanceOf,
  findFinish,
  spellOut,
  unseenCards,
} from '@spinneret/solver/bench';

/** The end of a line in the network's terms, and what came of it: the end of the best next line, a loss or a win. */
interface Trial {
  readonly position: Int32Array;
  readonly next: Int32Array | 0 | 1;
}

/** One choice. The best line comes first, and all met the same cards. */
interface Step {
  readonly trials: Trial[];
  /** Whether the game went on from the best line. */
  readonly heeded: boolean;
}

export interface Episode {
  readonly slot: number;
  readonly steps: Step[];
}

interface Choice {
  readonly view: View;
  readonly logOdds: number;
  readonly lines: { readonly steps: number[]; readonly position: Int32Array }[];
}

/** The search that hints use, made narrow so that many games can be played. */
const QUICK: Effort = {
  search: { width: 16, perFamily: 1, patience: 5 },
  rests: 12,
  polished: 1,
  weighed: 3,
  work: 20_000,
};
/** Before a game is given up. */
const THOROUGH: Effort = { ...QUICK, search: { width: 80, perFamily: 20, patience: 12 }, work: 30_000 };
const FINISH_WORK = 30_000;
const RIVALS = 2;
/** How often a rival is to deal at once, which people do and the planner does not. */
const HASTE = 0.04;
/** How often the game goes on from a rival. */
const WANDERING = 0.05;
/** A game that is all but decided teaches little, and is left at this rate. */
const LEAVING = 0.25;
const HOPELESS = -3.5;
const SAFE = 5.5;

export function shuffled<Item>(items: Item[], random: () => number): Item[] {
  for (let index = items.length - 1; index > 0; index--) {
    const other = Math.floor(random() * (index + 1));
    [items[index], items[other]] = [items[other]!, items[index]!];
  }
  return items;
}

/** The best line from a view and a few rivals, mostly close ones; or how the game ends. */
function choiceAt(variant: Variant, view: View, model: Model, random: () => number): Choice | 0 | 1 {
  if (view.stock === 0 && !view.columns.some((cards) => cards.includes(FACE_DOWN))) {
    return view.columns.every((cards) => cards.length === 0) || findFinish(variant, view, FINISH_WORK, 0) ? 1 : 0;
  }
  const planner = new Planner(variant, view, model);
  let endings = planner.plan(QUICK);
  if (endings.length === 0) endings = planner.plan(THOROUGH);
  const tried: Ending[] = endings.splice(0, 1);
  if (!tried[0]) return 0;
  while (tried.length <= RIVALS && endings.length > 0) {
    const [rival] =
      view.stock > 0 && random() < HASTE
        ? [planner.judgeDeal(ROOT)]
        : endings.splice(Math.floor(random() ** 2 * endings.length), 1);
    if (tried.every(({ logOdds }) => Math.abs(logOdds - rival!.logOdds) > 1e-5)) tried.push(rival!);
  }
  const { input } = model.network;
  const lines = tried.map(({ judged }) => {
    planner.judge(judged);
    return { steps: planner.stepsTo(judged), position: input.terms.slice(0, input.size) };
  });
  return { view, logOdds: tried[0].logOdds, lines };
}

/** The view after a line, whose new cards are the first of `cards` wherever they turn up. */
function viewAfter(variant: Variant, view: View, steps: number[], cards: number[]): View {
  const drawn: number[] = [];
  const { game } = spellOut(startGame(variant, view), steps, (id) => {
    if (!drawn.includes(id)) drawn.push(id);
    return CARDS[cards[drawn.indexOf(id)]!]!;
  });
  return viewOf(game.table);
}

/** Plays on from a view, drawing each unseen card at random. `onChoice` hears of each view, with its chance. */
export function playEpisode(
  variant: Variant,
  start: View,
  model: Model,
  random: () => number,
  onChoice: (view: View, chance: number) => void,
): Episode {
  const steps: Step[] = [];
  let choice = choiceAt(variant, start, model, random);
  while (typeof choice === 'object') {
    const { view, logOdds, lines } = choice;
    onChoice(view, chanceOf(logOdds));
    if ((logOdds < HOPELESS || logOdds > SAFE) && random() < LEAVING) break;
    const cards = shuffled(unseenCards(variant, view), random);
    const nexts = lines.map((line) => choiceAt(variant, viewAfter(variant, view, line.steps, cards), model, random));
    const followed = random() < WANDERING ? lines.length - 1 : 0;
    const trials = nexts.map((next, index) => ({
      position: lines[index]!.position,
      next: typeof next === 'object' ? next.lines[0]!.position : next,
    }));
    steps.push({ trials, heeded: followed === 0 });
    choice = nexts[followed]!;
  }
  return { slot: model.games[variant.id].slot, steps };
}
