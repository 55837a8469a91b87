// What the service worker does besides caching the site's files.
import '../features/reminders/worker.ts';
import '../i18n/cache-words.ts';

/** The DOM's types lack a service worker's own. */
const worker = globalThis as unknown as {
  addEventListener(type: string, listener: (event: { waitUntil(work: Promise<unknown>): void }) => void): void;
  skipWaiting(): Promise<void>;
  clients: { matchAll(): Promise<{ url: string; navigate(url: string): Promise<unknown> }[]> };
};

// The server refuses the first release's pages, and they cannot replace themselves. Only that release cached this file.
let pagesRefused = false;

async function takeOverIfRefused(): Promise<void> {
  pagesRefused = (await caches.match('/index.html', { ignoreSearch: true })) !== undefined;
  if (pagesRefused) await worker.skipWaiting();
}

async function reloadRefused(): Promise<void> {
  // Each load waits for the activation to end, so the activation must not wait for them.
  if (pagesRefused) for (const page of await worker.clients.matchAll()) page.navigate(page.url).catch(() => undefined);
}

worker.addEventListener('install', (event) => event.waitUntil(takeOverIfRefused()));
worker.addEventListener('activate', (event) => event.waitUntil(reloadRefused()));
