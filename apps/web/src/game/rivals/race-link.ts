import type { Race } from '@spinneret/protocol';
import { formatDuration, t, variantName } from '../../i18n/index.ts';
import { describeTime } from '../../ui/local-time.svelte.ts';
import { namesOf } from './race-words.ts';

function describeState({ variant, deadline, scheduledAt, now }: Race): string {
  const game = variantName(variant);
  if (deadline !== null) return t('rival.link.running', { game, time: formatDuration(deadline - now) });
  if (scheduledAt && scheduledAt > now)
    return t('rival.link.scheduled', { game, when: describeTime(scheduledAt, 'short') });
  return t('rival.link.waiting', { game });
}

export function linkToRace(race: Race): { href: string; name: string; detail: string } {
  return {
    href: `/race/${race.id}`,
    name: race.title ?? namesOf(race.players, undefined, race.total),
    detail: describeState(race),
  };
}
