import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../testing/fixtures.ts';
import { positionWith } from '../testing/positions.ts';
import { column, control, drawnColumns, openGame, playLine, reached, stock, storedGame } from '../testing/table.ts';

const COLUMNS = ['#2C 9S', 'TH', 'KD 8S', 'KC', 'KH', 'KS', 'AD', 'AC', 'AH', 'AS'];
const GAME = { variant: 'spider-4', start: positionWith('spider-4', COLUMNS) } as const;

test.describe('with the shell cached', () => {
  test.use({ serviceWorkers: 'allow' });

  test('losing the server keeps the table and the moves, even over a reload', async ({ page, server }) => {
    const id = await openGame(page, GAME);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await server.kill();
    await expect(page.getByRole('alert')).toContainText('new cards cannot be turned until it returns');
    for (const key of '1232') await page.keyboard.press(key);
    await stock(page).click();
    await expect(page.getByTestId('spoken')).toHaveText('New cards cannot be dealt until the connection returns.');

    await page.goto('/');
    await expect.poll(async () => (await drawnColumns(page)).slice(0, 3)).toEqual(['##', 'TH 9S 8S', 'KD']);
    await server.start();
    await reached(page, 2);
    expect((await drawnColumns(page))[0]).toBe('2C');
    await expect.poll(async () => (await storedGame(page, id)).seq).toBe(2);
  });

  test('a new release waits until the player leaves the table', async ({ page, server }) => {
    const pages = await server.copyBuild();
    await openGame(page, GAME);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const isWaiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
    appendFileSync(join(pages, 'sw.js'), '\n// The next release.\n');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(isWaiting).toBe(true);
    await playLine(page, [{ kind: 'deal' }]);
    expect(await isWaiting()).toBe(true);

    let loads = 0;
    page.on('load', () => loads++);
    const heading = page.getByRole('heading', { level: 1 });
    await page.getByRole('link', { name: 'Together', exact: true }).click();
    await expect(heading).toHaveText('Race');

    // The old worker gives way when it stops, and under a debugger it may not stop by itself. Only the old one is
    // stopped: the new one may still be reading the page's message.
    const session = await page.context().newCDPSession(page);
    const active = new Set<string>();
    session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
      for (const { versionId, status } of versions) if (status === 'activated') active.add(versionId);
    });
    await session.send('ServiceWorker.enable');
    await expect.poll(() => active.size).toBeGreaterThan(0);
    const [versionId] = active;
    await expect(async () => {
      if (loads > 0) return;
      await session.send('ServiceWorker.stopWorker', { versionId });
      await page.getByRole('link', { name: page.url().endsWith('/me') ? 'Daily' : 'Me', exact: true }).click();
      await expect.poll(() => loads, { timeout: 3000 }).toBeGreaterThan(0);
    }).toPass();
    await expect(heading).toBeVisible();
  });

  test('it can be installed', async ({ page }) => {
    await page.goto('/help');
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send('Page.getAppManifest');
    const manifest = JSON.parse(data!);
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: 'Spinneret', display: 'standalone', start_url: '/' });
    for (const { src } of manifest.icons)
      expect((await page.request.get(src)).headers()['content-type']).toBe('image/png');
  });
});

test('it works over plain HTTP at an address that is not localhost', async ({ page, server }) => {
  // Chromium is told that this name is the loopback address; it still counts as an insecure origin.
  await page.goto(server.url.replace('127.0.0.1', 'spinneret.test'));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(column(page, 0)).toBeVisible();
  await playLine(page, [{ kind: 'deal' }]);
  await control(page, 'Menu').click();
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByTestId('spoken')).toContainText('Link copied');
});
