import { on } from 'svelte/events';
import { ROUTES } from './routes.ts';
import { shellCached } from './updates.ts';

/** The first table's own files go first, and then the work waits for a pause in play, since it would make cards stutter. */
const PAUSE = 2000;
const NEEDED_OFFLINE = /^\/($|game\/|offline|help|puzzles$|learn)/;

let begun = false;

function atNextPause(work: () => void): void {
  let timer = setTimeout(run, PAUSE);
  const stops = ['pointerdown', 'pointerup', 'keydown'].map((type) =>
    on(window, type, () => {
      clearTimeout(timer);
      timer = setTimeout(run, PAUSE);
    }),
  );

  function run(): void {
    stops.forEach((stop) => stop());
    work();
  }
}

function fetchCode(): Promise<unknown> {
  const pages = Object.entries(ROUTES).flatMap(([path, load]) => (NEEDED_OFFLINE.test(path) ? [load()] : []));
  return Promise.all([...pages, import('../game/play/late-parts.ts'), import('../game/coach/late-parts.ts')]);
}

async function prepare(): Promise<void> {
  // With no service worker, as on plain HTTP, the open page has to hold what it will need.
  const uncached = !(await shellCached());
  if (uncached) await fetchCode();
  const offline = await import('../features/offline/prepare.ts');
  offline.prepare();
  if (uncached) await offline.fetchAhead();
}

/** Gets ready to play with no connection. Call it with each page that is shown. */
export function prepareOffline(path: string): void {
  // The front page only leads to a table, and a reader of the rules may never want one.
  if (begun || /^\/($|help|privacy)/.test(path)) return;
  begun = true;
  atNextPause(() => void prepare().catch(() => (begun = false)));
}
