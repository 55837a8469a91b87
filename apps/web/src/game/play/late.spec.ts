import { button } from '../../testing/roles.ts';
import { expect, test } from '../../testing/fixtures.ts';
import { NEARLY_WON } from '../../testing/positions.ts';
import { control, openGame, playLine, reached } from '../../testing/table.ts';

const LATE_PARTS = '**/late-parts-*.js';

test('an untouched table fetches its dialogs and result ahead, and so ends without its server', async ({ page }) => {
  await openGame(page, NEARLY_WON);
  // The coach offers this once it has come, and it is asked for after the dialogs.
  await expect(control(page, 'Finish')).toBeVisible();
  await page.context().setOffline(true);
  await control(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page, 'Resign').click();
  await expect(page.getByRole('region', { name: 'You resigned' })).toBeVisible();
});

test('a table whose dialogs were lost on the way is played on, and says so when one is wanted', async ({ page }) => {
  await page.route(LATE_PARTS, (route) => route.abort());
  await openGame(page, { variant: 'spider-1', seed: 'late' });
  await playLine(page, [{ kind: 'deal' }]);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await control(page, 'Hint').click();
  await expect(page.getByTestId('toast')).toContainText('could not be loaded');
  await control(page, 'Menu').click();
  await expect(page.getByRole('alert')).toContainText('could not be fetched');

  await page.unroute(LATE_PARTS);
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
  await reached(page, 1);
  await control(page, 'Menu').click();
  await expect(button(page, 'Resign')).toBeVisible();
});
