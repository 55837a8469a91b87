// Tests the review's claims by playing them out. A fallible player's games are reviewed; then, for each mistake, the
// unseen cards are shuffled, and the hints finish the same shuffle after the better line and after the player's.
// With `--ladder`, it gives the win rate and the accuracy of each of several imperfect programs instead.
import { parseArgs } from 'node:util';
import {
  type Card,
  type GameRecord,
  type Play,
  type Position,
  type Variant,
  type View,
  facesOf,
  lineOf,
  parseVariant,
  positionOf,
  replayRecord,
  unwrap,
} from '@spinneret/engine';
import { type FairReview, type Mistake, planHints, reviewChoices } from '@spinneret/solver';
import { advise, randomNumbers } from '@spinneret/solver/bench';
import { LADDER, formatRung } from './ladder.ts';
import { percentile } from '../load/figures.ts';
import { dealOf, playByAdvice, processorTime } from '@spinneret/training/games';

const USAGE = 'usage: npm run bench:reviews -- VARIANT [--games N] [--samples N] [--series NAME] [--ladder]';
/** How often the player takes a lesser plan than the hint, and how often they deal at once. */
const SLIPS = 0.25;
const HASTE = 0.03;
const Z_95 = 1.96;

interface Trial {
  game: number;
  mistake: Mistake;
  /** The share of samples won after the better line, less that after the player's. */
  gain: number;
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '100' },
    samples: { type: 'string', default: '8' },
    ladder: { type: 'boolean' },
    series: { type: 'string', default: 'reviews' },
  },
});
const [games, samples] = [Number(values.games), Number(values.samples)];
if (positionals.length !== 1 || !(games > 1 && samples >= 0)) throw new Error(USAGE);
const variant: Variant = unwrap(parseVariant(positionals[0]));
const random = randomNumbers(1);
const reasons = { hints: 0, bare: 0 };

function chooseFallibly(view: View): Play[] | undefined {
  const [best, ...others] = planHints(variant, view);
  if (!best) return undefined;
  reasons.hints++;
  if (!best.why && best.aim.key === 'hint.turns') reasons.bare++;
  if (view.stock > 0 && view.columns.every((cards) => cards.length > 0) && random() < HASTE) return [{ kind: 'deal' }];
  // A lesser line that shows no card could be taken back and forth for ever.
  const lesser = view.stock > 0 && random() < SLIPS ? others[Math.floor(random() * others.length)] : undefined;
  return (lesser ?? best).actions;
}

function withUnseenShuffled({ columns, stock, collected }: Position): Position {
  const hidden = columns.map((cards) => cards.filter((card) => card.startsWith('#')));
  const unseen = facesOf({ columns: hidden, stock, collected });
  const draw = (): Card => unseen.splice(Math.floor(random() * unseen.length), 1)[0]!;
  return {
    columns: columns.map((cards) => cards.map((card) => (card.startsWith('#') ? (`#${draw()}` as const) : card))),
    stock: stock.map(draw),
    collected,
  };
}

function after(start: Position, actions: GameRecord['actions']): Position {
  return positionOf(unwrap(replayRecord({ variant, start, actions })).table, start);
}

function winsAfter(start: Position, line: Play[]): number {
  const game = playByAdvice(variant, after(start, line), (view) => advise(variant, view)[0]?.actions);
  return Number(game.status === 'won');
}

function gainOf({ start, actions }: GameRecord, { action, better, played }: Mistake): number {
  const position = after(start, actions.slice(0, action));
  let gain = 0;
  for (let sample = 0; sample < samples; sample++) {
    const shuffled = withUnseenShuffled(position);
    gain += winsAfter(shuffled, better) - winsAfter(shuffled, played);
  }
  return gain / samples;
}

const sum = (figures: number[]): number => figures.reduce((sofar, figure) => sofar + figure, 0);
const points = (share: number): string => (100 * share).toFixed(1);

/** The mistakes of one game are not independent, so the interval counts games. */
function formatRow(name: string, trials: Trial[]): string {
  const gain = sum(trials.map((trial) => trial.gain)) / trials.length;
  const errors = Array.from({ length: games }, (_, game) =>
    sum(trials.filter((trial) => trial.game === game).map((trial) => trial.gain - gain)),
  );
  const reach = (Z_95 * Math.hypot(...errors)) / trials.length;
  const claimed = sum(trials.map(({ mistake }) => mistake.cost)) / trials.length;
  return `| ${name} | ${trials.length} | ${points(claimed)} | ${points(gain)} ± ${points(reach)} |`;
}

function testClaims(): void {
  const trials: Trial[] = [];
  const times = {
    'the graph': [] as number[],
    'the first mistake': [] as number[],
    'the whole review': [] as number[],
  };
  const accuracies: number[] = [];
  for (let game = 0; game < games; game++) {
    const start = dealOf(variant, values.series, game);
    const record = { variant, start, actions: lineOf(playByAdvice(variant, start, chooseFallibly)) };
    const began = processorTime();
    const reports: (FairReview & { at: number })[] = [];
    for (const review of reviewChoices(record)) reports.push({ ...review, at: processorTime() - began });
    const { mistakes, accuracy, at } = reports.at(-1)!;
    times['the graph'].push(reports[0]!.at);
    times['the first mistake'].push(reports.find((report) => report.mistakes.length > 0)?.at ?? at);
    times['the whole review'].push(at);
    if (accuracy !== null) accuracies.push(accuracy);
    if (samples > 0) trials.push(...mistakes.map((mistake) => ({ game, mistake, gain: gainOf(record, mistake) })));
  }

  console.log('| grade | mistakes | cost claimed | gain measured |\n| --- | --- | --- | --- |');
  for (const grade of ['slip', 'mistake', 'blunder', 'all']) {
    const graded = trials.filter(({ mistake }) => grade === 'all' || mistake.grade === grade);
    if (graded.length > 0) console.log(formatRow(grade, graded));
  }
  for (const [name, taken] of Object.entries(times)) {
    const [median, most] = [0.5, 0.95].map((share) => percentile(taken, share).toFixed(0));
    console.log(`${name}: median ${median} ms of processor time, 95% within ${most} ms`);
  }
  console.log(`this player's median accuracy: ${percentile(accuracies, 0.5)}`);
  console.log(`hints that said only that they turn a card: ${reasons.bare} of ${reasons.hints}`);
}

function climbLadder(): void {
  console.log('| program | games won | median accuracy | middle half |\n| --- | --- | --- | --- |');
  for (const rung of Object.entries(LADDER)) console.log(formatRung(variant, rung, values.series, games));
}

if (values.ladder) climbLadder();
else testClaims();
