import type { PushMessage, WaitingItem } from '@spinneret/protocol';
import { localeOf } from '@spinneret/words';
import type { Occasion } from '../../core/players/waiting.ts';
import { gameName } from '../../core/previews/preview.ts';
import type { SpokenLanguage } from '../../platform/languages.ts';
import { clockReading } from '../../platform/time-zones.ts';

/** The hours in which a notification may make a sound that nobody has timed for themselves. */
const DAYTIME = { from: 8, until: 22 };

/** How a device's player reads words and times. */
export interface Reader {
  language: SpokenLanguage;
  locale: string;
  timeZone: string;
}

export type Message = Pick<PushMessage, 'title' | 'body' | 'path' | 'silent'>;

function describeTime({ language, locale, timeZone }: Reader, time: number, withDay: boolean): string {
  const day = withDay && ({ weekday: 'short', day: 'numeric', month: 'short' } as const);
  const options = { ...day, hour: 'numeric', minute: '2-digit', timeZone: 'UTC' } as const;
  return clockReading(timeZone, time).toLocaleString(localeOf(language.tag, [locale]), options);
}

export function messageAbout(occasion: Occasion, item: WaitingItem, reader: Reader, now: number): Message {
  const { t } = reader.language;
  const [path, game] = [`/${item.kind}/${item.id}`, gameName(item.variant)];
  if (occasion === 'raceStarts') {
    const title = t('reminder.push.raceStarts', { when: describeTime(reader, item.closesAt, false) });
    return { title, body: t('reminder.push.race', { race: item.name ?? game }), path, silent: false };
  }
  const hour = clockReading(reader.timeZone, now).getUTCHours();
  return {
    title: t(`reminder.push.${occasion}`, { club: item.name ?? '', number: item.number ?? 0 }),
    body: t('reminder.push.round', { game, when: describeTime(reader, item.closesAt, true) }),
    path,
    silent: hour < DAYTIME.from || hour >= DAYTIME.until,
  };
}

export function messageAboutDaily({ language: { t } }: Reader, date: string): Message {
  return {
    title: t('reminder.push.daily'),
    body: t('reminder.push.daily.text'),
    path: `/daily/${date}`,
    silent: false,
  };
}
