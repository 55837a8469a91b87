import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectSound, stranger, today } from '../../testing/dailies.ts';
import { button, heading, link } from '../../testing/roles.ts';
import { BLUNDER, ENDGAME } from '../../testing/endgames.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { named, post } from '../../testing/races.ts';
import { control, openGame, reached, sendActions } from '../../testing/table.ts';

async function playAs(page: Page, name: string) {
  await page.request.post('/api/v1/players', { data: { name } });
  const id = await openGame(page, ENDGAME);
  await sendActions(page, id, BLUNDER);
  return id;
}

test('a name is plain text in any script, and a blank one is refused', async ({ page }) => {
  await playAs(page, 'Ann');
  await page.goto('/me');
  await button(page, 'Rename').click();
  const name = page.getByRole('textbox', { name: 'Name' });
  await name.fill('\u200b');
  await name.press('Enter');
  await expect(name).toHaveAccessibleDescription('A name needs a visible character.');
  await name.fill('\u202e<i>李</i> مريم');
  await name.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<i>李</i> مريم');
});

test('playing in private hides the table from a visitor', async ({ page, visitor }) => {
  const id = await playAs(page, 'Ann');
  const guest = await visitor();
  await guest.goto(`/game/${id}`);
  await expect(guest.locator('.card').first()).toBeAttached();
  await page.goto('/me/account');
  await page.getByRole('switch', { name: /^Play in private/ }).check();
  await expect(guest.getByText('This game is being played in private')).toBeVisible();
  await expect(guest.getByText('Score')).toHaveCount(0);
  await guest.goto(`/player/${(await (await page.request.get('/api/v1/me')).json()).me.id}`);
  await expect(guest.getByText('This player plays in private')).toBeVisible();
  await expect(guest.getByText('No games yet')).toHaveCount(0);
  await expectSound(page);
});

test('a recovery code forgives case and spaces, and brings along the games of the new device', async ({
  page,
  visitor,
}) => {
  await playAs(page, 'Ann');
  await page.goto('/me/account');
  await button(page, 'Make a recovery code').click();
  const code = await page.getByRole('dialog').locator('code').innerText();
  await button(page, 'I have kept it').click();

  const phone = await visitor();
  await playAs(phone, 'Newcomer');
  await phone.goto('/link');
  const field = phone.getByRole('textbox', { name: 'Recovery code or link' });
  await field.fill('AAAA-BBBB');
  await field.press('Enter');
  await expect(field).toHaveAccessibleDescription('That code is wrong, used or too old.');
  await field.fill(` ${code.toLowerCase().replaceAll('-', ' ')} `);
  await field.press('Enter');
  await expect(phone.getByText(/The 1 game that you played here as Newcomer/)).toBeVisible();
  await expectSound(phone);
  await button(phone, 'Link this device').click();
  await expect(heading(phone, 'Ann')).toBeVisible();
  await expect(link(phone, 'Resume')).toHaveCount(2);

  await page.reload();
  await button(page, 'Sign out').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('region', { name: 'Devices' }).getByRole('listitem')).toHaveText([
    /Chrome on .*This browser/s,
  ]);
  await expect(heading(phone, 'This browser no longer knows you')).toBeVisible();
  await button(phone, 'Start afresh').click();
  await phone.reload();
  await expect(phone.getByText('Nothing here yet')).toBeVisible();
  await expect(phone.getByRole('dialog')).toHaveCount(0);
});

test('a transfer link keeps its code out of every address asked for, and works once', async ({ page, visitor }) => {
  await playAs(page, 'Ann');
  await page.goto('/me/account');
  await button(page, 'Add a device').click();
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(address).toMatch(/\/link#[\w-]+$/);
  await expectSound(page);

  const otherTab = await page.context().newPage();
  await otherTab.goto(address);
  await expect(heading(otherTab, 'You are Ann here already')).toBeVisible();
  await otherTab.close();
  const phone = await visitor();
  await phone.goto(address);
  await expect(phone).toHaveURL('/link');
  await button(phone, 'Link this device').click();
  await expect(heading(phone, 'Ann')).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText('The other device is linked');
  await page.goto(address);
  await expect(page.getByText('That code is wrong, used or too old.')).toBeVisible();
});

test('a player downloads their data and deletes themselves', async ({ page }) => {
  const id = await playAs(page, 'Ann');
  await page.goto('/me/account');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download my data').click()]);
  const data = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(data).toMatchObject({ player: { name: 'Ann' }, games: [{ game: { id, seq: BLUNDER.length } }] });

  await button(page, 'Delete me').click();
  await expect(button(page, 'Delete for good')).toBeDisabled();
  await page.getByRole('switch', { name: 'I know that this cannot be undone' }).check();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('Nothing here yet')).toBeVisible();
  expect((await page.request.get(`/api/v1/games/${id}`)).status()).toBe(404);
  // Beside its settings, the browser holds only what it has since been told as a visitor.
  const { 'spinneret:last-known:1': known, ...rest } = await page.evaluate(() => ({ ...localStorage }));
  expect(Object.keys(rest)).toEqual(['spinneret:settings']);
  expect(known ?? '').not.toMatch(new RegExp(`Ann|${id}|${data.player.id}`));
});

