// This browser's subscription to Web Push.
import type { NotificationChoices } from '@spinneret/protocol';
import { locale } from '../../i18n/choice.ts';
import { api } from '../../platform/session.svelte.ts';
import { readStored, writeStored } from '../../platform/storage.ts';
import { serverZone } from '../../ui/local-time.svelte.ts';

/** The choices are kept here too, since the server drops them with the token when a device joins another player. */
const KEY = 'notifications';
/** On a first visit the service worker must fetch the whole site before it is ready. It may also have failed to. */
const PATIENCE = 60_000;

export const pushWorks = (): boolean => 'serviceWorker' in navigator && 'PushManager' in window;

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** Makes a new one, since one that is left over may be for another key. */
export async function subscribe(applicationServerKey: string): Promise<void> {
  const late = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE));
  const { pushManager } = await Promise.race([navigator.serviceWorker.ready, late]);
  await (await pushManager.getSubscription())?.unsubscribe();
  await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Either half is enough to stop them, so this fails only if both do. */
export async function unsubscribe(): Promise<null> {
  writeStored(KEY, null);
  const inBrowser = currentSubscription().then((subscription) => subscription?.unsubscribe());
  const [server, browser] = await Promise.allSettled([api('DELETE /me/notifications'), inBrowser]);
  if (server.status === 'rejected' && browser.status === 'rejected') throw server.reason;
  return null;
}

/** Gives the choices that now hold: none, if the browser has ended its subscription. */
export async function saveChoices(choices: NotificationChoices): Promise<NotificationChoices | null> {
  const { endpoint, keys: { p256dh = '', auth = '' } = {} } = (await currentSubscription())?.toJSON() ?? {};
  if (!endpoint) return unsubscribe();
  const body = { ...choices, endpoint, keys: { p256dh, auth }, locale, timeZone: await serverZone() };
  const saved = await api('PUT /me/notifications', { body });
  writeStored(KEY, saved);
  return saved;
}

let renewing: Promise<unknown> | undefined;

/** Tells the server of a new address, language, time zone or player. */
export async function renewSubscription(): Promise<void> {
  const choices = readStored(KEY) as NotificationChoices | null;
  if (choices && pushWorks()) await (renewing ??= saveChoices(choices).finally(() => (renewing = undefined)));
}
