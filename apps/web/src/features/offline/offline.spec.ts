import { readFileSync } from 'node:fs';
import { type Page, chromium } from '@playwright/test';
import type { Play } from '@spinneret/engine';
import { actionsOf } from '../../testing/endgames.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { NEARLY_WON } from '../../testing/positions.ts';
import { named } from '../../testing/races.ts';
import { button, heading } from '../../testing/roles.ts';
import { control, drawnColumns, openGame, playLine, reached, storedGame } from '../../testing/table.ts';
import type { DeviceGame } from './device-game.ts';

const DEAL = { kind: 'deal' } as const;
const ON_DEVICE = /\/offline\/[\da-f-]{36}$/;

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

/** What the device has stored of the game on the table. */
function savedGame(page: Page) {
  return page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('spinneret:offline'));
    const key = location.pathname.split('/').at(-1)!;
    const game: DeviceGame = await result(database.transaction('games').objectStore('games').get(key));
    database.close();
    return game;
  });
}

async function resign(page: Page) {
  await control(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page, 'Resign').click();
}

async function history(page: Page) {
  const { me } = await (await page.request.get('/api/v1/me')).json();
  return (await (await page.request.get(`/api/v1/players/${me.id}/games`)).json()).games;
}

test('a game is won with no network, over a restart of the browser, and counts once', async ({
  baseURL,
  launchOptions,
  server,
  settings,
}, { outputDir }) => {
  async function launch(offline: boolean) {
    const options = { ...launchOptions, baseURL, offline, serviceWorkers: 'allow', reducedMotion: 'reduce' } as const;
    const browser = await chromium.launchPersistentContext(outputDir, options);
    const stored = JSON.stringify({ ...settings, variant: 'spider-1' });
    await browser.addInitScript(`if (location.host) localStorage['spinneret:settings'] ??= '${stored}'`);
    const page = await browser.newPage();
    await page.goto('/');
    return page;
  }

  let page = await launch(false);
  await reached(page, 0);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.kill();
  await page.context().setOffline(true);
  await page.goto('/');
  await expect(page).toHaveURL(ON_DEVICE);
  await reached(page, 0);
  await control(page, 'Hint').click();
  await expect.poll(async () => (await savedGame(page)).hints).toBe(1);
  const line = actionsOf(...(await savedGame(page)).solution!) as Play[];
  await playLine(page, line.slice(0, 10), 'keys');
  await page.keyboard.press('w');
  await expect(page.getByRole('dialog')).toContainText('There is a way to win');
  const before = await drawnColumns(page);
  await page.context().close();

  page = await launch(true);
  await reached(page, 10);
  expect(await drawnColumns(page)).toEqual(before);
  await playLine(page, line.slice(10), 'keys');
  await expect(page.getByRole('region', { name: 'You won!' })).toContainText('when there is a connection');
  await link(page, 'Review this game').click();
  await expect(page.getByTestId('chance')).toBeVisible();

  // The server stores the game, and its first answer is lost.
  await server.start();
  await page.context().route(
    '**/offline-games/*',
    async (route) => {
      await route.fetch();
      await route.abort();
      await page.reload();
    },
    { times: 1 },
  );
  await page.context().setOffline(false);
  await expect(page.getByText('saved in your history')).toBeVisible();
  expect(await history(page)).toMatchObject([{ origin: 'offline', status: 'won', hints: 1, ranked: false }]);
  await page.goto('/me');
  await expect(page.getByRole('listitem').filter({ hasText: /^Offline: / })).toHaveCount(1);
  const { me } = await (await page.request.get('/api/v1/me')).json();
  const { variants } = await (await page.request.get(`/api/v1/players/${me.id}`)).json();
  expect(variants[0]).toMatchObject({ variant: 'spider-1', played: 1, won: 1 });
  await page.context().close();
});

test('on plain HTTP an open page plays offline meanwhile, and says when the other game can go on', async ({
  visitor,
  server,
}) => {
  const page = await visitor({ ...PHONE, baseURL: server.url.replace('127.0.0.1', 'spinneret.test') });
  // The solver's worker is the last thing that a page fetches ahead.
  const fetchedAhead = page.waitForEvent('worker').then((worker) => worker.waitForEvent('close'));
  await page.goto('/');
  await reached(page, 0);
  const left = page.url();
  await fetchedAhead;
  await server.kill();
  await page.context().setOffline(true);
  await link(page, 'Play another deal offline').click();
  await expect(page).toHaveURL(ON_DEVICE);
  await reached(page, 0);
  await playLine(page, [DEAL]);
  await control(page, 'Hint').click();
  await expect.poll(async () => (await savedGame(page)).hints).toBe(1);

  await server.start();
  await page.context().setOffline(false);
  await expect(page.getByRole('alert')).toContainText('your other game can go on');
  await expect(page).toHaveURL(ON_DEVICE);
  await link(page, 'Go back to it').click();
  await expect(page).toHaveURL(left);
});

