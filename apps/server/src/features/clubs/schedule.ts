import type { VariantId } from '@spinneret/engine';
import type { RoundSchedule } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { Lanes } from '../../platform/lanes.ts';
import { HOUR } from '../../platform/time.ts';
import { knownZone, nextTime } from '../../platform/time-zones.ts';
import { lockClubs, clubTopic } from './members.ts';
import { openRound } from './rounds.ts';

/** A round that would be shorter than this, at the first or after an outage, runs on to the time after. */
const SHORTEST_ROUND = 3 * HOUR;
/** A club that has gone quiet is not dealt rounds for ever. */
export const MAX_UNPLAYED = 14;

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
