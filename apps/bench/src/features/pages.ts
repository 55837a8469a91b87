import type { Browser, Page } from '@playwright/test';
import { startLink } from '../table/link.ts';
import { DEVICES, SLOWDOWN, cardsAtRest } from '../table/screen.ts';
import { type World, variant } from './world.ts';

const ROUND_TRIP = 150;
/** Lets the last page's requests end. */
const PAUSE = 500;
const TABLE = '[data-column]';

const PANEL = 'main .panel';

/** Each page's address, and what it must show to be of use. Without that, it must have nothing left to load. */
const PAGES: Record<string, (world: World) => [path: string, shows?: string]> = {
  'a table': ({ ids }) => [`/game/${ids.playing}`, TABLE],
  'Play, which finds that table': () => ['/', TABLE],
  'a replay': ({ ids }) => [`/game/${ids.ended}`, '[role="slider"], input[type="range"]'],
  'watching a game': ({ ids }) => [`/game/${ids.watched}`, '.card.up'],
  'a game on the device': () => ['/offline', TABLE],
  'the dailies': () => ['/daily'],
  "a daily's results": ({ date }) => [`/daily/${date}/${variant}`, PANEL],
  leaderboards: () => [`/leaderboards?game=${variant}`],
  learning: () => ['/learn'],
  'a lesson': () => ['/learn/tidying', TABLE],
  'a puzzle': () => ['/puzzles', TABLE],
  analysis: () => ['/analyse/spiderette/0996-0A-10B-20C-30D-40E-50F-60G', '.card.up'],
  races: () => ['/race'],
  'a lobby': ({ ids }) => [`/race/${ids.race}`],
  'a challenge': ({ ids }) => [`/challenge/${ids.challenge}`],
  'what there is to watch': () => ['/watch'],
  clubs: () => ['/clubs'],
  'a club': ({ ids }) => [`/club/${ids.club}`, PANEL],
  'a round': ({ ids }) => [`/round/${ids.round}`],
  'a season': ({ ids }) => [`/season/${ids.season}`],
  me: () => ['/me', PANEL],
  'the account': () => ['/me/account', PANEL],
  reminders: () => ['/me/reminders'],
  help: () => ['/help/spider-4'],
};

/** Runs in the page. `usable(shows)` gives the time of the first frame that shows a new page ready. */
const WATCH = `window.usable = (shows) => new Promise((resolve) => {
  const look = () => {
    const has = (selector) => document.querySelector(selector);
    const ready = !has('[data-left], #served') && (shows ? has(shows) : has('main') && !has('.loading'));
    if (ready) setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
})`;

function follow(page: Page, path: string, shows = ''): Promise<number> {
  return page.evaluate<number>(`{
    document.querySelector('main').dataset.left = '';
    const link = document.body.appendChild(Object.assign(document.createElement('a'), { href: '${path}' }));
    const start = performance.now();
    for (const type of ['pointerdown', 'pointerup']) link.dispatchEvent(new PointerEvent(type, { bubbles: true }));
    link.click();
    link.remove();
    usable('${shows}').then((end) => end - start);
  }`);
}

/** A slow phone with nothing cached. Its service worker is off, so every file has to be fetched. */
async function withPhone<Result>(
  browser: Browser,
  world: World,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const link = await startLink(Number(new URL(world.url).port), ROUND_TRIP);
  const baseURL = `http://127.0.0.1:${link.port}`;
  const page = await browser.newPage({ ...DEVICES.phone, baseURL, serviceWorkers: 'block' });
  await page.addInitScript(WATCH);
  try {
    return await use(page);
  } finally {
    await page.close();
    link.close();
  }
}

async function slowDown(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

/** From outside the site: a newcomer's first table, and the same when they come back. */
async function arrive(page: Page): Promise<number[]> {
  await slowDown(page);
  const times: number[] = [];
  while (times.length < 2) {
    await page.goto('/', { waitUntil: 'commit' });
    times.push(await page.evaluate<number>(`usable('${TABLE}')`));
    await cardsAtRest(page);
  }
  return times;
}

async function visit(page: Page, world: World, path: string, shows?: string): Promise<number[]> {
  await page.addInitScript(`localStorage['spinneret:settings'] ??= '{"guided":true}';
    localStorage['spinneret:player'] ??= '"${world.ids.me}"'`);
  const { code } = await world.api('POST /me/transfer-code', { body: {} });
  await page.request.post('/api/v1/codes/use', { data: { code } });
  await page.goto(`/game/${world.ids.start}`);
  await cardsAtRest(page);
  await slowDown(page);
  const first = await follow(page, path, shows);
  await page.waitForTimeout(PAUSE);
  await follow(page, '/privacy');
  await page.waitForTimeout(PAUSE);
  return [first, await follow(page, path, shows)];
}

/** In milliseconds from a tap on a link: the first time, and when the page has been seen before. */
export async function* measurePages(
  worlds: World[],
  browser: Browser,
  only: RegExp,
): AsyncGenerator<[string, ...number[]]> {
  if (only.test('arriving')) yield ['arriving', ...(await withPhone(browser, worlds[0]!, arrive))];
  for (const [name, pageIn] of Object.entries(PAGES).filter(([name]) => only.test(name))) {
    const figures: number[] = [];
    for (const world of worlds) {
      figures.push(...(await withPhone(browser, world, (page) => visit(page, world, ...pageIn(world)))));
    }
    yield [name, ...figures];
  }
}
