import { pointsFor } from '@spinneret/protocol';

export interface Finish {
  playerId: string;
  rank: number;
  points: number;
  /** In each round, or 0. */
  places: number[];
}

/** The worst round is forgiven from the third on, and another from the sixth. So a new round never costs points. */
export function countedRounds(rounds: number): number {
  return rounds - Math.min(2, Math.floor(rounds / 3));
}

/** A season's table, from each round's players in order. Wins part equal points, and those still equal share a rank. */
export function seasonTable(rounds: string[][]): Finish[] {
  const placesOf = new Map<string, number[]>();
  for (const [round, playerIds] of rounds.entries()) {
    for (const [index, playerId] of playerIds.entries()) {
      const places = placesOf.get(playerId) ?? rounds.map(() => 0);
      places[round] = index + 1;
      placesOf.set(playerId, places);
    }
  }
  const rows = [...placesOf].map(([playerId, places]) => {
    const earned = places.map(pointsFor).sort((one, other) => other - one);
    const points = earned.slice(0, countedRounds(rounds.length)).reduce((sum, each) => sum + each, 0);
    return { playerId, points, places, wins: places.filter((place) => place === 1).length };
  });
  rows.sort((one, other) => other.points - one.points || other.wins - one.wins);
  let rank = 0;
  return rows.map(({ wins, ...row }, index) => {
    const above = rows[index - 1];
    if (above?.points !== row.points || above.wins !== wins) rank = index + 1;
    return { ...row, rank };
  });
}
