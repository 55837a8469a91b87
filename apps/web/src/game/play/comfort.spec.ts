import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll, settled } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { positionWith } from '../../testing/positions.ts';
import { button } from '../../testing/roles.ts';
import { column, control, openGame, reached, sendActions, stock, storedGame } from '../../testing/table.ts';

const GAME = { variant: 'spider-4', seed: 'comfort' } as const;

async function choose(page: Page, ...items: string[]) {
  await control(page, 'Menu').click();
  for (const item of items) await page.getByRole('dialog').getByRole('button', { name: item, exact: true }).click();
}

test.use(PHONE);

test.describe('a first visit', () => {
  test.use({ settings: {} });

  test('shows a table and a guide, and later visits resume the game', async ({ page }) => {
    await page.goto('/');
    const guide = page.getByRole('region', { name: 'How to play' });
    await guide.getByRole('button', { name: 'Next' }).click();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await stock(page).click();
    await reached(page, 1);
    await guide.getByRole('button', { name: 'Skip' }).click();
    const address = page.url();
    expect(await storedGame(page, address.split('/').at(-1)!)).toMatchObject({ winnable: true, difficulty: 'easy' });

    await page.goto('/help');
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await expect(page).toHaveURL(address);
    await reached(page, 1);
    await expect(guide).toHaveCount(0);
  });

  test('offers any deal when a winnable one is slow to come', async ({ page }) => {
    await page.route('**/api/v1/games', (route) =>
      route.request().postDataJSON().winnable ? undefined : route.continue(),
    );
    await page.goto('/');
    await expect(page.getByText('taking longer than usual')).toBeVisible();
    await button(page, 'Take any deal').click();
    await expect(column(page, 0)).toBeVisible();
  });
});

test('restart is far from undo, and asks first', async ({ page }) => {
  const id = await openGame(page, GAME);
  await stock(page).click();
  await expect(page.getByRole('button', { name: /Restart/ })).toHaveCount(0);
  await choose(page, 'Restart');
  await button(page, 'Keep playing').click();
  await expect(page.getByTestId('score')).toHaveText('499');

  await choose(page, 'Restart');
  await button(page, 'Restart').click();
  await expect(page).not.toHaveURL(new RegExp(id));
  await expect(page.getByTestId('score')).toHaveText('500');
  expect(await storedGame(page, id)).toMatchObject({ status: 'resigned', seq: 2 });
});

test('a new game asks what becomes of the one in progress', async ({ page }) => {
  for (const [choice, status] of [
    ['Keep it for later', 'playing'],
    ['Resign and deal', 'resigned'],
  ]) {
    const id = await openGame(page, GAME);
    await stock(page).click();
    await control(page, 'New').click();
    await page.getByText('more games').click();
    await page.getByRole('radio', { name: /^Spiderette/ }).check();
    await page.getByRole('radio', { name: 'Random' }).check();
    await button(page, choice).click();
    await expect(page.getByRole('heading', { name: 'Spiderette' })).toBeVisible();
    await expect.poll(async () => (await storedGame(page, id)).status).toBe(status);
  }
});

