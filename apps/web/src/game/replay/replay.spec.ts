import type { Page } from '@playwright/test';
import { expectSound } from '../../testing/dailies.ts';
import { button, link } from '../../testing/roles.ts';
import { BLUNDER, ENDGAME, actionsOf } from '../../testing/endgames.ts';
import { expect, test } from '../../testing/fixtures.ts';
import { NEARLY_WON } from '../../testing/positions.ts';
import { control, drawnColumns, openGame, sendActions } from '../../testing/table.ts';
import { expectToast } from '../../testing/toasts.ts';

const place = (page: Page) => page.getByTestId('place');

/** Three moves, of which the second loses. The peek and the resignation are actions, but not moves. */
async function loseGame(page: Page) {
  const id = await openGame(page, ENDGAME);
  await sendActions(page, id, [...actionsOf('peek'), ...BLUNDER, ...actionsOf('resign')]);
  return id;
}

test('a replay is played, paused, stepped and linked, by keyboard too', async ({ page, visitor, server }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const id = await loseGame(page);
  await expect(page.getByRole('definition').nth(1)).toHaveText('3');
  await page.reload();
  await expect(place(page)).toHaveText('Move 0 of 3');
  await page.keyboard.press('+');
  await expect(control(page, 'Speed 2×')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(place(page)).toHaveText('Move 3 of 3');
  await expect(control(page, 'Play')).toBeVisible();

  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await expect(place(page)).toHaveText('Move 1 of 3');
  await page.getByRole('slider', { name: 'Move' }).fill('3');
  await page.keyboard.press('ArrowLeft');
  await control(page, 'Back').click();
  await expect(place(page)).toHaveText('Move 1 of 3');

  await control(page, 'Menu').click();
  await expectToast(page, /Link copied/, () => button(page, 'Copy link to move 1').click());
  const address = await page.evaluate(() => navigator.clipboard.readText());
  expect(address).toBe(`${server.url}/game/${id}?move=2`);
  const friend = await visitor();
  await friend.goto(address);
  await expect(place(friend)).toHaveText('Move 1 of 3');
  await expect.poll(async () => (await drawnColumns(friend))[6]).toBe('## ## 2S AS');
  await friend.goto(`/game/${id}?move=999`);
  await expect(place(friend)).toHaveText('Move 3 of 3');
});

test('the all-seeing review names the move that lost the game, and plays a win from before it', async ({ page }) => {
  await loseGame(page);
  await link(page, 'Review this game').click();
  await control(page, 'Next').waitFor();
  await page.keyboard.press('End');
  await button(page, 'Summary').click();
  await button(page, 'If every card were known').click();
  await expect(page.getByText('Move 2 lost the game. 2 of hearts, column 1 to 2.')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Moves 0 to 1: winnable. Moves 2 to 3: lost.' })).toBeVisible();
  await expect(page.getByTestId('verdict')).toHaveText('lost');
  await expect(button(page, 'Show a win')).toHaveCount(0);

  await button(page, 'Losing move').click();
  await expect(place(page)).toHaveText('Move 1 of 3');
  await expect(page.locator('[data-target="1"]')).toBeVisible();
  await expectSound(page);
  await button(page, 'Show a win').click();
  await expect(page.getByText(/^A win from move 1: \d+ moves/)).toBeVisible();
  await page.keyboard.press('End');
  await expect(page.getByTestId('verdict')).toHaveText('won');
  await expect(page.locator('.card[data-area="column"]')).toHaveCount(0);
  await button(page, 'Back to the game').click();
  await expect(place(page)).toHaveText('Move 1 of 3');
});

test('an imported win is not given as the importer’s, and shows no time', async ({ page }) => {
  await page.request.post('/api/v1/players', { data: {} });
  const record = { ...NEARLY_WON, actions: ['1>0:1'] };
  const { id } = await (await page.request.post('/api/v1/imports', { data: { record } })).json();
  await page.goto(`/game/${id}`);
  await expect(page.getByText(/^A record that .+ imported: a win with 1,299$/)).toBeVisible();
  await expect(page.getByTestId('clock')).toHaveCount(0);
  await page.goto('/me');
  await expect(page.getByRole('region', { name: 'History' })).toContainText('An imported win, with 1,299');
});

test('a game played on from a replay is labelled as practice, and resigning it is no loss', async ({ page }) => {
  await loseGame(page);
  await page.reload();
  await control(page, 'Next').click();
  await control(page, 'Menu').click();
  await button(page, 'Play from here').click();
  await expect(page.getByRole('heading', { name: 'Practice: Spiderette' })).toBeVisible();
  await control(page, 'New').click();
  await expect(page.getByRole('dialog')).toContainText('resigning it is no loss');
  await page.goto('/me');
  await expect(page.getByRole('region', { name: 'History' })).toContainText('Practice: Spiderette');
});

test.describe('for the left hand', () => {
  test.use({ settings: { guided: true, sound: false, leftHanded: true } });

  test('Back stays before Next, upright and sideways', async ({ page }) => {
    await loseGame(page);
    await page.reload();
    for (const [axis, width, height] of [
      ['x', 360, 640],
      ['y', 640, 360],
    ] as const) {
      await page.setViewportSize({ width, height });
      const places = [];
      for (const name of ['Back', 'Play', 'Next']) places.push((await control(page, name).boundingBox())![axis]);
      expect(places).toEqual(places.toSorted((one, other) => one - other));
    }
  });
});

test('a review that cannot be fetched leaves the replay working, and can be tried again', async ({ page }) => {
  await loseGame(page);
  await page.route('**/record', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('region', { name: 'Review' })).toContainText('cannot be reached');
  await control(page, 'Next').click();
  await expect(place(page)).toHaveText('Move 1 of 3');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByTestId('chance')).toBeVisible();
});
