import type { Hooks } from '../../core/core.ts';
import { DAY } from '../../platform/time.ts';
import { dropSpareSubscriptions } from './subscriptions.ts';

/** Longer than any notification stays due. */
const SENT_LIFETIME = 2 * DAY;

/** A subscription belongs to a token, and so moves and goes with it. */
export const reminderHooks: Hooks = {
  // Either address may be in a calendar, so both go on working.
  async mergePlayers(transaction, fromId, intoId) {
    await transaction.calendarFeed.updateMany({ where: { playerId: fromId }, data: { playerId: intoId } });
    await dropSpareSubscriptions(transaction, intoId);
  },

  async deleting(transaction, playerId) {
    await transaction.calendarFeed.deleteMany({ where: { playerId } });
  },

  async download(database, playerId) {
    const feeds = await database.calendarFeed.findMany({ where: { playerId } });
    const subscriptions = await database.pushSubscription.findMany({ where: { token: { playerId } } });
    const calendars = feeds.map(({ locale, createdAt }) => ({ locale, createdAt: createdAt.getTime() }));
    const notifications = subscriptions.map((each) => ({ ...each, service: new URL(each.endpoint).host }));
    return { reminders: { calendars, notifications } };
  },

  async cleanUp(database, now) {
    await database.sentPush.deleteMany({ where: { at: { lt: new Date(now - SENT_LIFETIME) } } });
  },
};
