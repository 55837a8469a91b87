/** What the first places of a club's round bring to its season. */
export const POINTS_BY_PLACE = [25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2];

/** Any later place brings one point. Place 0 is a missed round. */
export function pointsFor(place: number): number {
  return place === 0 ? 0 : (POINTS_BY_PLACE[place - 1] ?? 1);
}