async function recoveryCodeOf(page: Page): Promise<string> {
  return (await (await page.request.post('/api/v1/me/recovery-code')).json()).code;
}

async function linkBy(page: Page, code: string) {
  await page.getByRole('textbox', { name: 'Recovery code or link' }).fill(code);
  await button(page, 'Continue').click();
  await button(page, 'Link this device').click();
}

test('the link page names the result that will leave the boards', async ({ page, visitor }) => {
  const phone = await visitor(PHONE);
  for (const [device, name] of [
    [phone, 'Newcomer'],
    [page, 'Ann'],
  ] as const) {
    const { id } = await post(await named(device, name), `/dailies/${today()}/spider-1/games`);
    await sendActions(device, id, [{ kind: 'deal' }, { kind: 'resign' }]);
  }
  await phone.goto(`/link#${await recoveryCodeOf(page)}`);
  await expect(phone.getByText('This result will leave the boards.')).toBeVisible();
  await expect(phone.getByRole('main').getByRole('listitem')).toHaveText([/Spider, one suit.*Ann.*Resigned/s]);
});

test('a lost cookie is said, and leads to the way back', async ({ page }) => {
  await playAs(page, 'Ann');
  const code = await recoveryCodeOf(page);
  await page.goto('/me');
  await expect(heading(page, 'Ann')).toBeVisible();
  await page.context().clearCookies();
  await page.goto('/');
  await expect(heading(page, 'This browser no longer knows you')).toBeVisible();
  await expectSound(page);
  await button(page, 'Get my games back').click();
  await linkBy(page, code);
  await expect(heading(page, 'Ann')).toBeVisible();
});

test('a cookie that is lost while the page stays open is said at the next deal, and play goes on', async ({ page }) => {
  await page.goto('/');
  await reached(page, 0);
  const before = page.url();
  await control(page, 'New').click();
  await page.context().clearCookies();
  await button(page, 'Deal').click();
  await expect(heading(page, 'This browser no longer knows you')).toBeVisible();
  await button(page, 'Start afresh').click();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(control(page, 'Hint')).toBeVisible();
  expect(page.url()).not.toBe(before);
});

test('an invitation lets someone say that they already play here, and they come back to it', async ({
  page,
  visitor,
  baseURL,
}) => {
  await playAs(page, 'Ann');
  const { id } = await (await stranger(baseURL!, 'Bo')).call('/races', { variant: 'spider-1' });
  const phone = await visitor(PHONE);
  await phone.goto(`/race/${id}`);
  await link(phone, 'I already play here').click();
  await linkBy(phone, await recoveryCodeOf(page));
  await expect(phone).toHaveURL(`/race/${id}`);
  await expect(link(phone, 'I already play here')).toHaveCount(0);
  await button(phone, 'Join the race').click();
  await expect(phone.getByRole('listitem').filter({ hasText: 'Ann' })).toBeVisible();
});

test("an open daily's menu offers the daily's link, and its seed leads a friend to the daily", async ({
  page,
  visitor,
}) => {
  await page.request.post('/api/v1/players');
  const { id } = await (await page.request.post(`/api/v1/dailies/${today()}/spider-1/games`)).json();
  const ended = await page.request.post(`/api/v1/games/${id}/actions`, { data: { seq: 1, action: 'resign' } });
  await page.goto(`/game/${id}`);
  await button(page, 'Menu').click();
  await expect(button(page, 'Copy link to the daily')).toBeVisible();
  await expect(button(page, /Challenge a friend|Copy link to the deal/)).toHaveCount(0);

  const friend = await visitor();
  await friend.goto(`/deal?variant=spider-1&seed=${(await ended.json()).seed}`);
  await button(friend, 'Deal').click();
  await expect(friend).toHaveURL(`/daily/${today()}`);
});
