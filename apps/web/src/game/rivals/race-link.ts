import type { Race } from '@spinneret/protocol';
import { formatDuration, formatList, variantName } from '../../i18n/index.ts';

export function linkToRace(race: Race): { href: string; name: string; detail: string } {
  const state = race.deadline === null ? 'waiting to start' : `${formatDuration(race.deadline - race.now)} left`;
  return {
    href: `/race/${race.id}`,
    name: formatList(race.players.map(({ player }) => player.name)),
    detail: `${variantName(race.variant)}: ${state}`,
  };
}
