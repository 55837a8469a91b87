import type { Page } from '@playwright/test';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { named, post } from '../../testing/races.ts';
import { button, heading } from '../../testing/roles.ts';
import { control, reached } from '../../testing/table.ts';

const onServer = async (page: Page) => (await (await page.request.get('/api/v1/me/settings')).json()).settings;
const root = (page: Page) => page.locator('html');

test.use({ settings: {} });

test('what a browser holds goes up, comes back after its storage is erased, and follows to a phone', async ({
  page,
  visitor,
}) => {
  await named(page, 'Ann');
  await page.addInitScript(() => {
    if (sessionStorage['seeded']) return;
    sessionStorage['seeded'] = true;
    localStorage['spinneret:settings'] = JSON.stringify({ largePrint: true, felt: 'green' });
    localStorage['spinneret-language'] = 'de';
  });
  await page.goto('/me');
  await expect.poll(() => onServer(page)).toEqual({ largePrint: true, language: 'de' });

  await page.goto('/robots.txt');
  await page.evaluate(() => localStorage.clear());
  await page.context().clearCookies({ name: 'spinneret-language' });
  await page.goto('/me');
  const phone = await visitor(PHONE);
  await phone.goto(`/link#${(await post(page, '/me/transfer-code')).code}`);
  await button(phone, 'Link this device').tap();
  for (const device of [page, phone]) {
    await expect(root(device)).toHaveAttribute('lang', 'de');
    await expect(root(device)).toHaveAttribute('data-large-print', 'true');
    await expect(heading(device, 'Ann')).toBeVisible();
  }
});

test.describe(() => {
  test.use({ settings: { guided: true, largePrint: true } });

  test('a change that could not be sent outlasts a reload, beside one made on another device', async ({ page }) => {
    await page.goto('/');
    await reached(page, 0);
    await expect.poll(() => onServer(page)).toMatchObject({ largePrint: true });
    await page.route('**/me/settings', (route) => route.abort());
    await control(page, 'Menu').click();
    await button(page, 'Settings').click();
    await page.getByRole('switch', { name: 'Large print' }).uncheck();
    await page.request.patch('/api/v1/me/settings', { data: { settings: { felt: 'wine' } } });
    await page.unroute('**/me/settings');
    await page.reload();
    await expect(root(page)).toHaveAttribute('data-felt', 'wine');
    await expect(root(page)).toHaveAttribute('data-large-print', 'false');
    expect(await onServer(page)).toMatchObject({ largePrint: false, felt: 'wine' });
  });
});
