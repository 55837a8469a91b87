import type { Browser } from '@playwright/test';
import { createApi } from '@spinneret/client';
import { type RecordNotation, VARIANTS, formatAction, lineOf } from '@spinneret/engine';
import { planHints } from '@spinneret/solver';
import { dealOf, playByAdvice } from '@spinneret/training/games';
import { median } from '../load/figures.ts';
import { DEVICES, SLOWDOWN } from './screen.ts';

const GAMES = 3;
/** How long the page's process runs between two stops, in milliseconds. */
const SLICE = 5;
/** The player takes the last of the hints, and not the first, once in this many. */
const ERRS_EVERY = 6;

const MARKS = {
  'the cards': '.card',
  'the graph': '[data-testid="graph"] svg',
  'the first mistake': '[data-testid="mistake-mark"]',
  'the accuracy': '[data-reviewed="true"]',
};

/** Notes when each mark is first on the page, counted from the start of the navigation. */
const NOTE_MARKS = `window.marks = {};
new MutationObserver(() => {
  for (const [name, selector] of Object.entries(${JSON.stringify(MARKS)})) {
    if (document.querySelector(selector)) marks[name] ??= performance.now();
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ['data-reviewed'] })`;

/** A whole game of four suits, by someone who errs now and then. */
function playGame(index: number): RecordNotation {
  const variant = VARIANTS['spider-4'];
  const start = dealOf(variant, 'review', index);
  let asked = 0;
  const game = playByAdvice(
    variant,
    start,
    (view) => planHints(variant, view).at(++asked % ERRS_EVERY === 0 ? -1 : 0)?.actions,
  );
  const ending = game.status === 'won' ? [] : ['resign'];
  return { variant: variant.id, start, actions: [...lineOf(game).map(formatAction), ...ending] };
}

/** Chromium's own throttle leaves workers alone, and the review runs in one. So the page's whole process is held back. */
async function slowed(browser: Browser, work: () => Promise<unknown>): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const signal = (name: NodeJS.Signals): void => {
    for (const { id } of processInfo.filter(({ type }) => type === 'renderer')) {
      try {
        process.kill(id, name);
      } catch {
        // The browser has ended a spare process.
      }
    }
  };
  let slices = 0;
  const timer = setInterval(() => signal(slices++ % SLOWDOWN === 0 ? 'SIGCONT' : 'SIGSTOP'), SLICE);
  try {
    await work();
  } finally {
    clearInterval(timer);
    signal('SIGCONT');
  }
}

export async function measureReview(browser: Browser, url: string): Promise<string[]> {
  const page = await browser.newPage({ ...DEVICES.phone, baseURL: url, serviceWorkers: 'block' });
  await page.addInitScript(NOTE_MARKS);
  const { token } = (await (await page.request.post('/api/v1/players', { data: {} })).json()) as { token: string };
  const api = createApi({ url, token });
  const runs: Record<string, number>[] = [];
  while (runs.length < GAMES) {
    const { id } = await api('POST /imports', { body: { record: playGame(runs.length) } });
    await page.goto('/help');
    await slowed(browser, async () => {
      await page.goto(`/game/${id}`);
      await page.locator(MARKS['the accuracy']).waitFor({ timeout: 0 });
    });
    runs.push(await page.evaluate('marks'));
  }
  await page.close();
  return [
    `A review of four suits on a phone, with the processor slowed ${SLOWDOWN} times:`,
    ...Object.keys(MARKS).map((name) => {
      const times = runs.flatMap((run) => run[name] ?? []).map(Math.round);
      return `  ${name} after ${median(times)} ms: the median of ${times.join(', ')}`;
    }),
  ];
}
