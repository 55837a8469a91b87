import type { DailyMark, ReplyOf } from '@spinneret/protocol';
import { t } from '../../i18n/index.ts';
import { localDate } from '../../ui/dates.ts';

export type Month = ReplyOf<'GET /calendar/:month'>;

type DayMark = DailyMark | 'hinted' | 'forgiven' | 'missed' | 'open' | 'unplayed';

/** A day is missed only once it has closed, and only by someone who had been here by then. */
export function markOfDay(month: Month, date: string, today: string): DayMark {
  const played = month.days.find((day) => day.date === date);
  if (played && played.mark !== 'tried') return played.hinted ? 'hinted' : played.mark;
  // An answer that the browser has kept from an earlier release has no such list.
  if (month.forgivenDates?.includes(date)) return 'forgiven';
  if (played) return played.mark;
  if (date >= today || month.firstVisitAt === null || date < localDate(new Date(month.firstVisitAt))) return 'unplayed';
  return month.openDates.includes(date) ? 'open' : 'missed';
}

/** What a win on an open day means for the streak. */
export function promptFor({ streak, streakDay }: Month, date: string): string {
  if (!streakDay) return t(streak.best > 0 ? 'daily.streak.startAgain' : 'daily.streak.start');
  if (streakDay.date < date) return t('daily.oneTry');
  return t(streakDay.date === date ? 'daily.streak.keep' : 'daily.streak.days', { days: streak.current });
}
