import { SUIT_PATHS, type Suit } from '@spinneret/engine';

type Spot = readonly [x: number, y: number];

const pairs = (...rows: number[]): Spot[] =>
  rows.flatMap((y): Spot[] => [
    [-1, y],
    [1, y],
  ]);
const middle = (...rows: number[]): Spot[] => rows.map((y) => [0, y]);
const THIRD = 1 / 3;

/** The usual pattern of pips for each rank from 1, with both axes from -1 to 1. */
const PIP_SPOTS: readonly (readonly Spot[])[] = [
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

/**
 * All of a card's pips as one outline, since a browser pays in every frame for each shape with a transform of its own.
 * A small card has one large pip in place of the usual pattern.
 */
export function pipsOf(suit: Suit, rank: number, small: boolean): string {
  const spots = PIP_SPOTS[small ? 0 : rank - 1] ?? [];
  const crowded = spots.length > 8;
  const size = spots.length === 1 ? (small ? 0.8 : 0.66) : crowded ? 0.2 : 0.25;
  const outlines = spots.map(([across, down]) =>
    SUIT_PATHS[suit].replace(/([-\d.]+),([-\d.]+)/g, (_, x: string, y: string) => {
      const left = across * 26 + Number(x) * size;
      const top = down * (crowded ? 35 : 31) - 3 + Number(y) * (down > 0 ? -size : size);
      return `${left.toFixed(1)},${top.toFixed(1)}`;
    }),
  );
  return outlines.join('');
}