test('words that fail to come for one page do not hold up the table', async ({ page }) => {
  await page.route('**/words-*-rest-*.json', (route) => route.abort());
  await page.goto('/');
  await reached(page, 0);
  const table = page.url();
  await link(page, 'Me').click();
  await expect(page.getByRole('alert')).toContainText('could not be fetched');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(table);
  await reached(page, 0);
});

test('two tabs share a game, play goes on when storage is full, and two lines of play are both kept', async ({
  page,
  context,
}) => {
  await page.goto('/offline');
  await reached(page, 0);
  const other = await context.newPage();
  await other.goto('/offline');
  await reached(other, 0);
  await playLine(page, [DEAL]);
  await reached(other, 1);
  const shared = page.url();

  await other.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value) {
      if (sessionStorage.full) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value);
    };
    sessionStorage.full = true;
  });
  await control(other, 'Undo').click();
  await expect(other.getByRole('alert')).toContainText('storage is full or refused');
  await playLine(page, [DEAL]);
  await expect.poll(async () => (await savedGame(page)).record.actions).toEqual(['deal', 'deal']);
  await other.evaluate(() => sessionStorage.clear());
  await control(other, 'Redo').click();
  await expect(other).not.toHaveURL(shared);
  await expect.poll(async () => (await savedGame(other))?.record.actions).toEqual(['deal', 'undo', 'redo']);
  expect((await savedGame(page)).record.actions).toEqual(['deal', 'deal']);
});

test('saving goes on when the browser closes the database with no event', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      addEventListener('suspended', () => this.close());
      return transaction.apply(this, given);
    };
  });
  await page.goto('/offline');
  await reached(page, 0);
  for (const actions of [['deal'], ['deal', 'deal']]) {
    await page.evaluate(() => dispatchEvent(new Event('suspended')));
    await playLine(page, [DEAL]);
    await expect.poll(async () => (await savedGame(page)).record.actions).toEqual(actions);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('a refused game stays, can be exported, and goes up when it is tried again', async ({ page }) => {
  const error = { code: 'forbidden', message: 'These cards are secret.' };
  await page.route('**/offline-games/*', (route) => route.fulfill({ status: 403, json: { error } }), { times: 1 });
  await page.goto('/offline');
  await reached(page, 0);
  await playLine(page, [DEAL]);
  await resign(page);
  await expect(page.getByRole('region', { name: 'You resigned' })).toContainText(error.message);

  await page.goto('/me');
  await link(page, '1 game is only on this device').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).record.actions).toEqual(['deal', 'resign']);
  await button(page, 'Try again').click();
  await expect(page.getByText('No game is waiting here')).toBeVisible();
  expect(await history(page)).toMatchObject([{ origin: 'offline', status: 'resigned' }]);
});

test.describe('with the shell cached', () => {
  test.use({ serviceWorkers: 'allow' });

  test("pages show what they last knew, but never another player's, and a hung line opens a table", async ({
    page,
    context,
  }) => {
    const id = await openGame(await named(page, 'Ann'), NEARLY_WON);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto('/me', { waitUntil: 'networkidle' });
    await expect(page.getByRole('region', { name: 'History' })).toBeVisible();
    await context.setOffline(true);
    await page.reload();
    await expect(page.getByText('It shows what it knew on')).toBeVisible();
    await expect(heading(page, 'Ann')).toBeVisible();
    await expect(link(page, 'Play offline')).toBeVisible();

    // The player is deleted on another device.
    await page.request.delete('/api/v1/me');
    await context.setOffline(false);
    await button(page, 'Start afresh').click();
    await expect(page.getByText('needs a connection')).toHaveCount(0);
    expect(await page.evaluate(() => JSON.stringify(localStorage['spinneret:last-known:1']))).not.toContain('Ann');
    expect(await storedGame(page, id)).toHaveProperty('error');

    await context.route('**/api/**', () => undefined);
    await context.routeWebSocket(/socket/, () => undefined);
    await page.goto('/');
    await expect(page).toHaveURL(ON_DEVICE);
    await reached(page, 0);
    await playLine(page, [DEAL]);
  });
});
