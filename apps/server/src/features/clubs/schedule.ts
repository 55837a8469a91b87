import type { VariantId } from '@spinneret/engine';
import type { RoundSchedule } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { Lanes } from '../../platform/lanes.ts';
import { DAY, HOUR, MINUTE } from '../../platform/time.ts';
import { lockClubs, clubTopic } from './members.ts';
import { openRound } from './rounds.ts';
import { knownZone } from './time-zones.ts';

/** A round that would be shorter than this, at the first or after an outage, runs on to the time after. */
const SHORTEST_ROUND = 3 * HOUR;
/** A club that has gone quiet is not dealt rounds for ever. */
export const MAX_UNPLAYED = 14;

type Times = Pick<RoundSchedule, 'weekday' | 'hour' | 'timeZone'>;

/** The schedule's first time after a moment. An hour that the clocks skip comes an hour late; of two, the first counts. */
export function nextTime({ weekday, hour, timeZone }: Times, after: number): number {
  const zone = knownZone(timeZone);
  // The zone's clock, read as if it were UTC's.
  const reading = new Date(after - zone.utcOffset(after) * MINUTE).setUTCHours(hour, 0, 0, 0);
  for (let local = reading; ; local += DAY) {
    const time = local + zone.parse(local) * MINUTE;
    if (time > after && (weekday === null || new Date(local).getUTCDay() === weekday % 7)) return time;
  }
}

/** The next round opens at once; or, if the last is still open, at the schedule's next time or as that one closes. */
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
    orderBy: { number: 'desc' },
  });
  const nextAt = open
    ? Math.min(+open.closesAt, nextTime(schedule, Math.max(now, +open.openedAt + SHORTEST_ROUND)))
    : now;
  const timeZone = knownZone(schedule.timeZone).name;
  await transaction.roundSchedule.create({
    data: { ...schedule, timeZone, clubId, nextAt: new Date(nextAt), unplayed: 0 },
  });
}

/** Opens the rounds that schedules ask for. Any node may, and so may a read; the club's lock lets one through. */
export class RoundScheduler {
  /** Members who all come on the hour wait for one search. */
  private readonly turns = new Lanes(1);

  constructor(private readonly parts: Parts<'database' | 'clock' | 'news' | 'readyDeals'>) {}

  async dueClubs(): Promise<string[]> {
    return (await this.parts.database.roundSchedule.findMany({ where: this.due() })).map(({ clubId }) => clubId);
  }

  async openDue(clubId: string): Promise<void> {
    const isDue = await this.parts.database.roundSchedule.count({ where: { clubId, ...this.due() } });
    if (isDue) await this.turns.run(clubId, () => this.open(clubId));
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
      await lockClubs(transaction, [clubId]);
      const schedule = await transaction.roundSchedule.findUnique({ where, include: { club: true } });
      if (schedule?.variant !== deal.variant) return;
      const now = clock();
      // Counted from now, so the times that an outage covered are passed over.
      const closesAt = nextTime(schedule, now + SHORTEST_ROUND);
      await openRound(transaction, schedule.club, { ...schedule, deal, repeated: true, now, closesAt });
      const data = { nextAt: new Date(closesAt), unplayed: { increment: 1 } };
      await transaction.roundSchedule.update({ where: { clubId }, data });
    });
    news.changed(clubTopic(clubId));
  }
}
