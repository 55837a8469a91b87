import type { Page } from '@playwright/test';
import { expectSound, scoutDaily, today } from '../../testing/dailies.ts';
import { button, heading, link } from '../../testing/roles.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { control, reached, sendActions, storedGame } from '../../testing/table.ts';

test.use({ ...PHONE, timezoneId: 'UTC' });

const gameIdOf = (page: Page) => page.url().split('/').at(-1);

test('a marked player is told why, and finds their rank one tap away', async ({ page, server }) => {
  const date = today();
  await page.clock.setFixedTime(`${date}T12:00Z`);
  const { line } = await scoutDaily(server.url, date, 'black-widow');
  await page.request.post('/api/v1/players', { data: {} });
  const game = await page.request.post(`/api/v1/dailies/${date}/black-widow/games`, { data: {} });
  await sendActions(page, (await game.json()).id, line);

  await page.goto(`/daily/${date}/black-widow`);
  const rows = page.locator('tbody tr');
  await expect(rows).toHaveText([/Scout/]);
  await expect(heading(page, 'Not on this board')).toBeVisible();
  await expect(page.getByText(/repeat the solver’s line.*under Everyone only/s)).toBeVisible();
  await expectSound(page);

  await page.getByRole('radio', { name: 'Everyone' }).check();
  await expect(rows).toHaveText([/\(you\).*repeats a line/s, /Scout/]);
  await expect(heading(page, '1st of 2')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Everyone' })).toBeFocused();
  await expect(heading(page, 'How everyone scored')).toBeVisible();

  await page.goto('/');
  await link(page, 'Daily won: a 1-day streak').click();
  await expect(page.getByText('1st of 2')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Site' }).getByRole('link')).toHaveCount(5);
});

test('programs have a board of their own, which is not remembered as a choice', async ({ page, server }) => {
  const date = today();
  await scoutDaily(server.url, date, 'tarantula');
  await page.request.post('/api/v1/players', { data: { name: 'Robot', program: true } });
  const game = await page.request.post(`/api/v1/dailies/${date}/tarantula/games`, { data: {} });
  await sendActions(page, (await game.json()).id, [{ kind: 'deal' }, { kind: 'resign' }]);

  await page.goto(`/daily/${date}/tarantula`);
  await expect(page.getByText(/declared as a program.*under Programs/s)).toBeVisible();
  await page.getByRole('radio', { name: 'Programs' }).check();
  await expect(page.locator('tbody tr')).toHaveText([/Robot/]);
  await expect(heading(page, '1st of 1 program')).toBeVisible();
  await expectSound(page);
  await page.goto(`/daily/${date}/tarantula`);
  await expect(page.locator('tbody tr')).toHaveText([/Scout/]);
});

test('a hint is counted once, though it is asked for offline and its answer is lost', async ({ page }) => {
  await page.goto('/');
  await reached(page, 0);
  let asked = 0;
  await page.route('**/hints', async (route) => {
    if (++asked === 2) await route.fetch();
    await (asked <= 2 ? route.abort() : route.continue());
  });
  await control(page, 'Hint').click();
  await expect.poll(() => asked).toBe(1);
  for (const attempt of [2, 3]) {
    await page.reload();
    await expect.poll(() => asked).toBeGreaterThanOrEqual(attempt);
  }
  await expect.poll(() => page.evaluate(() => localStorage['spinneret:hints'])).toBeUndefined();
  expect(await storedGame(page, gameIdOf(page))).toMatchObject({ hints: 1, seq: 0 });
});

test('an empty board deals its own game, which may be played without undo', async ({ page }) => {
  await page.goto('/leaderboards?game=spiderette&period=week&by=wins&among=unaided');
  await button(page, 'Be the first').click();
  await expect(heading(page, 'Spiderette')).toBeVisible();
  await control(page, 'New').click();
  await page.getByRole('dialog').getByText('More', { exact: true }).click();
  await page.getByRole('switch', { name: 'Play without undo' }).check();
  await button(page, 'Deal').click();
  await expect(control(page, 'Undo')).toHaveCount(0);
  await expect(control(page, 'Hint')).toBeVisible();
  expect(await storedGame(page, gameIdOf(page))).toMatchObject({ undoAllowed: false, ranked: true });
});
