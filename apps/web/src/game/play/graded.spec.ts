import type { Page } from '@playwright/test';
import type { Play } from '@spinneret/engine';
import { expectAccessible, expectNothingCovered } from '../../testing/checks.ts';
import { button } from '../../testing/roles.ts';
import { actionsOf } from '../../testing/endgames.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { control, playLine, reached, sendActions, stock, storedGame } from '../../testing/table.ts';

test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

const idOf = (page: Page) => page.url().split('/').at(-1)!;
const radio = (page: Page, name: string | RegExp) => page.getByRole('radio', { name, exact: true });

async function post(page: Page, path: string, data = {}) {
  return (await page.request.post(`/api/v1${path}`, { data })).json();
}

/** Presses a button that deals, and reads the game that it opens. */
async function dealBy(page: Page, name: string) {
  const before = page.url();
  await button(page, name).tap();
  await expect(page).not.toHaveURL(before);
  await reached(page, 0);
  return storedGame(page, idOf(page));
}

test('a first game is easy, and the New game sheet offers every grade', async ({ page }) => {
  await page.goto('/');
  await reached(page, 0);
  expect(await storedGame(page, idOf(page))).toMatchObject({ difficulty: 'easy', ranked: false });

  await control(page, 'New').tap();
  await expect(radio(page, 'Easy')).toBeChecked();
  await radio(page, /^Spider, four suits/).check();
  await radio(page, 'Hard').check();
  await expect(page.getByText('not on the leaderboards')).toBeVisible();
  await expectAccessible(page);
  expect(await dealBy(page, 'Deal')).toMatchObject({ variant: 'spider-4', difficulty: 'hard' });

  await control(page, 'New').tap();
  await radio(page, 'Random').check();
  expect(await dealBy(page, 'Deal')).toMatchObject({ difficulty: null, ranked: true, winnable: true });

  const onlyWinnable = page.getByRole('switch', { name: 'Only deals that can be won' });
  await control(page, 'New').tap();
  await page.getByRole('dialog').getByText('More', { exact: true }).tap();
  await onlyWinnable.uncheck();
  expect((await dealBy(page, 'Deal')).winnable).toBeFalsy();
  await control(page, 'New').tap();
  await expect(onlyWinnable).toBeVisible();
});

test('a result names a first win, its hints, the coach’s score, a best score and the next step', async ({ page }) => {
  await page.goto('/');
  await reached(page, 0);
  const first = idOf(page);
  await sendActions(page, first, [{ kind: 'resign' }]);
  const { solution } = await (await page.request.get(`/api/v1/games/${first}/solution`)).json();
  const line = actionsOf(...solution.actions) as Play[];
  const result = page.getByRole('region', { name: 'You won!' });

  async function win(hints: number, ...before: string[]) {
    const { id } = await post(page, `/games/${idOf(page)}/restart`);
    for (let asked = 0; asked < hints; asked++) await post(page, `/games/${id}/hints`);
    await sendActions(page, id, [...actionsOf(...before), ...line.slice(0, -1)]);
    await page.goto(`/game/${id}`);
    await reached(page, before.length + line.length - 1);
    await playLine(page, line.slice(-1), 'taps');
    await expect(result).toContainText(/coach\D+\d/);
  }

  await win(0, 'deal', 'undo');
  await expect(result).toContainText('Your first win');
  await win(0, 'deal', 'undo');
  await win(2);
  await expect(result).toContainText('Your best score');
  await expect(result).toContainText('Won without undo, with 2 hints');
  await expectAccessible(page);
  await expectNothingCovered(page);
  expect(await dealBy(page, 'Step up: a medium deal')).toMatchObject({ variant: 'spider-1', difficulty: 'medium' });
});

test('the device deals a grade by itself, and the game keeps it in the history', async ({ page }) => {
  await page.goto('/offline');
  await reached(page, 0);
  await control(page, 'New').tap();
  await expect(radio(page, 'Easy')).toBeChecked();
  await radio(page, 'Hard').check();
  const before = page.url();
  await button(page, 'Deal').tap();
  await expect(page).not.toHaveURL(before);
  await stock(page).tap();
  await reached(page, 1);
  await control(page, 'Menu').tap();
  await button(page, 'Resign').tap();
  await button(page, 'Resign').tap();
  await expect(page.getByRole('region', { name: 'You resigned' })).toContainText(/coach\D+\d/);
  await expect(page.getByText('saved in your history')).toBeVisible();
  await page.goto('/me');
  await expect(page.getByRole('listitem').filter({ hasText: /^Offline: / })).toContainText('Hard deal');
});