test('when stuck, the ways out are offered above the cards', async ({ page }) => {
  // After the one move, every column ends in an odd rank.
  const columns = ['#2S AS', '#4S 3S', '#6S 5S', '#8S 7S', '#TS 9S', '#QS KS JS'];
  const start = positionWith('spiderette', columns, ['H', 'D', 'C']);
  await openGame(page, { variant: 'spiderette', start });
  await column(page, 5).click();
  await column(page, 6).click();
  await expect(page.getByRole('alert')).toHaveText('No moves are left.');
  await settled(page);
  const offer = (await button(page, 'Restart this deal').boundingBox())!;
  expect(offer.y + offer.height).toBeLessThanOrEqual((await column(page, 0).boundingBox())!.y);
  await expect(button(page, 'New game')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Undo one').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an ended game shows its stored time, and names the table’s clock where that differs', async ({ page }) => {
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const id = await openGame(page, { variant: 'spider-2', seed: '7' });
  await page.keyboard.press('d');
  await page.clock.runFor(90_100);
  await sendActions(page, id, [{ kind: 'resign' }]);
  await expect(page.getByText(/^Your clock read 1:30\./)).toBeVisible();
  const seconds = Math.floor((await storedGame(page, id)).duration / 1000);
  const stored = `0:${String(seconds).padStart(2, '0')}`;
  await expect(page.getByRole('definition').nth(1)).toHaveText(stored);
  await expect(page.getByTestId('clock')).toHaveText(stored);
});

test('the clock stops for a pause and in the background, and is kept over a reload', async ({ page }) => {
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await openGame(page, GAME);
  const clock = page.getByTestId('clock');
  const setVisibility = (value: string) =>
    page.evaluate((state) => {
      Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await expect(clock).toHaveText('0:00');
  await page.keyboard.press('d');
  // The row waits a moment for its faces, and the clock starts with it.
  await page.clock.runFor(3100);
  await expect(clock).toHaveText('0:03');

  await page.keyboard.press('p');
  await page.clock.runFor(5000);
  await page.keyboard.press('Enter');
  await setVisibility('hidden');
  await page.clock.runFor(5000);
  await setVisibility('visible');
  await page.clock.runFor(1000);
  await expect(clock).toHaveText('0:04');
  await page.reload();
  await expect(clock).toHaveText('0:04');
});

test('settings take effect and are remembered', async ({ page }) => {
  await openGame(page, { variant: 'spider-4', start: positionWith('spider-4', ['AS AH', 'AD', 'AC']) });
  await expect(page.locator('.card.dimmed[data-area="column"]')).toHaveCount(1);
  await choose(page, 'Settings');
  for (const name of [
    'Large print',
    'Four colours',
    'Left-handed',
    'Dim blocked cards',
    'Show the clock',
    'Show the score',
  ]) {
    await page.getByRole('switch', { name }).click();
  }
  await page.getByRole('radio', { name: 'wine' }).check();
  await page.reload();
  await expect(page.locator('.card.up')).toHaveCount(4);

  await expect(page.locator('html')).toHaveAttribute('data-felt', 'wine');
  expect((await stock(page).boundingBox())!.x).toBeLessThan(60);
  expect((await control(page, 'Undo').boundingBox())!.x).toBeLessThan(60);
  await expect(page.getByTestId('clock').or(page.getByTestId('score'))).toHaveCount(0);
  await expect(page.locator('.card.dimmed[data-area="column"]')).toHaveCount(0);

  const colours = await page
    .locator('.card.up .index')
    .evaluateAll((all) => all.map((index) => getComputedStyle(index).color));
  const warm = colours.map((colour) => colour.match(/\d+/g)!.map(Number)).map(([red, , blue]) => red > blue);
  expect(new Set(colours).size).toBe(4);
  expect(warm).toEqual([false, true, true, false]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('every dialog of the table is accessible', async ({ page }) => {
  await openGame(page, { variant: 'spiderette', seed: 'dialogs' });
  await control(page, 'Menu').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  for (const items of [['Settings'], ['More'], ['More', 'Keys'], ['More', 'Pause'], ['Resign']]) {
    await choose(page, ...items);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
  await control(page, 'New').click();
  await expectAccessible(page);
});

test('a watcher sees the table and cannot play it, and a wrong link says so', async ({ page, visitor }) => {
  const id = await openGame(page, GAME);
  const watcher = await visitor();
  await watcher.goto(`/game/${id}`);
  await expect(watcher.getByRole('status')).toContainText('is playing');
  await watcher.keyboard.press('d');
  await expectAccessible(watcher);
  await expectNoSidewaysScroll(watcher);
  expect((await storedGame(page, id)).seq).toBe(0);

  await watcher.goto('/game/nothing');
  await expect(watcher.getByRole('alert')).toContainText('This game cannot be shown');
  await expectAccessible(watcher);
});
