// Trains the shipped model further by self-play, or a new one with --fresh,
// and writes it to packages/solver/src/model.
import { parseArgs } from 'node:util';
import { shippedModel } from '@spinneret/solver/bench';
import { processorTime } from '../games.ts';
import { compileKernel } from './kernel.ts';
import { writeKernel, writeWeights } from './store.ts';
import { train } from './train.ts';

const USAGE = 'usage: npm run train -- [--seed N] [--rounds N] [--fresh]';
const ROUNDS_A_SAVE = 10;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '4' },
    rounds: { type: 'string', default: '280' },
    fresh: { type: 'boolean', default: false },
  },
});
const seed = Number(values.seed);
const rounds = Number(values.rounds);
if (!Number.isInteger(seed) || !Number.isInteger(rounds) || rounds < 1) throw new Error(USAGE);

if (writeKernel(await compileKernel())) throw new Error('The kernel was out of date, and is now rewritten. Run again.');
const start = values.fresh ? undefined : shippedModel().network.weights;
for (const { round, model, courses } of train(seed, rounds, start)) {
  if (round % ROUNDS_A_SAVE > 0 && round < rounds) continue;
  writeWeights(model.network.weights);
  const episodes = courses.reduce((sum, course) => sum + course.episodes, 0);
  console.error(`round ${round} of ${rounds}: ${episodes} games in ${(processorTime() / 1000).toFixed(0)} s`);
}
