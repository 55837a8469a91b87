import type { VariantId } from '@spinneret/engine';
import { gameName } from '../../core/previews/preview.ts';
import type { CalendarEvent } from '../../platform/calendar.ts';
import type { Contest } from '../../platform/database/generated/client.ts';
import { found } from '../../platform/failure.ts';
import type { SpokenLanguage } from '../../platform/languages.ts';
import { SECOND } from '../../platform/time.ts';

export const REMINDER_MINUTES = 5;

export function eventOf(race: Contest, origin: string, { t }: SpokenLanguage): CalendarEvent {
  const start = found(race.scheduledAt, 'error.noSuchAddress').getTime();
  return {
    id: race.id,
    sequence: race.revision,
    start,
    end: start + race.timeLimit * SECOND,
    title: race.title ?? t('race.calendar.title', { game: gameName(race.variant as VariantId) }),
    description: t('preview.race.description.waiting'),
    url: `${origin}/race/${race.id}`,
    reminderMinutes: REMINDER_MINUTES,
  };
}
