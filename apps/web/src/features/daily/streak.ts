import type { DailyMark, ReplyOf } from '@spinneret/protocol';
import { t } from '../../i18n/index.ts';
import { localDate } from '../../ui/dates.ts';

export type Month = ReplyOf<'GET /calendar/:month'>;

/** A day is missed only once it has closed, and only by someone who had been here by then. */
export function markOfDay(month: Month, date: string, today: string): DailyMark | 'missed' | 'open' | 'unplayed' {
  const played = month.days.find((day) => day.date === date);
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
