import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, type Page, chromium } from '@playwright/test';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { COMMAND, startNode } from '../processes/node.ts';
import { type Postgres, startPostgres } from '../processes/postgres.ts';
import { findProgram, freePort } from '../processes/program.ts';
import { buildRelease } from './testing/releases.ts';

/** Its pages speak socket protocol 1. */
let firstRelease: string;
let lastRelease: string;
let postgres: Postgres;
let browser: Browser;
let databases = 0;

beforeAll(async () => {
  [firstRelease, lastRelease] = await Promise.all([buildRelease('1dd9a44'), buildRelease('6d46e23')]);
  [postgres, browser] = await Promise.all([
    startPostgres({ fsync: 'off' }),
    chromium.launch({ executablePath: process.env.CHROMIUM_PATH || findProgram('chromium', 'chromium') }),
  ]);
}, 900_000);
afterAll(() => Promise.all([browser.close(), postgres.close()]));

async function newDatabase() {
  const name = `cards_${++databases}`;
  await postgres.query(`CREATE DATABASE ${name}`);
  return postgres.url.replace(/postgres$/, name);
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const reached = (page: Page, seq: number) => page.locator(`[data-seq="${seq}"]`).waitFor();
const read = async (page: Page, path: string) => (await page.request.get(`/api/v1${path}`)).json();

/** Whether the page runs the script that a release's own index.html names. */
async function runs(page: Page, command: string) {
  const [, script] = /type="module"[^>]* src="([^"]+)"/.exec(readFileSync(join(command, '../web/index.html'), 'utf8'))!;
  return (
    (await page
      .locator(`script[src="${script}"]`)
      .count()
      .catch(() => 0)) > 0
  );
}

/** A player deals a row on one release. Its node then stops, and they undo the deal, which cannot be sent. */
async function interruptedGame(command: string, serviceWorkers: 'allow' | 'block') {
  const settings = { DATABASE_URL: await newDatabase(), PORT: String(await freePort()) };
  async function serve(release: string, changes = {}) {
    const started = await startNode({ ...settings, ...changes }, [], release);
    onTestFinished(async () => void (await started.close()));
    return started;
  }
  const node = await serve(command);
  const context = await browser.newContext({ baseURL: node.url, serviceWorkers, reducedMotion: 'reduce' });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(120_000);
  await context.addInitScript(
    `if (location.host) localStorage['spinneret:settings'] ??= '{"guided":true,"variant":"spider-1"}'`,
  );
  await context.request.post('/api/v1/players', { data: {} });
  const data = { variant: 'spider-1', seed: 'upgrade' };
  const { id } = await (await context.request.post('/api/v1/games', { data })).json();
  await context.request.post(`/api/v1/games/${id}/actions`, { data: { seq: 1, action: 'deal' } });
  const page = await context.newPage();
  await page.goto(`/game/${id}`);
  await reached(page, 1);
  if (serviceWorkers === 'allow')
    await expect.poll(() => page.evaluate('!!navigator.serviceWorker.controller')).toBe(true);
  await node.close();
  await button(page, 'Undo').click();
  await reached(page, 2);
  const expectUndoStored = () => expect.poll(() => read(page, `/games/${id}`)).toMatchObject({ seq: 2, undos: 1 });
  return { page, id, serve, expectUndoStored };
}

/** Under a debugger an old service worker may not stop by itself, and the new one waits for that. */
async function stopWorkersWhenReplaced(page: Page) {
  const session = await page.context().newCDPSession(page);
  let active: string;
  session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    for (const { versionId, status } of versions) if (status === 'activated') active ??= versionId;
  });
  await session.send('ServiceWorker.enable');
  const timer = setInterval(
    () => void session.send('ServiceWorker.stopWorker', { versionId: active }).catch(() => undefined),
    3000,
  );
  onTestFinished(() => clearInterval(timer));
}

test('a page cached from the last release comes through with its unsent moves and its offline game', async () => {
  const { page, serve, expectUndoStored } = await interruptedGame(lastRelease, 'allow');
  // The old page could send the move itself. With no socket, it is left for the new one to find.
  let blocked = true;
  await page.routeWebSocket(/socket\.io/, (socket) => (blocked ? socket.close() : socket.connectToServer()));
  await page.goto('/offline');
  await page.waitForURL(/\/offline\/.+/);
  await reached(page, 0);
  await page.keyboard.press('d');
  await reached(page, 1);
  const offlineGame = page.url();
  const faces = () =>
    page
      .locator('.card[data-area="column"][data-face]')
      .evaluateAll((cards) => cards.map(({ dataset }) => `${dataset.pile} ${dataset.depth} ${dataset.face}`).sort());
  await expect.poll(faces).toHaveLength(20);
  const before = await faces();

  const node = await serve(COMMAND);
  await page.goto('/help');
  await expect.poll(() => page.evaluate('navigator.serviceWorker.ready.then((own) => !!own.waiting)')).toBe(true);
  expect(await runs(page, lastRelease)).toBe(true);
  await stopWorkersWhenReplaced(page);
  async function changePage() {
    await page.getByRole('link', { name: page.url().endsWith('/me') ? 'Daily' : 'Me', exact: true }).click();
    return runs(page, COMMAND);
  }
  await expect.poll(changePage, { interval: 1000 }).toBe(true);
  blocked = false;
  await expectUndoStored();

  await node.close();
  await page.goto(offlineGame);
  await reached(page, 1);
  expect(await runs(page, COMMAND)).toBe(true);
  await expect.poll(faces).toEqual(before);
  for (const name of ['Menu', 'Resign', 'Resign']) await button(page, name).click();
  await node.program.start();
  const { me } = await read(page, '/me');
  await expect
    .poll(async () => (await read(page, `/players/${me.id}/games`)).games)
    .toContainEqual(expect.objectContaining({ origin: 'offline', status: 'resigned', seq: 2 }));
});

test('an open page of the last release with no cache sends its moves, and still gets its own files', async () => {
  const { page, serve, expectUndoStored } = await interruptedGame(lastRelease, 'block');
  await serve(COMMAND);
  await expectUndoStored();
  const script = await page.locator('script[type="module"]').first().getAttribute('src');
  expect((await page.request.get(script!)).status()).toBe(200);
});

test('a page cached from the first release is refused, replaced with no tap, and keeps its unsent moves', async () => {
  const { page, serve, expectUndoStored } = await interruptedGame(firstRelease, 'allow');
  await serve(COMMAND);
  await page.getByText('needs updating').first().waitFor();
  await stopWorkersWhenReplaced(page);
  // It looks for a release at each visit, and hourly.
  await page.reload();
  await expect.poll(() => runs(page, COMMAND)).toBe(true);
  await expectUndoStored();
});

test('a cached page of this release that is refused takes the release that refused it, and keeps its moves', async () => {
  const { page, id, serve } = await interruptedGame(COMMAND, 'allow');
  await stopWorkersWhenReplaced(page);
  await serve(firstRelease, { DATABASE_URL: await newDatabase() });
  await expect.poll(() => runs(page, firstRelease)).toBe(true);
  expect(await page.evaluate(`localStorage['spinneret:pending:1:${id}']`)).toContain('undo');
});
