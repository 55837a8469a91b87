import {
  COLUMN_ROWS,
  GAME,
  GAME_OUTPUT,
  GAME_SLOTS,
  HIDDEN_BIAS,
  HIDDEN_LAYER,
  KINDS,
  LEAK,
  Network,
  OUTPUT,
  PLACES,
  ROW_COUNT,
  WIDTH,
  chanceOf,
} from '@spinneret/solver/bench';

/** A position in the network's terms, and the chance that it should give. */
export interface Lesson {
  readonly terms: Int32Array;
  readonly slot: number;
  readonly target: number;
}

const BATCH = 2048;
const MOMENTUM = 0.9;
const SQUARES_KEPT = 0.995;
/** Many rows of a position's description are seldom named, and would learn the luck of a few games. */
const DESCRIPTION_DECAY = 0.5;
const LAYER_DECAY = 0.05;
/** How far the average moves towards the weights at each step. */
const FOLLOWING = 0.006;
/** The pools are sums of many parts, so the same step moves the hidden layer much further. */
const HIDDEN_LAYER_PACE = 0.25;

export function logOddsOf(network: Network, terms: Int32Array, slot: number): number {
  network.input.terms.set(terms);
  network.input.size = terms.length;
  return network.logOdds(slot);
}

const isInHiddenLayer = (row: number): boolean => row >= HIDDEN_LAYER && row < HIDDEN_BIAS;

/** Random weights, but for each game's own: games start alike. */
export function freshWeights(random: () => number): Float32Array {
  return Float32Array.from({ length: ROW_COUNT * WIDTH }, (_, index) => {
    const row = Math.floor(index / WIDTH);
    const isOfOneGame = row >= HIDDEN_BIAS && row < GAME + KINDS * GAME_SLOTS && row !== OUTPUT;
    return (2 * random() - 1) * (isOfOneGame ? 0 : isInHiddenLayer(row) ? 0.05 : 0.08);
  });
}

/** Lowers the network's cross-entropy with AdamW. */
export class Learner {
  readonly network: Network;
  readonly gradients: Float32Array;
  private readonly means = new Float32Array(PLACES.terms);
  private readonly squares = new Float32Array(PLACES.terms);
  private steps = 0;

  constructor(weights: Float32Array) {
    this.network = new Network();
    this.network.weights.set(weights);
    this.gradients = this.network.numbers.subarray(PLACES.gradients, PLACES.end);
  }

  /** `average` follows the weights. It is far steadier than they are, so it plays the games. */
  study(lessons: readonly Lesson[], rate: number, average: Float32Array): void {
    for (const [index, lesson] of lessons.entries()) {
      this.addGradient(lesson);
      if ((index + 1) % BATCH === 0) this.step(rate, average);
    }
  }

  addGradient({ terms, slot, target }: Lesson): void {
    const { network, gradients } = this;
    const { numbers } = network;
    const error = chanceOf(logOddsOf(network, terms, slot)) - target;
    const shared = OUTPUT * WIDTH;
    const own = (GAME_OUTPUT + slot) * WIDTH;
    for (let unit = 0; unit < WIDTH; unit++) {
      const level = numbers[PLACES.hidden + unit]!;
      const slope = level > 0 ? error : LEAK * error;
      gradients[shared + unit]! += slope * level;
      gradients[own + unit]! += slope * level;
      numbers[PLACES.hiddenGradient + unit] = slope * (numbers[shared + unit]! + numbers[own + unit]!);
    }
    network.kernel.backward(terms.length, HIDDEN_BIAS + slot);
  }

  private step(fullRate: number, average: Float32Array): void {
    const { gradients, means, squares } = this;
    const { weights } = this.network;
    this.steps++;
    // The first steps are short, while the sizes of the gradients are still a guess.
    const rate = fullRate * Math.sqrt(1 - SQUARES_KEPT ** this.steps) * Math.min(1, this.steps / 100);
    for (let row = 0; row < ROW_COUNT; row++) {
      const pace = isInHiddenLayer(row) ? HIDDEN_LAYER_PACE * rate : rate;
      const decay = row < COLUMN_ROWS.hiddenAndRuns ? LAYER_DECAY : DESCRIPTION_DECAY;
      for (let index = row * WIDTH; index < (row + 1) * WIDTH; index++) {
        // The small addend keeps the means of unused rows from becoming subnormal, which is very slow.
        const gradient = gradients[index]! + 1e-12;
        const mean = (means[index] = MOMENTUM * means[index]! + (1 - MOMENTUM) * gradient);
        const square = (squares[index] = SQUARES_KEPT * squares[index]! + (1 - SQUARES_KEPT) * gradient * gradient);
        const weight = (weights[index]! -= pace * (mean / (Math.sqrt(square) + 0.002) + decay * weights[index]!));
        average[index]! += FOLLOWING * (weight - average[index]!);
      }
    }
    gradients.fill(0);
  }
}
