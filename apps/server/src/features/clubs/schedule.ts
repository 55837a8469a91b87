import type { VariantId } from '@spinneret/engine';
import type { RoundSchedule } from '@spinneret/protocol';
import { Temporal } from 'temporal-polyfill';
import type { Parts } from '../../core/core.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { Failure } from '../../platform/failure.ts';
import { Lanes } from '../../platform/lanes.ts';
import { HOUR } from '../../platform/time.ts';
import { holdClubs, topicOf } from './members.ts';
import { openRound } from './rounds.ts';

/** A round that would be shorter than this, at the first or after an outage, runs on to the time after. */
const SHORTEST_ROUND = 3 * HOUR;
/** A club that has gone quiet is not dealt rounds for ever. */
export const MAX_UNPLAYED = 14;

type Times = Pick<RoundSchedule, 'weekday' | 'hour' | 'timeZone'>;

/** The schedule's first time after a moment. An hour that the clocks skip comes an hour late; of two, the first counts. */
export function nextTime({ weekday, hour, timeZone }: Times, after: number): number {
  let day = Temporal.Instant.fromEpochMilliseconds(after).toZonedDateTimeISO(timeZone).toPlainDate();
  for (; ; day = day.add({ days: 1 })) {
    const time = day.toZonedDateTime({ timeZone, plainTime: { hour } }).epochMilliseconds;
    if (time > after && (weekday === null || day.dayOfWeek === weekday)) return time;
  }
}

function knownZone(typed: string): string {
  try {
    return new Temporal.ZonedDateTime(0n, typed).timeZoneId;
  } catch {
    throw new Failure('invalid_input', 'error.timeZoneUnknown');
  }
}

/** The next round opens at once, or when the schedule's open one closes. The caller holds the club. */
export async function setSchedule(
  transaction: Transaction,
  clubId: string,
  schedule: RoundSchedule | null,
  now: number,
): Promise<void> {
  await transaction.roundSchedule.deleteMany({ where: { clubId } });
  if (!schedule) return;
  const open = await transaction.round.findFirst({
    where: { clubId, repeated: true, closesAt: { gt: new Date(now) } },
  });
  const nextAt = open?.closesAt ?? new Date(now);
  const timeZone = knownZone(schedule.timeZone);
  await transaction.roundSchedule.create({ data: { ...schedule, timeZone, clubId, nextAt, unplayed: 0 } });
}

/** Opens the rounds that schedules ask for. Any node may, and so may a read; the club's lock lets one through. */
export class Repeats {
  /** Members who all come on the hour wait for one search. */
  private readonly turns = new Lanes(1);

  constructor(private readonly parts: Parts<'database' | 'clock' | 'news' | 'readyDeals'>) {}

  async openDue(among: Prisma.RoundScheduleWhereInput = {}): Promise<void> {
    const where = { ...among, ...this.due() };
    for (const { clubId } of await this.parts.database.roundSchedule.findMany({ where, orderBy: { nextAt: 'asc' } })) {
      await this.turns.run(clubId, () => this.open(clubId));
    }
  }

  private due(): { nextAt: { lte: Date } } {
    return { nextAt: { lte: new Date(this.parts.clock()) } };
  }

  private async open(clubId: string): Promise<void> {
    const { database, clock, news, readyDeals } = this.parts;
    const where = { clubId, ...this.due() };
    await database.roundSchedule.deleteMany({ where: { ...where, unplayed: { gte: MAX_UNPLAYED } } });
    const wanted = await database.roundSchedule.findUnique({ where });
    if (!wanted) return;
    // Found before the transaction, since it may take a search.
    const deal = await readyDeals.take(wanted.variant as VariantId);
    await database.$transaction(async (transaction) => {
      await holdClubs(transaction, [clubId]);
      const schedule = await transaction.roundSchedule.findUnique({ where, include: { club: true } });
      if (schedule?.variant !== deal.variant) return;
      const now = clock();
      // Counted from now, so the times that an outage covered are passed over.
      const closesAt = nextTime(schedule, now + SHORTEST_ROUND);
      await openRound(transaction, schedule.club, { ...schedule, deal, repeated: true, now, closesAt });
      const data = { nextAt: new Date(closesAt), unplayed: { increment: 1 } };
      await transaction.roundSchedule.update({ where: { clubId }, data });
    });
    news.changed(topicOf(clubId));
  }
}
