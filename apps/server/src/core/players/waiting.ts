import type { WaitingItem } from '@spinneret/protocol';
import type { CalendarEvent } from '../../platform/calendar.ts';
import type { Database, Transaction } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { addingJobs } from '../../platform/jobs.ts';
import type { SpokenLanguage } from '../../platform/languages.ts';

/** What a round or a race may notify its players of. */
export type Occasion = 'roundOpens' | 'roundCloses' | 'raceStarts';

interface Audience {
  players: Prisma.PlayerWhereInput;
  /** For an occasion that may have been put off. */
  notBefore?: number;
}

export interface CalendarReader {
  playerId: string;
  language: SpokenLanguage;
  origin: string;
}

/** How a feature says what lies ahead of its players. */
export interface WaitingHooks {
  /** What a player has yet to do. Nobody is notified of anything that is not among these. */
  waitingFor?(database: Database, playerId: string, now: number): Promise<WaitingItem[]>;
  /** Its part of a player's calendar feed. */
  calendarEvents?(database: Database, reader: CalendarReader, now: number): Promise<CalendarEvent[]>;
  /** Whom one of its occasions concerns, if it still stands. */
  audienceOf?(database: Database, occasion: Occasion, id: string): Promise<Audience | undefined>;
}

/** The most pressing first. */
export async function listWaiting(
  database: Database,
  hooks: readonly WaitingHooks[],
  playerId: string,
  now: number,
): Promise<WaitingItem[]> {
  const items: WaitingItem[] = [];
  for (const each of hooks) items.push(...((await each.waitingFor?.(database, playerId, now)) ?? []));
  return items.sort((one, other) => one.closesAt - other.closesAt);
}

/** At that time, notifies those who have asked for it. Call it in the transaction that sets the time. */
export async function notifyAt(transaction: Transaction, occasion: Occasion, id: string, time: number): Promise<void> {
  await transaction.$executeRaw(addingJobs('notify', [`${occasion} ${id}`], time));
}
