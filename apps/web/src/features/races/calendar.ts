import type { Race } from '@spinneret/protocol';
import { generateIcsCalendar } from 'ts-ics';
import { describeTerms } from '../../game/rivals/race-words.ts';
import { t, variantName } from '../../i18n/index.ts';

const REMINDER_MINUTES = 5;

/** A race as an iCalendar file. Its id stays the same, so adding it again moves the entry in most calendars. */
export function calendarOf(race: Race, start: number, url: string): string {
  const summary = t('race.calendar.title', { game: variantName(race.variant) });
  const reminder = { type: 'relative', value: { before: true, minutes: REMINDER_MINUTES } } as const;
  const event = {
    uid: `${race.id}@${new URL(url).hostname}`,
    stamp: { date: new Date(race.now) },
    start: { date: new Date(start) },
    end: { date: new Date(start + race.timeLimit * 1000) },
    summary,
    // Not every calendar shows an entry's own address.
    description: `${describeTerms(race)}\n${url}`,
    url,
    alarms: [{ action: 'DISPLAY', description: summary, trigger: reminder }],
  };
  return generateIcsCalendar({ version: '2.0', prodId: '-//Spinneret//Races//EN', events: [event] });
}
