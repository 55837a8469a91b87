import type { Page } from '@playwright/test';
import { expectNothingCovered } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { positionWith } from '../../testing/positions.ts';
import { column, control, drag, drawnColumns, openGame, reached, storedGame } from '../../testing/table.ts';

const KINGS = ['KS', 'KS', 'KH', 'KH', 'KC', 'KC'];
const GAME = {
  variant: 'spider-4',
  start: positionWith('spider-4', ['#2C 9S 8H 7C', 'TD', '', '', ...KINGS]),
} as const;
const CARRIED = ['2C', 'TD 9S 8H 7C', '', '', ...KINGS];

const toast = (page: Page) => page.getByTestId('toast');

test.use({ ...PHONE, settings: { guided: true, sound: false, largePrint: true } });

test('a dragged mixed pile is carried in moves that are each stored and paid for, and undone whole', async ({
  page,
}) => {
  const id = await openGame(page, GAME);
  await drag(page, { from: 0, to: 1, count: 3 });
  await reached(page, 5);
  await expect(toast(page)).toHaveText('Moving that pile took 5 moves.');
  await expect(page.getByTestId('spoken')).toHaveText(/took 5 moves.*2 of clubs/);
  expect(await drawnColumns(page)).toEqual(CARRIED);
  await expect.poll(() => storedGame(page, id)).toMatchObject({ seq: 5, score: 495 });

  await drag(page, { from: 0, to: 2, count: 1 });
  await control(page, 'Undo').tap();
  await reached(page, 7);
  await page.keyboard.press('u');
  await reached(page, 12);
  await expect(toast(page)).toHaveText('The pile is back: 5 moves undone.');
  expect((await drawnColumns(page)).slice(0, 2)).toEqual(['## 9S 8H 7C', 'TD']);
  await page.keyboard.press('r');
  await reached(page, 17);
  expect(await drawnColumns(page)).toEqual(CARRIED);
  await expect.poll(() => storedGame(page, id)).toMatchObject({ seq: 17, score: 483 });
});

test('taps carry it with no connection, and the moves go up later', async ({ page, context }) => {
  const id = await openGame(page, GAME);
  await context.setOffline(true);
  await column(page, 0).tap();
  await expect(page.locator('[data-target="1"]')).toBeVisible();
  await expectNothingCovered(page);
  await column(page, 1).tap();
  await expect(page.locator('.board')).toHaveAttribute('data-seq', '5');
  await context.setOffline(false);
  await expect.poll(() => storedGame(page, id), { timeout: 20_000 }).toMatchObject({ seq: 5, score: 495 });
  await reached(page, 5);
  expect(await drawnColumns(page)).toEqual(CARRIED);
});

test('the keys take part of it to an empty column', async ({ page }) => {
  await openGame(page, GAME);
  for (const key of ['1', 'ArrowUp', '4']) await page.keyboard.press(key);
  await reached(page, 3);
  expect((await drawnColumns(page)).slice(0, 4)).toEqual(['## 9S', 'TD', '', '8H 7C']);
});
