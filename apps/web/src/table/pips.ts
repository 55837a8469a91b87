import type { Suit } from '@spinneret/engine';

/** Each suit's outline, 100 units across and centred on the origin. Every number is part of an absolute `x,y`. */
export const SUIT_PATHS: Record<Suit, string> = {
  S: 'M0,-50C-12,-27 -45,-12 -45,12C-45,36 -16,42 -4,23C-5,34 -9,43 -17,50L17,50C9,43 5,34 4,23C16,42 45,36 45,12C45,-12 12,-27 0,-50Z',
  H: 'M0,48C-12,26 -48,6 -48,-21C-48,-52 -8,-56 0,-26C8,-56 48,-52 48,-21C48,6 12,26 0,48Z',
  D: 'M0,-50Q17,-22 41,0Q17,22 0,50Q-17,22 -41,0Q-17,-22 0,-50Z',
  C: 'M-10,-8C-22.5,-14.4 -25.9,-30.6 -17.1,-41.4C-8.3,-52.3 8.3,-52.3 17.1,-41.4C25.9,-30.6 22.5,-14.4 10,-8L9,-3C18.4,-12.8 34.3,-11.9 42.5,-1C50.7,9.8 47.1,25.4 35.1,31.7C23,38 8.2,31.9 4,19C5,32 9,43 17,50L-17,50C-9,43 -5,32 -4,19C-8.2,31.9 -23,38 -35.1,31.7C-47.1,25.4 -50.7,9.8 -42.5,-1C-34.3,-11.9 -18.4,-12.8 -9,-3Z',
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
