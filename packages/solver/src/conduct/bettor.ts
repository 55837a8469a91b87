import { CLUES, type Clues } from './clues.ts';

/** How many sums each clue adds to. */
export const UNITS = 24;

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
    this.add(setting, this.setting.fill(0), 0);
    const stakes = faces.map(({ chance, clues }, index) => {
      const at = index * UNITS;
      sums.set(this.setting, at);
      this.add(clues, sums, at);
      let liking = 0;
      for (let unit = at; unit < at + UNITS; unit += 2)
        liking += Math.max(0, sums[unit]!) - Math.max(0, sums[unit + 1]!);
      return chance * Math.exp(liking / 2);
    });
    const total = stakes.reduce((sum, stake) => sum + stake);
    return stakes.map((stake) => stake / total);
  }

  private add(clues: readonly number[], sums: Float32Array, at: number): void {
    const { weights } = this;
    for (const clue of clues) {
      for (let unit = 0, row = clue * UNITS; unit < UNITS; unit++) sums[at + unit]! += weights[row + unit]!;
    }
  }
}
