import { ROUTES } from './routes.ts';
import { shellCached } from './updates.ts';

/** The first table's own files go first. */
const HEAD_START = 2000;
const NEEDED_OFFLINE = /^\/($|game\/|offline|help)/;

let begun = false;

async function prepare(): Promise<void> {
  // With no service worker, as on plain HTTP, the open page has to hold what it will need.
  const uncached = !(await shellCached());
  const pages = Object.entries(ROUTES).filter(([path]) => uncached && NEEDED_OFFLINE.test(path));
  await Promise.all(pages.map(([, load]) => load()));
  const offline = await import('../features/offline/prepare.ts');
  offline.prepare();
  if (uncached) await offline.fetchAhead();
}

/** Gets ready to play with no connection. Call it with each page that is shown. */
export function prepareOffline(path: string): void {
  // The front page only leads to a table, and a reader of the rules may never want one.
  if (begun || /^\/($|help)/.test(path)) return;
  begun = true;
  setTimeout(() => prepare().catch(() => (begun = false)), HEAD_START);
}
