import { type GameFit, chanceOf } from '@spinneret/solver/bench';

/** A hint's chance, and how its game ended. */
export interface Forecast {
  readonly chance: number;
  readonly won: boolean;
}

type Fit = Pick<GameFit, 'scale' | 'shift'>;

const STEPS = 25;
/** How firmly the fit is held to leaving the chances as they are. It keeps a game that is never lost finite. */
const INERTIA = 5;

/** Corrects the fit under which some forecasts were made, by logistic regression on their log-odds. */
export function refit(old: Fit, forecasts: readonly Forecast[]): Fit {
  const doubtful = forecasts.filter(({ chance }) => chance > 0 && chance < 1);
  let [scale, shift] = [1, 0];
  for (let step = 0; step < STEPS; step++) {
    let [scaleSlope, shiftSlope] = [INERTIA * (1 - scale), -INERTIA * shift];
    let [scaleCurve, shiftCurve, sharedCurve] = [INERTIA, INERTIA, 0];
    for (const { chance, won } of doubtful) {
      const logOdds = Math.log(chance / (1 - chance));
      const fitted = chanceOf(scale * logOdds + shift);
      const spread = fitted * (1 - fitted);
      scaleSlope += (Number(won) - fitted) * logOdds;
      shiftSlope += Number(won) - fitted;
      scaleCurve += spread * logOdds ** 2;
      sharedCurve += spread * logOdds;
      shiftCurve += spread;
    }
    // Half of Newton's step, since a whole one can overshoot from a poor start.
    const divisor = 2 * (scaleCurve * shiftCurve - sharedCurve ** 2);
    scale += (shiftCurve * scaleSlope - sharedCurve * shiftSlope) / divisor;
    shift += (scaleCurve * shiftSlope - sharedCurve * scaleSlope) / divisor;
  }
  const rounded = (figure: number): number => Number(figure.toFixed(2));
  return { scale: rounded(scale * old.scale), shift: rounded(scale * old.shift + shift) };
}
