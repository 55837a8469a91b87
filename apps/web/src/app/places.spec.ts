import { button, heading, link } from '../testing/roles.ts';
import { ENDGAME, actionsOf } from '../testing/endgames.ts';
import { PHONE, expect, test } from '../testing/fixtures.ts';
import { control, openGame, sendActions } from '../testing/table.ts';

const PLACES = ['Play', 'Daily', 'Learn', 'Together', 'Me'];

for (const [screen, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test(`a ${screen} has five places, which lead to the other pages`, async ({ visitor }) => {
    const page = await visitor(options);
    const places = page.getByRole('navigation', { name: 'Site' });
    await page.goto('/help');
    await expect(places.getByRole('link')).toHaveText(PLACES);
    await expect(places.locator('[aria-current]')).toHaveText('Learn');
    for (const [place, section] of [
      ['Daily', 'Leaderboards'],
      ['Together', 'Clubs'],
      ['Together', 'Watch'],
    ] as const) {
      await link(page, place).click();
      await link(page, section).click();
      await expect(heading(page, section)).toBeVisible();
      await expect(places.locator('[aria-current]')).toHaveText(place);
    }
    await link(page, 'Me').click();
    await button(page, 'Settings').click();
    await expect(page.getByRole('switch', { name: 'Large print' })).toBeVisible();
  });
}

test('a phone’s menu has nine entries, at a table and in a replay', async ({ visitor }) => {
  const page = await visitor(PHONE);
  const entries = page.getByRole('dialog').locator('a, button:not([aria-label="Close"]), input');
  const id = await openGame(page, ENDGAME);
  await control(page, 'Menu').click();
  await expect(entries).toHaveText(['Restart', 'Resign', 'Settings', 'More', ...PLACES]);
  await button(page, 'More').click();
  await expect(link(page, 'Rules')).toBeVisible();
  expect(await entries.count()).toBeLessThanOrEqual(9);

  await sendActions(page, id, actionsOf('resign'));
  await page.reload();
  await page.getByRole('slider').waitFor();
  await control(page, 'Menu').click();
  await expect(entries).toHaveText(['Summary', 'Play from here', 'Analyse this table', 'More', ...PLACES]);
});
