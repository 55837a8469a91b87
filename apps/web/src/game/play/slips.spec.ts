import type { Locator, Page } from '@playwright/test';
import { settled } from '../../testing/checks.ts';
import { button } from '../../testing/roles.ts';
import { ENDGAME } from '../../testing/endgames.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { column, control, openGame, reached, stock } from '../../testing/table.ts';

const GAME = { variant: 'spider-1', seed: 'slips' } as const;

async function middleOf(target: Locator) {
  await settled(target.page());
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger whose taps are stamped `gap` milliseconds after the last, however slowly the machine delivers them. */
async function fingerOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async (point: { x: number; y: number }, gap = 1000) => {
    timestamp += gap / 1000;
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    timestamp += 0.04;
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await settled(page);
  };
}

test.describe('by touch', () => {
  test.use(PHONE);

  test('a double tap deals one row, and reaches nothing that opens or is uncovered', async ({ page }) => {
    await openGame(page, GAME);
    const tap = await fingerOn(page);
    const tapThrice = async (target: Locator) => {
      const point = await middleOf(target);
      for (const gap of [1000, 180, 300]) await tap(point, gap);
    };
    const pile = await middleOf(stock(page));
    await tap(pile);
    await reached(page, 1);
    await tap(pile, 250);
    await expect(page.getByTestId('score')).toHaveText('499');

    await tapThrice(control(page, 'New'));
    await expect(button(page, 'Resign and deal')).toBeVisible();
    await page.keyboard.press('Escape');

    await tap(await middleOf(control(page, 'Menu')));
    await tapThrice(button(page, 'Resign'));
    await tapThrice(button(page, 'Keep playing'));
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByTestId('score')).toHaveText('499');
  });

  test('quick taps that are meant all count', async ({ page }) => {
    await openGame(page, GAME);
    const tap = await fingerOn(page);
    const [pile, undo] = [await middleOf(stock(page)), await middleOf(control(page, 'Undo'))];
    await tap(pile);
    await reached(page, 1);
    await tap(pile, 400);
    for (const gap of [100, 100]) await tap(undo, gap);
    await reached(page, 4);

    await openGame(page, ENDGAME);
    const { x, y, width } = (await column(page, 5).boundingBox())!;
    await tap({ x: x + width - 5, y: y + 300 });
    await tap({ x: x + width + 5, y: y + 300 }, 100);
    await expect(column(page, 6)).toHaveAccessibleName(/^Column 7: Ace of hearts; on 2 of spades/);
  });
});

test.describe('by mouse', () => {
  test.use({ settings: { guided: true, sound: false, oneTap: true } });

  test('a double click deals one row, and does not play the column under a dialog', async ({ page }) => {
    await openGame(page, GAME);
    await stock(page).dblclick();
    await control(page, 'Menu').click();
    await button(page, 'Resign').click();
    await button(page, 'Keep playing').dblclick();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByTestId('score')).toHaveText('499');
    await expect(page.getByTestId('toast')).toHaveCount(0);
  });
});
