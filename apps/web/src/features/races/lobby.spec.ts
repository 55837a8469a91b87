import { readFileSync } from 'node:fs';
import { expectAccessible, expectNoSidewaysScroll } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { gamesOf, named, post, rowsOf, startRace, storedRace } from '../../testing/races.ts';
import { button, heading } from '../../testing/roles.ts';
import { reached, stock } from '../../testing/table.ts';

test('an invitation survives a host who has gone to another app, and a reload', async ({ page, visitor }) => {
  await page.goto('/race');
  await expect(button(page, 'Race friends')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, 'Race friends').click();
  const code = await page.getByTestId('race-code').innerText();
  const link = page.url();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await page.getByLabel('Game').selectOption('tarantula');
  await page.getByLabel('Time limit').selectOption('5 minutes');
  await page.getByRole('switch', { name: 'Allow undo' }).click();
  await button(page, 'Change your name').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Ann');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Tarantula · 5 minutes · no undo')).toBeVisible();
  await expect(rowsOf(page, 'Racers')).toHaveText([/Ann/]);
  await page.goto('about:blank');

  const guest = await visitor(PHONE);
  await guest.goto('/race');
  await guest.getByLabel('Code').fill('nonsense');
  await button(guest, 'Join').tap();
  await expect(guest.getByText('No race has this code.')).toBeVisible();
  await guest.getByLabel('Code').fill(` ${code.toLowerCase()} `);
  await button(guest, 'Join').tap();
  await expect(rowsOf(guest, 'Racers')).toHaveText([/Ann\s+away, host/, /you/]);
  await guest.reload();
  await expect(guest.getByText('You are in. Ann will start the race.')).toBeVisible();
  await expect(guest.getByText('Tarantula · 5 minutes · no undo')).toBeVisible();

  await page.goto('/race');
  await page.getByRole('link', { name: /Ann and .*waiting to start/ }).click();
  await expect(page).toHaveURL(link);
  await expect(rowsOf(guest, 'Racers').first()).toContainText('here, host');
  await expect(button(page, 'Start the race')).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Allow undo' })).not.toBeChecked();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await button(page, 'Leave and watch').click();
  await expect(heading(guest, 'Your race')).toBeVisible();
  await expect(button(page, 'Join the race')).toBeVisible();
});

test('someone who comes late watches every table, and enlarges any one', async ({ page, visitor }) => {
  const racers = [];
  for (const name of ['Ann', 'Bob', 'Cy']) racers.push(await named(await visitor(), name));
  const { id, code } = await startRace(racers, { variant: 'spiderette' });
  const games = await gamesOf(page, id);
  await page.goto('/race');
  await page.getByLabel('Code').fill(code!);
  await page.keyboard.press('Enter');

  await expect(page.getByTestId('spoken')).toHaveText('That race has already begun, so you are watching it.');

  const tables = rowsOf(page, 'Tables');
  const widthOf = async (index: number) => (await tables.nth(index).boundingBox())!.width;
  await expect(tables.getByRole('img')).toHaveCount(3);
  await button(page, 'Enlarge the table of Cy').press('Enter');
  await expect(button(page, 'Enlarge the table of Cy')).toBeFocused();
  expect(await widthOf(2)).toBeGreaterThan(2 * (await widthOf(0)));
  await post(racers[2]!, `/games/${games[2]}/actions`, { seq: 1, action: 'deal' });
  await expect(tables.nth(2)).toHaveAttribute('data-seq', '1');
  await expect(page.getByTestId('spoken')).toContainText(/dealt/i);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('a tab that was open before its visitor became a player in another can still race', async ({ page, visitor }) => {
  const host = await named(await visitor(), 'Ann');
  const { id } = await post(host, '/races', { variant: 'spider-1' });
  await page.goto(`/race/${id}`);
  await expect(button(page, 'Join the race')).toBeVisible();
  const otherTab = await page.context().newPage();
  await otherTab.goto('/');
  await reached(otherTab, 0);
  await otherTab.close();

  await button(page, 'Join the race').click();
  await expect(rowsOf(page, 'Racers')).toHaveCount(2);
  await post(host, `/races/${id}/start`);
  await stock(page).click();
  await reached(page, 1);
});

test("a start set ahead shows in each person's time, goes into a calendar, and comes by itself", async ({
  visitor,
  server,
}) => {
  await server.setTime(Date.parse('2031-06-01T09:00:00Z'));
  const host = await named(await visitor({ timezoneId: 'Europe/Berlin', locale: 'en-GB' }), 'Ann');
  const guest = await named(await visitor({ ...PHONE, timezoneId: 'America/New_York', locale: 'en-US' }), 'Bob');
  const { id } = await post(host, '/races', { variant: 'spider-1' });
  await host.goto(`/race/${id}`);
  await button(host, 'Set a start time').click();
  await host.getByLabel('Date and time').fill('2031-05-31T19:30');
  await button(host, 'Set the time').click();
  await expect(host.getByText('Choose a start in the future')).toBeVisible();
  await host.getByLabel('Date and time').fill('2031-06-04T19:30');
  await button(host, 'Set the time').click();
  await expect(heading(host, /^Starts Wed,? 4 Jun.*19:30 CEST$/)).toBeVisible();

  await guest.goto(`/race/${id}`);
  await button(guest, 'Join the race').click();
  await expect(heading(guest, /^Starts Wed, Jun 4.*1:30\sPM EDT$/)).toBeVisible();
  const [file] = await Promise.all([
    guest.waitForEvent('download'),
    guest.getByRole('link', { name: 'Add to my calendar' }).click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('DTSTART:20310604T173000Z');
  await expectAccessible(guest);
  await expectNoSidewaysScroll(guest);

  await server.setTime((await storedRace(host, id)).scheduledAt! - 5000);
  await Promise.all([reached(host, 0), reached(guest, 0)]);
});

test('a link to no race says so, and offers a new one', async ({ page }) => {
  await page.goto('/race/nothing');
  await expect(page.getByRole('alert')).toContainText('There is no race here');
  await expect(page.getByRole('link', { name: 'Make a race' })).toBeVisible();
});
