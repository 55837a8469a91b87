import type { Suit } from '@spinneret/engine';

/** Each suit's outline, 100 units across and centred on the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  S: 'M0-50C-12-27-45-12-45 12c0 24 29 30 41 11-1 11-5 20-13 27h34C9 43 5 34 4 23c12 19 41 13 41-11C45-12 12-27 0-50z',
  H: 'M0 48C-12 26-48 6-48-21c0-31 40-35 48-5 8-30 48-26 48 5C48 6 12 26 0 48z',
  D: 'M0-50Q17-22 41 0 17 22 0 50-17 22-41 0-17-22 0-50z',
  C: 'M-10-8A22 22 0 1 1 10-8L9-3A22 22 0 1 1 4 19c1 13 5 24 13 31h-34c8-7 12-18 13-31A22 22 0 1 1-9-3z',
};

type Spot = readonly [x: number, y: number];

const pairs = (...rows: number[]): Spot[] =>
  rows.flatMap((y): Spot[] => [
    [-1, y],
    [1, y],
  ]);
const middle = (...rows: number[]): Spot[] => rows.map((y) => [0, y]);
const THIRD = 1 / 3;

/** The usual pattern of pips for each rank from 1, with both axes from -1 to 1. */
export const PIP_SPOTS: readonly (readonly Spot[])[] = [
  middle(0),
  middle(-0.8, 0.8),
  middle(-1, 0, 1),
  pairs(-0.8, 0.8),
  [...pairs(-1, 1), ...middle(0)],
  pairs(-1, 0, 1),
  [...pairs(-1, 0, 1), ...middle(-0.5)],
  [...pairs(-1, 0, 1), ...middle(-0.5, 0.5)],
  [...pairs(-1, -THIRD, THIRD, 1), ...middle(0)],
  [...pairs(-1, -THIRD, THIRD, 1), ...middle(-2 * THIRD, 2 * THIRD)],
];
