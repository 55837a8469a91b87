// Runs in the service worker: shows each push, and answers a tap on it.
import type { PushMessage } from '@spinneret/protocol';
import { API_PREFIX } from '@spinneret/protocol/constants';
import { setIconBadge } from './icon-badge.ts';

interface Events {
  push: { data: { text(): string } | null };
  notificationclick: { action: string; notification: Notification };
}

/** The DOM's types lack a service worker's own. */
const worker = globalThis as unknown as {
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: 'window' }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
};

function readMessage(text = ''): Partial<PushMessage> {
  try {
    return Object(JSON.parse(text)) as Partial<PushMessage>;
  } catch {
    return {};
  }
}

/** Even one that cannot be read is shown, or the browser would end the subscription. */
async function show(message: Partial<PushMessage>): Promise<void> {
  const { title = 'Spinneret', body, language: lang, path: tag = '/', silent, stop, waiting } = message;
  const actions = stop ? [{ action: 'stop', title: stop }] : [];
  // A round's second notification takes the place of its first, and is announced like it.
  const options = { body, lang, tag, renotify: true, silent, actions, icon: '/icon-192.png' };
  await worker.registration.showNotification(title, options);
  if (waiting !== undefined) await setIconBadge(waiting);
}

/** No other window is taken for it, since a game may be in play there. */
async function open(path: string): Promise<void> {
  const pages = await worker.clients.matchAll({ type: 'window' });
  const page = pages.find(({ url }) => new URL(url).pathname === path);
  await (page ? page.focus() : worker.clients.openWindow(location.origin + path));
}

async function stopAll(): Promise<void> {
  const inBrowser = worker.registration.pushManager.getSubscription().then((each) => each?.unsubscribe());
  await Promise.allSettled([fetch(`${API_PREFIX}/me/notifications`, { method: 'DELETE' }), inBrowser]);
}

worker.addEventListener('push', (event) => event.waitUntil(show(readMessage(event.data?.text()))));
worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(event.action === 'stop' ? stopAll() : open(event.notification.tag));
});
