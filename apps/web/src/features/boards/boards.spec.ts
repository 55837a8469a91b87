import { BOARD_PAGE_SIZE } from '@spinneret/protocol/constants';
import { expectSound, scoutDaily, stranger, today } from '../../testing/dailies.ts';
import { button, heading } from '../../testing/roles.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { sendActions } from '../../testing/table.ts';

test.use({ timezoneId: 'UTC' });

test('a board fills live, keeps the player’s own row in sight, and is paged and filtered', async ({ page, server }) => {
  const date = today();
  const rows = page.locator('tbody tr');
  // Midnight may pass while the test runs.
  await page.clock.setFixedTime(`${date}T12:00Z`);
  await page.goto('/leaderboards?game=spider-2&among=everyone');
  await expect(page.getByText('Nobody is on this board')).toBeVisible();
  await expectSound(page);

  const { written } = await scoutDaily(server.url, date, 'spider-2');
  await expect(rows).toHaveText([/1\s*Scout\s*Not won: 0 sets/]);
  await (await stranger(server.url, '<b>Ann</b>')).playDaily(date, 'spider-2', written);
  for (let count = 0; count < BOARD_PAGE_SIZE; count++) {
    await (await stranger(server.url, `Guest ${count}`)).playDaily(date, 'spider-2', ['resign']);
  }
  await page.request.post('/api/v1/players', { data: { name: 'W'.repeat(32) } });
  const own = await page.request.post(`/api/v1/dailies/${date}/spider-2/games`, { data: {} });
  await sendActions(page, (await own.json()).id, [{ kind: 'resign' }]);

  await expect(rows.last()).toHaveText(/^\s*53\s*W+\s*\(you\)/);
  await expect(rows).toHaveCount(BOARD_PAGE_SIZE + 1);
  await expect(rows.first()).toContainText('<b>Ann</b>');
  await expect(rows.first().getByLabel('Won without undo')).toBeVisible();
  await expectSound(page);

  await button(page, 'My page').click();
  await expect(rows).toHaveText([/51/, /52/, /53/]);
  await page.reload();
  await expect(page.getByText('53 players, page 2 of 2')).toBeVisible();

  await page.getByText('Showing: Everyone').click();
  await page.getByRole('switch', { name: 'People I have raced' }).check();
  await expect(rows).toHaveText([/\(you\)/]);
  await page.getByRole('switch', { name: 'People I have raced' }).uncheck();
  await page.getByRole('switch', { name: 'No undo' }).check();
  await expect(rows).toHaveText([/Ann/]);

  await page.getByRole('radio', { name: 'All time' }).check();
  await page.getByLabel('Rank by').selectOption('wins');
  await expect(heading(page, 'Most wins of all time')).toBeVisible();
  await expect(rows.filter({ hasText: 'Ann' }).getByRole('cell').nth(1)).toHaveText('1');
  await page.getByRole('link', { name: '<b>Ann</b>', exact: true }).click();
  await expect(heading(page, '<b>Ann</b>')).toBeVisible();
  await expect(button(page, 'Rename')).toHaveCount(0);
});

test('a phone shows the board on its first screen, and the filters when they are asked for', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto('/leaderboards?game=mrs-mop&no-undo=1');
  await expect(page.getByText('No win without undo yet')).toBeInViewport({ ratio: 1 });
  await page.getByText('Showing: People, with 1 filter').click();
  await page.getByRole('switch', { name: 'No undo' }).uncheck();
  await expect(page.getByText('Nobody is on this board')).toBeVisible();
});

test('the periods stay on one line', async ({ page }) => {
  await page.goto('/leaderboards');
  const periods = page.getByRole('group', { name: 'Board' }).getByRole('radio');
  await expect(periods).toHaveCount(4);
  for (const width of [320, 390, 640, 844, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const tops = await periods.evaluateAll((radios) => radios.map((radio) => radio.getBoundingClientRect().top));
    expect(new Set(tops).size, `lines at ${width} px`).toBe(1);
  }
});
