import { z } from 'zod';
import { type Routes, count, empty, id, time, variant } from './common.ts';
import { MAX_NOTIFIED_DEVICES } from './constants.ts';

const waitingItem = z.object({
  kind: z.enum(['round', 'race', 'challenge']),
  id,
  closesAt: time.describe('When a round closes or a challenge is dropped. A race gives its start, and then its end'),
  variant,
  name: z.string().nullable().describe("A round's club, a race's title, or a challenge's sender"),
  number: count.nullable().describe("A round's"),
  begun: z.boolean().describe("Whether the asker's game of it is under way"),
});
export type WaitingItem = z.infer<typeof waitingItem>;

const choices = z.object({
  rounds: z.boolean().describe('When a round opens, and shortly before one closes unplayed'),
  races: z.boolean().describe("Shortly before the set start of one of the asker's races"),
  dailyHour: z.int().min(0).max(23).nullable().describe('At this hour, on a day whose daily is unplayed'),
});
export type NotificationChoices = z.infer<typeof choices>;

const locale = z.string().max(64).describe("Such as `de-AT`. The player's setting `language` overrules its language");
const timeZone = z.string().max(64).describe('Such as `Europe/London`');

/** What a push carries to the service worker. */
export interface PushMessage {
  title: string;
  body: string;
  language: string;
  /** The page that it opens. */
  path: string;
  /** It is night for the player. */
  silent: boolean;
  /** How many things wait for them. */
  waiting: number;
  /** The label of the button that stops all notifications. */
  stop: string;
}

export const downloadedReminders = z.object({
  calendars: z.array(z.object({ locale, createdAt: time })),
  notifications: z.array(choices.extend({ tokenId: id, service: z.string(), locale, timeZone })),
});

export const reminderRoutes = {
  'GET /me/waiting': {
    summary: 'List the rounds, races and challenges that wait for the asker, the most pressing first',
    identity: true,
    reply: z.object({ items: z.array(waitingItem) }),
  },
  'GET /me/reminders': {
    summary: 'Learn whether the asker has a calendar feed, and what this device is notified of',
    identity: true,
    reply: z.object({
      calendar: z.boolean(),
      notifications: choices.nullable(),
      publicKey: z.string().describe("The `applicationServerKey` for a browser's push subscription"),
    }),
  },
  'POST /me/calendar': {
    summary: "Make the address of the asker's iCalendar feed, which needs no token. It replaces any before",
    identity: true,
    body: z.object({ locale: locale.default('en') }),
    reply: z.object({ url: z.string() }),
  },
  'DELETE /me/calendar': { summary: "Stop the asker's calendar feed", identity: true, reply: empty },
  'PUT /me/notifications': {
    summary: `Notify this device by Web Push. Past ${MAX_NOTIFIED_DEVICES} devices, the one unused for longest stops`,
    identity: true,
    body: choices.extend({
      endpoint: z.string().max(2048).describe("An address at one of the browsers' own push services"),
      keys: z.object({ p256dh: z.string().max(100), auth: z.string().max(100) }),
      locale,
      timeZone,
    }),
    reply: choices,
  },
  'DELETE /me/notifications': { summary: 'Stop notifying this device', identity: true, reply: empty },
} satisfies Routes;
