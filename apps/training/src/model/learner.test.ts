import { readFileSync } from 'node:fs';
import { VARIANTS, viewOfPosition } from '@spinneret/engine';
import { Planner, ROOT, STORED_MODEL, chanceOf, randomNumbers } from '@spinneret/solver/bench';
import { expect, it, vi } from 'vitest';
import { dealOf } from '../games.ts';
import { compileKernel } from './kernel.ts';
import { Learner, freshWeights, logOddsOf } from './learner.ts';

const shipped = JSON.parse(readFileSync('packages/solver/src/model/kernel.json', 'utf8'));

function openingOf(learner, index) {
  const { network } = learner;
  const view = viewOfPosition(dealOf(VARIANTS['spider-4'], 'learner', index));
  new Planner(VARIANTS['spider-4'], view, { network, games: STORED_MODEL.games }).judge(ROOT);
  return network.input.terms.slice(0, network.input.size);
}

it('ships the kernel that its source compiles to', async () => {
  expect(await compileKernel()).toEqual(shipped);
});

it('has the same sums without SIMD: the odds to the bit, and the gradients to their rounding', () => {
  const vector = new Learner(freshWeights(randomNumbers(1)));
  const { Module } = WebAssembly;
  vi.spyOn(WebAssembly, 'Module').mockImplementation(function (code) {
    if (Buffer.from(code).toString('base64') === shipped.vector) throw new WebAssembly.CompileError('No SIMD');
    return new Module(code);
  });
  const scalar = new Learner(freshWeights(randomNumbers(1)));
  expect(WebAssembly.Module).toHaveBeenCalledTimes(2);
  vi.restoreAllMocks();
  for (let index = 0; index < 20; index++) {
    const terms = openingOf(vector, index);
    expect(logOddsOf(scalar.network, terms, 2)).toBe(logOddsOf(vector.network, terms, 2));
    for (const learner of [vector, scalar]) learner.addGradient({ terms, slot: 2, target: 1 });
  }
  expect(scalar.gradients.filter((gradient) => gradient !== 0).length).toBeGreaterThan(1000);
  expect(scalar.gradients.every((gradient, index) => Math.abs(gradient - vector.gradients[index]) < 1e-5)).toBe(true);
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
