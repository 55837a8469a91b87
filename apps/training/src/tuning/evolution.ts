import { randomNumbers } from '@spinneret/solver/bench';

export type Weights = Record<string, number>;

export interface Evolution {
  readonly start: Weights;
  /** How far to try each weight from its present value. */
  readonly spread: (name: string, value: number) => number;
  /** How well some weights do on one deal; higher is better. */
  readonly fitness: (weights: Weights, deal: number) => number;
  readonly generations: number;
  /** How far a generation moves, in spreads. */
  readonly rate: number;
  readonly report: (generation: number, meanFitness: number) => void;
}

const PAIRS = 100;

function mapWeights(weights: Weights, change: (name: string, value: number) => number): Weights {
  return Object.fromEntries(Object.entries(weights).map(([name, value]) => [name, change(name, value)]));
}

/**
 * An evolution strategy. Two opposite changes play the same deal, which cancels the luck of the deal, and the weights
 * move towards the better. One game says little, so the answer is the mean of the later generations.
 */
export function evolve({ start, spread, fitness, generations, rate, report }: Evolution): Weights {
  const random = randomNumbers(generations);
  const later: Weights[] = [];
  let weights = start;
  let deal = 0;
  for (let generation = 0; generation < generations; generation++) {
    const pull = mapWeights(weights, () => 0);
    let total = 0;
    let squares = 0;
    for (let pair = 0; pair < PAIRS; pair++) {
      const signs = mapWeights(weights, () => (random() < 0.5 ? -1 : 1));
      const [ahead, behind] = [1, -1].map((side) => {
        const changed = mapWeights(weights, (name, value) => value + side * signs[name]! * spread(name, value));
        return fitness(changed, deal);
      }) as [number, number];
      deal++;
      total += ahead + behind;
      squares += (ahead - behind) ** 2;
      for (const name of Object.keys(pull)) pull[name]! += signs[name]! * (ahead - behind);
    }
    const step = rate / (Math.sqrt(squares) || 1);
    weights = mapWeights(weights, (name, value) => value + step * pull[name]! * spread(name, value));
    if (generation >= 0.7 * generations - 1) later.push(weights);
    report(generation + 1, total / (2 * PAIRS));
  }
  return mapWeights(start, (name) => {
    const mean = later.reduce((sum, each) => sum + each[name]!, 0) / later.length;
    return Number(mean.toFixed(2));
  });
}
