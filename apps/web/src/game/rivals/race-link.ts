import { VARIANTS } from '@spinneret/engine';
import type { Race } from '@spinneret/protocol';
import { formatDuration, listOf } from '../../ui/format.ts';

export function linkToRace(race: Race): { href: string; name: string; detail: string } {
  const state = race.deadline === null ? 'waiting to start' : `${formatDuration(race.deadline - race.now)} left`;
  return {
    href: `/race/${race.id}`,
    name: listOf(race.players.map(({ player }) => player.name)),
    detail: `${VARIANTS[race.variant].name}: ${state}`,
  };
}
