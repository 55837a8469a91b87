import { ApiError } from '@spinneret/client';
import { language } from '../i18n/index.ts';
import { keepWords, markWanted } from '../i18n/kept.ts';
import { connection } from '../platform/session.svelte.ts';

/** The table's own files go first; the rest of the shell is cached after this wait. */
const HEAD_START = 3000;
const HANDOVER = 1000;
const CHECK_EVERY = 60 * 60 * 1000;
const CHECK_WHILE_REFUSED = 2000;
/** A page that is refused as soon as it has loaded waits this long, so that it cannot reload without a pause. */
const SHORTEST_LIFE = 10_000;

let registration: ServiceWorkerRegistration | undefined;
let replaced = false;
let registering = Promise.resolve();

/** Caches the shell, where the browser allows it: over HTTPS and on localhost. */
export function cacheShell(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    replaced = controlled;
    controlled = true;
  });
  registering = new Promise((resolve) => setTimeout(resolve, controlled ? 0 : HEAD_START)).then(async () => {
    await markWanted(language).catch(() => undefined);
    registration = await workers.register('/sw.js').catch(() => undefined);
    // A worker that was here already may have only another language.
    if (registration) keepWords(language).catch(() => undefined);
    (registration?.installing ?? registration?.waiting)?.postMessage('keep-words');
    setInterval(() => registration?.update().catch(() => undefined), CHECK_EVERY);
  });
}

/** Whether a service worker holds the site's files, or has begun to fetch them. */
export async function shellCached(): Promise<boolean> {
  if (navigator.serviceWorker?.controller) return true;
  await registering;
  return registration !== undefined;
}

/**
 * Loads a newer release, if one is ready. Call it only between pages, so that no table vanishes under a finger. Until
 * then the old release keeps all its files.
 */
export async function takeUpdate(): Promise<void> {
  const waiting = registration?.waiting;
  if (waiting && !replaced) {
    waiting.postMessage({ type: 'SKIP_WAITING' });
    // A busy worker can be slow to give way. The release then waits for the next change of page.
    await new Promise((resolve) => {
      navigator.serviceWorker.addEventListener('controllerchange', resolve, { once: true });
      setTimeout(resolve, HANDOVER);
    });
  }
  if (replaced) location.reload();
}

async function replacePage(): Promise<void> {
  if (navigator.serviceWorker?.controller) {
    await registration?.update().catch(() => undefined);
    await takeUpdate();
  } else if (performance.now() > SHORTEST_LIFE) location.reload();
}

/** A page whose protocol the server refuses can save nothing, so it does not wait. Its unsent moves are in storage. */
export function updateWhenRefused(): void {
  let timer: ReturnType<typeof setInterval> | undefined;
  connection.subscribe(({ cause }) => {
    clearInterval(timer);
    const refused = cause instanceof ApiError && cause.code === 'unsupported_protocol';
    if (refused) timer = setInterval(() => void replacePage(), CHECK_WHILE_REFUSED);
  });
}
