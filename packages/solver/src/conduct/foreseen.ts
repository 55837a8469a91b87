/** At most one honest game in this many is marked. */
const ODDS = 10_000;
/** A game that was not lucky itself is never marked for its neighbours. */
const LEAST_OWN_FORTUNE = 10;
/** How many of a player's games on each side of one can add to its evidence. */
export const NEIGHBOURS = 8;
/** On each side, the share of a game's stake that rests on it alone. */
const ALONE = 0.9;

/** The luck that marks a game whatever its neighbours are. */
export const ENOUGH_LUCK = Math.log(ODDS / ALONE ** 2) + 1e-9;

/**
 * What one side's games multiply a fortune by, given the nearest first. The stake is spread over runs of every length,
 * and half of it sits out each game, so an honest game in between hides little. For an honest player its mean is 1 at most.
 */
function backingOf(fortunes: number[]): number {
  let [run, sum] = [1, 0];
  for (let index = 0; index < NEIGHBOURS; index++) sum += run *= (1 + (fortunes[index] ?? 0)) / 2;
  return ALONE + ((1 - ALONE) * sum) / NEIGHBOURS;
}

/**
 * Which of a player's games show foresight, from the luck of each in the order in which they were begun. A game that has
 * none counts as a lost bet. Leaving it out would count against someone who finishes only the games that go well.
 */
export function foreseenAmong(lucks: readonly (number | null)[]): boolean[] {
  const fortunes = lucks.map((luck) => (luck === null ? 0 : Math.exp(luck)));
  return fortunes.map((own, index) => {
    const before = fortunes.slice(Math.max(0, index - NEIGHBOURS), index).reverse();
    const after = fortunes.slice(index + 1, index + 1 + NEIGHBOURS);
    return own >= LEAST_OWN_FORTUNE && own * backingOf(before) * backingOf(after) >= ODDS;
  });
}
