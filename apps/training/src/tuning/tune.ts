// Improves one set of the solver's weights by self-play, and writes it to packages/solver/src/weights.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type Position, type Variant, parseVariant, unwrap } from '@spinneret/engine';
import { WEIGHTS } from '@spinneret/solver/bench';
import { evolve } from './evolution.ts';
import { shortnessFitness, solverFitness } from './fitness.ts';
import { dealOf } from '../games.ts';

const USAGE = 'usage: npm run tune -- solve|shortest VARIANT [--generations N] [--rate R] [--from VARIANT]';
const FILE = 'packages/solver/src/weights.json';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    generations: { type: 'string', default: '30' },
    rate: { type: 'string', default: '0.15' },
    from: { type: 'string' },
  },
});
const [purpose, variantId] = positionals;
const generations = Number(values.generations);
const rate = Number(values.rate);
if (!variantId || !(generations >= 1) || !(rate > 0)) throw new Error(USAGE);
const variant = unwrap(parseVariant(variantId));
const from = unwrap(parseVariant(values.from ?? variantId)).id;

/** The least spread of the weights that are multiplied by large numbers, or that divide. */
const FINE: Record<string, number> = { play: 0.15, linkLength: 0.15, hiddenDepth: 0.6, hiddenCover: 0.3 };
/** And of those that apply seldom. */
const COARSE = /^(set|empty|emptying|turning)$/;

function spread(name: string, value: number): number {
  // The link is the unit of the other weights.
  if (name === 'link') return 0;
  const least = FINE[name] ?? (name.endsWith('Toil') ? 0.08 : COARSE.test(name) ? 6 : 1.5);
  return least + 0.2 * Math.abs(value);
}

function tune<Tuned extends object>(
  start: Tuned,
  fitness: (variant: Variant, deal: Position, weights: Tuned) => number,
): Tuned {
  return evolve({
    start: start as Record<string, number>,
    spread,
    fitness: (weights, deal) => fitness(variant, dealOf(variant, `tuning-${generations}`, deal), weights as Tuned),
    generations,
    rate,
    report: (generation, mean) => console.error(`generation ${generation}: fitness ${mean.toFixed(3)}`),
  }) as Tuned;
}

/** Reads the file anew, since another tuner may have written to it meanwhile. */
function save(change: (weights: typeof WEIGHTS) => typeof WEIGHTS): void {
  const changed = change(JSON.parse(readFileSync(FILE, 'utf8')) as typeof WEIGHTS);
  writeFileSync(FILE, `${JSON.stringify(changed, null, 2)}\n`);
}

if (purpose === 'solve') {
  const tuned = tune(WEIGHTS.solve[from], solverFitness);
  save((weights) => ({ ...weights, solve: { ...weights.solve, [variant.id]: tuned } }));
} else if (purpose === 'shortest') {
  const shortest = tune(WEIGHTS.shortest, shortnessFitness);
  save((weights) => ({ ...weights, shortest }));
} else {
  throw new Error(USAGE);
}
