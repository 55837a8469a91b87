import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, type Page, chromium } from '@playwright/test';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startNginx } from '../processes/nginx.ts';
import { COMMAND, startNode } from '../processes/node.ts';
import { type Postgres, startPostgres } from '../processes/postgres.ts';
import { findProgram, temporaryFolder } from '../processes/program.ts';
import { buildNextPages } from './testing/next-release.ts';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
const next = temporaryFolder('next');
let postgres: Postgres;
let browser: Browser;
let databases = 0;

beforeAll(async () => {
  for (const path of ['dist', 'prisma', 'package.json'])
    cpSync(join(ROOT, path), join(next, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(next, 'node_modules'));
  [postgres, browser] = await Promise.all([
    startPostgres({ fsync: 'off' }),
    chromium.launch({ executablePath: process.env.CHROMIUM_PATH || findProgram('chromium', 'chromium') }),
    buildNextPages(ROOT, join(next, 'dist/web')),
  ]);
});
afterAll(async () => {
  await Promise.all([browser.close(), postgres.close()]);
  rmSync(next, { recursive: true });
});

async function startReleases() {
  const name = `cards_${++databases}`;
  await postgres.query(`CREATE DATABASE ${name}`);
  const settings = { DATABASE_URL: postgres.url.replace(/postgres$/, name), TRUSTED_PROXIES: '1' };
  const older = await startNode(settings, [], COMMAND);
  const newer = await startNode(settings, [], join(next, 'dist/spinneret.js'));
  onTestFinished(async () => void (await Promise.all([older.close(), newer.close()])));
  return { older, newer };
}

async function behind(...parameters: Parameters<typeof startNginx>) {
  const proxy = await startNginx(...parameters);
  onTestFinished(() => proxy.close());
  return proxy.url;
}

async function openTable(url: string, serviceWorkers: 'allow' | 'block') {
  const context = await browser.newContext({ baseURL: url, serviceWorkers, reducedMotion: 'reduce' });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(120_000);
  await context.request.post('/api/v1/players', { data: {} });
  const game = await context.request.post('/api/v1/games', { data: { variant: 'spider-1', seed: 'upgrade' } });
  const page = await context.newPage();
  await page.goto(`/game/${(await game.json()).id}`);
  await page.locator('button[data-column="0"]').waitFor();
  return page;
}

const releaseOf = (page: Page) => page.evaluate<string>(`document.documentElement.dataset.release ?? 'older'`);

test('a new visitor gets the table, though the page comes from one release and its files from the other', async () => {
  const { older, newer } = await startReleases();
  for (const [release, pages, files] of [['older', older, newer] as const, ['newer', newer, older] as const]) {
    const crossed = (text: string) => text.replace('http://nodes', pages.url);
    expect(await releaseOf(await openTable(await behind([files], { edit: crossed }), 'block'))).toBe(release);
  }
});

test('a returning browser caches the new release whole from both nodes, takes it, and opens it offline', async () => {
  const { older, newer } = await startReleases();
  await newer.program.stop();
  const page = await openTable(await behind([older, newer]), 'allow');
  await expect.poll(() => page.evaluate('navigator.serviceWorker.controller !== null')).toBe(true);

  await newer.program.start();
  // Either node may answer for the worker's script, so the browser is made to look until it meets the new one.
  const lookForRelease = `navigator.serviceWorker.ready.then(async (own) => {
    if (!own.installing && !own.waiting) await own.update();
    return own.waiting !== null;
  })`;
  await expect.poll(() => page.evaluate(lookForRelease)).toBe(true);
  expect(await releaseOf(page)).toBe('older');
  await older.program.stop();

  // Under a debugger the old worker may not stop by itself, and the new one waits for that.
  const session = await page.context().newCDPSession(page);
  const versionId = new Promise<string>((resolve) =>
    session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
      for (const { versionId, status } of versions) if (status === 'activated') resolve(versionId);
    }),
  );
  await session.send('ServiceWorker.enable');
  async function changePage() {
    await session.send('ServiceWorker.stopWorker', { versionId: await versionId });
    await page.getByRole('link', { name: page.url().endsWith('/help') ? 'Watch' : 'Help', exact: true }).click();
    return releaseOf(page);
  }
  await expect.poll(changePage, { interval: 1000 }).toBe('newer');

  await newer.program.stop();
  await page.goto('/help');
  await page.getByRole('heading', { level: 1 }).waitFor();
  expect(await releaseOf(page)).toBe('newer');
});
