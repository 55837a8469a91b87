import { readFileSync } from 'node:fs';
import { VARIANTS, viewOfPosition } from '@spinneret/engine';
import { Planner, ROOT, STORED_MODEL, chanceOf, randomNumbers } from '@spinneret/solver/bench';
import { expect, it } from 'vitest';
import { dealOf } from '../games.ts';
import { compileKernel } from './kernel.ts';
import { Learner, freshWeights, logOddsOf } from './learner.ts';

function openingOf(learner, index) {
  const { network } = learner;
  const view = viewOfPosition(dealOf(VARIANTS['spider-4'], 'learner', index));
  new Planner(VARIANTS['spider-4'], view, { network, games: STORED_MODEL.games }).judge(ROOT);
  return network.input.terms.slice(0, network.input.size);
}

it('ships the kernel that its source compiles to', async () => {
  const { code } = JSON.parse(readFileSync('packages/solver/src/model/kernel.json', 'utf8'));
  expect(Buffer.from(await compileKernel()).toString('base64')).toBe(code);
});

it('gives each weight the gradient that nudging it shows', () => {
  const learner = new Learner(freshWeights(randomNumbers(1)));
  const { network, gradients } = learner;
  const terms = openingOf(learner, 0);
  const error = chanceOf(logOddsOf(network, terms, 2)) - 1;
  learner.addGradient({ terms, slot: 2, target: 1 });
  const gaps = [];
  for (let index = 0; index < gradients.length; index += 7) {
    const [below, above] = [-0.0005, 0.0005].map((nudge) => {
      const weight = network.weights[index];
      network.weights[index] += nudge;
      const logOdds = logOddsOf(network, terms, 2);
      network.weights[index] = weight;
      return logOdds;
    });
    const nudged = (error * (above - below)) / 0.001;
    if (nudged !== 0 || gradients[index] !== 0) gaps.push(Math.abs(nudged - gradients[index]));
  }
  expect(gaps.length).toBeGreaterThan(1000);
  // A nudge may carry a unit across zero, where the slope changes.
  expect(gaps.filter((gap) => gap > 0.0002).length / gaps.length).toBeLessThan(0.01);
});
