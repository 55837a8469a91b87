import type { PushMessage, WaitingItem } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { type Occasion, listWaiting, notifyAt } from '../../core/players/waiting.ts';
import type { PushSubscription } from '../../platform/database/generated/client.ts';
import { Failure } from '../../platform/failure.ts';
import { addingJobs } from '../../platform/jobs.ts';
import { languageFor } from '../../platform/languages.ts';
import { HOUR, MINUTE, SECOND, dateOf } from '../../platform/time.ts';
import { clockReading, nextTime } from '../../platform/time-zones.ts';
import { pushKeys } from './keys.ts';
import { type Message, type Reader, messageAbout, messageAboutDaily } from './messages.ts';
import type { Neighbours } from './neighbours.ts';
import { planDailyReminder } from './subscriptions.ts';

/** After an outage, or on a phone that was off, a notification that is later than this is no longer wanted. */
const LATEST = HOUR;
/** A race that is put off is notified again, but a host who keeps nudging its start rings nobody's phone. */
const SAME_START = 10 * MINUTE;
const CHOSEN_BY = { roundOpens: 'rounds', roundCloses: 'rounds', raceStarts: 'races' } as const;
/** Most of a push's time is the wait for its service. */
const SENDING = { batch: 200, concurrency: 8, retryAfter: 30 * SECOND };

interface Recipient extends PushSubscription, Reader {
  playerId: string;
  waiting: WaitingItem[];
}

/**
 * An occasion's job adds one for each device that it concerns. That one looks again at what waits for the player, so
 * nothing is sent about what has since been done.
 */
export function addNotificationJobs(
  neighbours: Neighbours,
  { database, clock, hooks, jobs, push }: Parts<'database' | 'clock' | 'hooks' | 'jobs' | 'push'>,
): void {
  async function findRecipient(id: string): Promise<Recipient | undefined> {
    const subscription = await database.pushSubscription.findUnique({ where: { id }, include: { token: true } });
    if (!subscription) return undefined;
    const { playerId } = subscription.token;
    const language = languageFor(await neighbours.chosenLanguageOf(database, playerId), subscription.locale);
    return { ...subscription, playerId, language, waiting: await listWaiting(database, hooks, playerId, clock()) };
  }

  /** It is recorded before it is sent, so a node that dies in between loses it, and none sends it twice. */
  async function sendOnce(recipient: Recipient, about: string, message: Message, lifetime: number): Promise<void> {
    const { id, endpoint, p256dh, auth, site, language, waiting } = recipient;
    const keys = await pushKeys(database);
    const recorded = await database.$executeRaw`
      INSERT INTO sent_pushes (subscription_id, about, at)
      SELECT id, ${about}, ${new Date(clock())}::timestamp FROM push_subscriptions WHERE id = ${id} FOR KEY SHARE
      ON CONFLICT DO NOTHING`;
    if (recorded === 0) return;
    const stop = language.t('reminder.push.stop');
    const whole: PushMessage = { ...message, language: language.tag, waiting: waiting.length, stop };
    // A subject must be HTTPS. Behind a proxy, and on localhost, the site's own address may not say so.
    const subject = site.replace(/^http:/, 'https:');
    const sending = { payload: JSON.stringify(whole), lifetime, subject, keys };
    const outcome = await push.send({ endpoint, keys: { p256dh, auth } }, sending);
    if (outcome === 'gone') await database.pushSubscription.deleteMany({ where: { id } });
    if (outcome !== 'busy') return;
    await database.sentPush.deleteMany({ where: { subscriptionId: id, about } });
    throw new Failure('unavailable', 'error.internal');
  }

  async function notifyAll(key: string): Promise<void> {
    const [occasion, id] = key.split(' ') as [Occasion, string];
    for (const each of hooks) {
      const audience = await each.audienceOf?.(database, occasion, id);
      if (!audience) continue;
      const { players, notBefore = 0 } = audience;
      if (notBefore > clock()) return notifyAt(database, occasion, id, notBefore);
      const where = { [CHOSEN_BY[occasion]]: true, token: { player: players } };
      const devices = await database.pushSubscription.findMany({ where, select: { id: true } });
      const keys = devices.map((device) => `${key} ${device.id}`);
      await database.$executeRaw(addingJobs(occasion, keys, clock()));
    }
  }

  async function notifyOne(key: string): Promise<void> {
    const [occasion, id, subscriptionId] = key.split(' ') as [Occasion, string, string];
    const recipient = await findRecipient(subscriptionId);
    const item = recipient?.waiting.find((each) => each.id === id);
    if (!recipient?.[CHOSEN_BY[occasion]] || !item) return;
    const left = item.closesAt - clock();
    if (left <= 0 || (item.begun && occasion !== 'roundCloses')) return;
    const about = `${occasion} ${id} ${Math.floor(item.closesAt / SAME_START)}`;
    await sendOnce(recipient, about, messageAbout(occasion, item, recipient, clock()), Math.min(left, LATEST));
  }

  async function remindOfDaily(id: string): Promise<void> {
    const now = clock();
    const recipient = await findRecipient(id);
    if (!recipient || recipient.dailyHour === null) return;
    const { playerId, dailyHour: hour, timeZone } = recipient;
    const due = nextTime({ weekday: null, hour, timeZone }, now - LATEST);
    const date = dateOf(clockReading(timeZone, due).getTime());
    if (due <= now && !(await neighbours.hasPlayedDaily(database, playerId, date))) {
      await sendOnce(recipient, `daily ${date}`, messageAboutDaily(recipient, date), due + LATEST - now);
    }
    await planDailyReminder(database, recipient, now);
  }

  jobs.define('notify', { run: notifyAll, batch: 100, retryAfter: 5 * SECOND, dropAfter: LATEST });
  // A kind for each, so that a race's five minutes are not spent behind all the rounds that open on the hour.
  for (const occasion of Object.keys(CHOSEN_BY))
    jobs.define(occasion, { ...SENDING, run: notifyOne, dropAfter: LATEST });
  jobs.define('remindOfDaily', { ...SENDING, run: remindOfDaily });
}
