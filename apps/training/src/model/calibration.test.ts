import { chanceOf } from '@spinneret/solver/bench';
import { expect, it } from 'vitest';
import { refit } from './calibration.ts';

function forecastsOf(said, truth) {
  return [-3, -2, -1, 0, 1, 2, 3].flatMap((logOdds) =>
    Array.from({ length: 4000 }, (_, game) => ({
      chance: chanceOf(said.scale * logOdds + said.shift),
      won: game < 4000 * chanceOf(truth.scale * logOdds + truth.shift),
    })),
  );
}

it.each([
  { scale: 1, shift: 0 },
  { scale: 1.3, shift: -0.4 },
])('finds the true fit from forecasts made with %o', (said) => {
  const truth = { scale: 0.8, shift: 0.6 };
  expect(refit(said, forecastsOf(said, truth))).toEqual(truth);
});

it('stays finite for a game that is never lost, and ignores certainties', () => {
  const won = Array(500).fill({ chance: 0.9, won: true });
  const fit = refit({ scale: 1, shift: 0 }, [...won, { chance: 1, won: true }, { chance: 0, won: false }]);
  expect(chanceOf(fit.scale * Math.log(9) + fit.shift)).toBeGreaterThan(0.98);
  expect(fit.scale + fit.shift).toBeLessThan(4);
});
