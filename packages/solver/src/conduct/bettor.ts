import { CLUES, type Clues } from './clues.ts';

/** How many sums each clue adds to. It is a multiple of four. */
export const UNITS = 24;
const NO_SUMS = new Float32Array(UNITS);

/** `Math.max` branches, and a sum's sign is a toss-up. */
const aboveZero = (sum: number): number => (sum + Math.abs(sum)) / 2;

/**
 * A small network that says which face a player who knew the cards would be showing. Every other unit speaks for a
 * face and the rest against it, so its weights are one row for each clue and nothing more.
 */
export class Bettor {
  /** The sums of the faces last asked about, which fitting needs. */
  readonly sums = new Float32Array(52 * UNITS);
  private readonly setting = new Float32Array(UNITS);

  constructor(readonly weights = new Float32Array(CLUES * UNITS)) {}

  /** Its chance for each face. They add up to 1 whatever the weights are, and that is all that fairness rests on. */
  chances({ setting, faces }: Clues): number[] {
    const { sums } = this;
    this.add(NO_SUMS, setting, this.setting, 0);
    const stakes = faces.map(({ chance, clues }, index) => {
      const at = index * UNITS;
      this.add(this.setting, clues, sums, at);
      let liking = 0;
      for (let unit = at; unit < at + UNITS; unit += 2) liking += aboveZero(sums[unit]!) - aboveZero(sums[unit + 1]!);
      return chance * Math.exp(liking / 2);
    });
    const total = stakes.reduce((sum, stake) => sum + stake);
    return stakes.map((stake) => stake / total);
  }

  /** Four sums at a time stay in registers, and every ranked game comes through here thousands of times. */
  private add(base: Float32Array, clues: readonly number[], sums: Float32Array, at: number): void {
    const { weights } = this;
    for (let unit = 0; unit < UNITS; unit += 4) {
      let first = base[unit]!;
      let second = base[unit + 1]!;
      let third = base[unit + 2]!;
      let fourth = base[unit + 3]!;
      for (const clue of clues) {
        const row = clue * UNITS + unit;
        first += weights[row]!;
        second += weights[row + 1]!;
        third += weights[row + 2]!;
        fourth += weights[row + 3]!;
      }
      sums[at + unit] = first;
      sums[at + unit + 1] = second;
      sums[at + unit + 2] = third;
      sums[at + unit + 3] = fourth;
    }
  }
}
