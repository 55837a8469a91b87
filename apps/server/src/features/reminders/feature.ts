import type { Feature } from '../../core/core.ts';
import { listWaiting } from '../../core/players/waiting.ts';
import { calendarRoutes } from './calendar.ts';
import { reminderHooks } from './hooks.ts';
import { pushKeys } from './keys.ts';
import type { Neighbours } from './neighbours.ts';
import { addNotificationJobs } from './notifications.ts';
import { subscriptionRoutes } from './subscriptions.ts';

/** What waits for a player: as a list, as a calendar feed, and as notifications. */
export function reminders(neighbours: Neighbours): Feature {
  return {
    hooks: reminderHooks,
    serve(handle, core, app) {
      const { database, hooks, clock } = core;
      calendarRoutes(handle, app, neighbours, core);
      subscriptionRoutes(handle, core);
      addNotificationJobs(neighbours, core);

      handle('GET /me/waiting', async ({ asker }) => ({
        items: await listWaiting(database, hooks, asker.playerId, clock()),
      }));

      handle('GET /me/reminders', async ({ asker: { playerId, tokenId } }) => ({
        calendar: (await database.calendarFeed.count({ where: { playerId } })) > 0,
        notifications: await database.pushSubscription.findUnique({ where: { tokenId } }),
        publicKey: (await pushKeys(database)).publicKey,
      }));
    },
  };
}
