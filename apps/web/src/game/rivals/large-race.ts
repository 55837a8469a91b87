import type { Race, Racer } from '@spinneret/protocol';
import { RACE_LEADERS, RACE_PAGE_SIZE } from '@spinneret/protocol/constants';

/** Whether an answer holds only some of the racers. */
export function isLarge({ total }: Race): boolean {
  return total > RACE_PAGE_SIZE;
}

/** Those whom a page shows unasked: everyone, or else the leaders and the viewer's neighbours. */
export function racersShown(race: Race): Racer[] {
  return isLarge(race) ? [...race.players.slice(0, RACE_LEADERS), ...race.near] : race.players;
}
