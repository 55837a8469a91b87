import { Bettor, type Clues, UNITS } from '@spinneret/solver/bench';

/** One first sight in a solver's line. */
export interface Example {
  clues: Clues;
  /** Which of the faces it was. */
  shown: number;
}

export interface Schedule {
  passes: number;
  rate: number;
  /** How fast unneeded weights fade, for each unit of rate. */
  decay: number;
}

/** The face that was shown is set against this many others, picked at random, which is far quicker than all. */
const RIVALS = 9;
const DECAY_EVERY = 200;
const FIRST_SPREAD = 0.1;

function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((one, other) => one.key - other.key)
    .map(({ item }) => item);
}

function nudge({ weights }: Bettor, clues: readonly number[], change: Float32Array): void {
  for (const clue of clues) {
    for (let unit = 0, row = clue * UNITS; unit < UNITS; unit++) weights[row + unit]! += change[unit]!;
  }
}

/** Raises the chance of the faces that were shown, by stochastic gradient descent. */
export function learn(examples: readonly Example[], { passes, rate, decay }: Schedule, random: () => number): Bettor {
  const bettor = new Bettor();
  const { weights, sums } = bettor;
  weights.set(weights.map(() => FIRST_SPREAD * (random() - 0.5)));
  const [change, shared] = [new Float32Array(UNITS), new Float32Array(UNITS)];
  let steps = 0;
  for (let pass = 0; pass < passes; pass++) {
    for (const { clues, shown } of shuffled(examples, random)) {
      const step = rate * (1 - steps++ / (passes * examples.length));
      const others = clues.faces.toSpliced(shown, 1);
      while (others.length > RIVALS) others.splice(Math.floor(random() * others.length), 1);
      const faces = [clues.faces[shown]!, ...others];
      shared.fill(0);
      bettor.chances({ ...clues, faces }).forEach((chance, index) => {
        const push = step * (Number(index === 0) - chance);
        for (let unit = 0; unit < UNITS; unit++) {
          shared[unit]! += change[unit] = sums[index * UNITS + unit]! > 0 ? (unit % 2 === 0 ? push : -push) : 0;
        }
        nudge(bettor, faces[index]!.clues, change);
      });
      nudge(bettor, clues.setting, shared);
      if (steps % DECAY_EVERY > 0) continue;
      const kept = 1 - decay * step * DECAY_EVERY;
      for (let index = 0; index < weights.length; index++) weights[index]! *= kept;
    }
  }
  return bettor;
}
