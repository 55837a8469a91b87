import { button } from '../testing/roles.ts';
import { expect, test } from '../testing/fixtures.ts';

test('a page that does not exist says so, and offers no other try', async ({ page }) => {
  for (const path of ['/nowhere', '/player/nobody', '/help/rules.html']) {
    await page.goto(path);
    await expect(page.getByText('There is nothing here')).toBeVisible();
    await expect(button(page, 'Try again')).toHaveCount(0);
  }
  expect((await page.reload())!.status()).toBe(404);
});
