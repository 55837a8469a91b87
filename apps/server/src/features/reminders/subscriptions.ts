import { MAX_NOTIFIED_DEVICES } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { lockAsker } from '../../core/players/locks.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { PushSubscription } from '../../platform/database/generated/client.ts';
import type { Handle } from '../../platform/http/router.ts';
import { addingJobs } from '../../platform/jobs.ts';
import { idFrom } from '../../platform/random.ts';
import { knownZone, nextTime } from '../../platform/time-zones.ts';

/** A browser renews its subscription at each visit, so the oldest is the likeliest to be out of use. */
export async function dropSpareSubscriptions(transaction: Transaction, playerId: string): Promise<void> {
  const spare = await transaction.pushSubscription.findMany({
    where: { token: { playerId } },
    orderBy: { renewedAt: 'desc' },
    skip: MAX_NOTIFIED_DEVICES,
  });
  await transaction.pushSubscription.deleteMany({ where: { id: { in: spare.map(({ id }) => id) } } });
}

export async function planDailyReminder(
  transaction: Transaction,
  { id, dailyHour: hour, timeZone }: PushSubscription,
  now: number,
): Promise<void> {
  if (hour === null) return;
  await transaction.$executeRaw(addingJobs('remindOfDaily', [id], nextTime({ weekday: null, hour, timeZone }, now)));
}

export function subscriptionRoutes(
  handle: Handle,
  { database, clock, push }: Parts<'database' | 'clock' | 'push'>,
): void {
  handle('PUT /me/notifications', ({ asker, body, origin }) => {
    push.check(body);
    const { keys, timeZone, ...given } = body;
    const { playerId, tokenId } = asker;
    const id = idFrom(body.endpoint);
    const renewed = { tokenId, timeZone: knownZone(timeZone).name, site: origin(), renewedAt: new Date(clock()) };
    const data = { ...given, ...keys, ...renewed };
    return database.$transaction(async (transaction) => {
      await lockAsker(transaction, asker);
      await transaction.pushSubscription.deleteMany({ where: { tokenId, id: { not: id } } });
      const stored = await transaction.pushSubscription.upsert({
        where: { id },
        create: { id, ...data },
        update: data,
      });
      await dropSpareSubscriptions(transaction, playerId);
      await planDailyReminder(transaction, stored, clock());
      return stored;
    });
  });

  handle('DELETE /me/notifications', async ({ asker: { tokenId } }) => {
    await database.pushSubscription.deleteMany({ where: { tokenId } });
    return {};
  });
}
