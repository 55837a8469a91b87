import { expectSound, scoutDaily, today } from '../../testing/dailies.ts';
import { button, heading, link } from '../../testing/roles.ts';
import { expect, test } from '../../testing/fixtures.ts';
import { column, control, reached, sendActions, storedGame } from '../../testing/table.ts';
import { addMonths, formatDate, monthOf } from '../../ui/dates.ts';

const HOUR = 3_600_000;
/** A closed day, which the server will show whatever the browser's clock says. */
const PAST = `${addMonths(monthOf(today()), -2)}-10`;

// The tests write dates as English with no region does.
test.use({ locale: 'en-GB' });

for (const [timezoneId, offset] of [
  ['Pacific/Kiritimati', 14],
  ['UTC', 0],
  ['Etc/GMT+12', -12],
] as const) {
  test(`the page turns to the next day at midnight in ${timezoneId}`, async ({ visitor }) => {
    const page = await visitor({ timezoneId });
    const midnight = Date.parse(PAST) - offset * HOUR;
    await page.clock.setFixedTime(midnight - 5000);
    await page.goto('/daily');
    await expect(page.getByRole('timer')).toHaveText('0:05');
    await page.getByText('The other games').click();
    await expect(link(page, 'Spiderette')).toHaveAttribute('href', `/daily/${monthOf(PAST)}-09/spiderette`);
    await page.clock.setFixedTime(midnight + 1000);
    await expect(page.getByRole('timer')).toHaveText('23:59:59');
    await expect(page.getByText('Spiderette', { exact: true })).toHaveAttribute('href', `/daily/${PAST}/spiderette`);
  });
}

test.describe('with a favourite', () => {
  test.use({ settings: { guided: true, sound: false, variant: 'black-widow' } });

  test('a newcomer sees it first, and becomes no player by looking', async ({ page }) => {
    await page.goto('/daily');
    await expect(page.getByRole('button', { name: /^Play: / })).toHaveAccessibleName('Play: Black Widow');
    await page.getByText('The other games').click();
    await expect(page.getByRole('button', { name: /^Play: / })).toHaveCount(7);
    await expect(heading(page, 'No streak yet')).toBeVisible();
    await expectSound(page);
    expect(await page.context().cookies()).toEqual([]);
  });
});

test('a past day is reached by the calendar, played unranked, resumed and marked', async ({ page }) => {
  await page.goto(`/daily/${addMonths(monthOf(PAST), 1)}-10`);
  await button(page, 'Previous month').click();
  await link(page, `${formatDate(PAST, 'full')}: not played`).click();
  await expect(page).toHaveURL(`/daily/${PAST}`);
  await expect(page.getByText(formatDate(PAST, 'full'), { exact: true })).toBeVisible();
  await page.getByText('The other games').click();
  await button(page, 'Play: Tarantula').click();
  await expect(column(page, 0)).toBeVisible();
  await page.keyboard.press('d');
  await reached(page, 1);
  const address = page.url();
  expect(await storedGame(page, address.split('/').at(-1)!)).toMatchObject({ ranked: false, dailyDate: PAST });

  await page.goBack();
  await expect(link(page, `${formatDate(PAST, 'full')}: tried`)).toBeVisible();
  await button(page, 'Resume: Tarantula').click();
  await expect(page).toHaveURL(address);
  await control(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page, 'Resign').click();
  await expect(page.getByText('A practice game, unranked')).toBeVisible();
});

test('a day that has not opened, a day that is none, and a lost network each say so', async ({ page }) => {
  await page.goto('/daily/2999-01-01');
  await expect(page.getByRole('alert')).toContainText('has not opened');
  await page.goto('/daily/2027-02-30/spider-1');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/not found|no such page|nothing here/i);

  // With no socket either, nothing but the button makes the page ask again.
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.route('**/api/v1/dailies/*', (route) => route.abort());
  await page.goto('/daily');
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await expectSound(page);
  await page.unroute('**/api/v1/dailies/*');
  await button(page, 'Try again').click();
  await expect(page.getByRole('button', { name: /^Play: / })).toBeVisible();
});

test('a game of a newer release is left out of the day', async ({ page }) => {
  await page.route('**/api/v1/dailies/*', async (route) => {
    const day = await (await route.fetch()).json();
    const [first, second] = day.dailies;
    await route.fulfill({ json: { ...day, dailies: [first, { ...first, variant: 'a-newer-game' }, second] } });
  });
  await page.goto('/daily');
  await page.getByText('The other games').click();
  await expect(page.getByRole('button', { name: /^Play: / })).toHaveCount(2);
});

test('the prompt leads to the day that keeps the streak, until that day closes', async ({ server, visitor }) => {
  test.slow();
  const month = addMonths(monthOf(today()), 1);
  const page = await visitor({ timezoneId: 'UTC' });
  async function openAt(moment: string) {
    await server.setTime(Date.parse(`${month}-${moment}Z`));
    await page.clock.setFixedTime(`${month}-${moment}Z`);
    await page.goto('/daily');
  }
  const day = (number: number, mark: string) => link(page, `${formatDate(`${month}-${number}`, 'full')}: ${mark}`);

  for (const number of [25, 26]) {
    await openAt(`${number}T12:00`);
    await page.request.post('/api/v1/players', { data: {} });
    const { line } = await scoutDaily(server.url, `${month}-${number}`, 'spider-1');
    const game = await page.request.post(`/api/v1/dailies/${month}-${number}/spider-1/games`, { data: {} });
    await sendActions(page, (await game.json()).id, line);
  }

  await openAt('28T09:00');
  await expect(day(27, 'still open')).toBeVisible();
  await expect(day(24, 'not played')).toBeVisible();
  await expect(page.getByText('Keep your 2-day streak')).toHaveCount(1);
  await expectSound(page);
  await link(page, /^Keep your 2-day streak.*3:00:00/).click();
  await expect(page).toHaveURL(`/daily/${month}-27`);
  await expect(page.getByText('Keep your 2-day streak')).toHaveCount(1);

  await openAt('28T12:00');
  await expect(heading(page, 'Your streak has ended')).toBeVisible();
  await expect(day(27, 'missed')).toBeVisible();
});
