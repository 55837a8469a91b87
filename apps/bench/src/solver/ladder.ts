// Programs of falling skill play the same deals with no undo, to show how accuracy goes with the share of games won.
import {
  type Play,
  type Position,
  type Variant,
  type View,
  legalPlays,
  lineOf,
  replayRecord,
  tableOf,
  unwrap,
} from '@spinneret/engine';
import { fairReview } from '@spinneret/solver';
import { advise, randomNumbers } from '@spinneret/solver/bench';
import { dealOf, playByAdvice } from '@spinneret/training/games';
import { percentile } from '../load/figures.ts';
import { playAlone } from '../marks/players.ts';
import { formatShare } from './shares.ts';

type Program = (variant: Variant, start: Position, random: () => number) => Play[];

/** Random play might never end. */
const MOST_CHOICES = 400;
const RANDOM_DEALS = 0.1;

function choosing(choose: (variant: Variant, view: View, random: () => number) => Play[] | undefined): Program {
  return (variant, start, random) => {
    let choices = 0;
    const next = (view: View): Play[] | undefined =>
      choices++ < MOST_CHOICES ? choose(variant, view, random) : undefined;
    return lineOf(playByAdvice(variant, start, next));
  };
}

/** Takes a lesser plan in place of this share of the hints. With the stock gone, it could take one back and forth. */
function slipping(share: number): Program {
  return choosing((variant, view, random) => {
    const [best, ...others] = advise(variant, view);
    const lesser = view.stock > 0 && random() < share ? others[Math.floor(random() * others.length)] : undefined;
    return (lesser ?? best)?.actions;
  });
}

/** Makes one random play in place of this share of the hints. */
function careless(share: number): Program {
  return choosing((variant, view, random) => {
    if (random() >= share) return advise(variant, view)[0]?.actions;
    const legal = legalPlays(variant, tableOf(view));
    const moves = legal.filter(({ kind }) => kind === 'move');
    const play =
      moves.length === 0 || random() < RANDOM_DEALS ? legal.at(-1) : moves[Math.floor(random() * moves.length)];
    return play && [play];
  });
}

export const LADDER = {
  hints: careless(0),
  'random-25': careless(0.25),
  'lesser-50': slipping(0.5),
  'random-50': careless(0.5),
  greedy: (variant, start, random) => playAlone(variant, start, String(random()), 0.3),
  'random-75': careless(0.75),
  'random-100': careless(1),
} satisfies Record<string, Program>;

/** A row of the table: the share of games won, the median accuracy, and the range of the middle half. */
export function formatRung(
  variant: Variant,
  [name, program]: [string, Program],
  series: string,
  games: number,
): string {
  const accuracies: number[] = [];
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const start = dealOf(variant, series, game);
    const record = { variant, start, actions: program(variant, start, randomNumbers(game + 1)) };
    if (unwrap(replayRecord(record)).status === 'won') wins++;
    const { accuracy } = fairReview(record);
    if (accuracy !== null) accuracies.push(accuracy);
  }
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => percentile(accuracies, share));
  return `| ${name} | ${formatShare(wins, games)} | ${median} | ${low}–${high} |`;
}
