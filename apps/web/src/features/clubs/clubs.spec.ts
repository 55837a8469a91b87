import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { named, post, rowsOf } from '../../testing/races.ts';
import { button, heading } from '../../testing/roles.ts';
import { control, reached, sendActions, stock } from '../../testing/table.ts';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

test('a club begins from one link, plays a weekly round, and adds it up', async ({ page, visitor }) => {
  await (await named(page, 'Ann')).goto('/clubs');
  await page.getByLabel('Name of the club').fill('Cousins');
  await button(page, 'Start').click();
  await button(page, 'New round').click();
  await page.getByLabel('Game').selectOption('spider-1');
  await page.getByRole('switch', { name: 'Allow hints' }).uncheck();
  await button(page, 'Start repeating').click();
  await expect(page.getByText(/A new round opens every \w+day at/)).toBeVisible();
  const invitation = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const clubUrl = page.url();
  await button(page, 'Play').click();
  await reached(page, 0);
  await sendActions(page, page.url().split('/').at(-1)!, [{ kind: 'deal' }, { kind: 'resign' }]);
  await expect(page.getByText('You are 1st of 1 so far.')).toBeVisible();
  await page.goto(clubUrl);

  const gran = await visitor(PHONE);
  await gran.goto(clubUrl);
  await expect(gran.getByText('Only members can see this')).toBeVisible();
  await gran.goto(`${invitation}）。`);
  await gran.getByLabel('Your name').fill('=Gran');
  await button(gran, 'Join the club').click();
  await expect(gran.getByText('Ann leads.')).toBeVisible();
  await link(gran, 'See the board').click();
  await expect(gran.getByRole('row', { name: /Ann/ })).toBeVisible();
  await expect(link(gran, /^Replay/)).toHaveCount(0);
  await gran.goBack();
  await expect(link(page, '2 members')).toBeVisible();
  await expectAccessible(gran);
  await expectNoSidewaysScroll(gran);

  await button(gran, 'Play').click();
  await expect(rowsOf(gran, 'Progress')).toHaveText([/You/, /Ann/]);
  await expect(control(gran, 'Hint')).toHaveCount(0);
  await stock(gran).click();
  await reached(gran, 1);
  await control(gran, 'Menu').click();
  await button(gran, 'Resign').click();
  await button(gran, 'Resign').click();
  await link(gran, 'See the board').click();
  await expect(gran.getByText(/You are \w+ of 2 so far/)).toBeVisible();
  await expect(gran.getByRole('table', { name: 'The board' }).getByRole('row')).toHaveCount(3);
  await expect(link(gran, 'Replay: Ann')).toBeVisible();

  await expect(page.getByRole('table', { name: 'Season 1' }).getByRole('row')).toHaveCount(3);
  await link(page, 'The whole table').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(`"'=Gran",`);
});

test('a club narrows a board and is invited to a race, and a removed member is shut out', async ({ page, visitor }) => {
  const bob = await named(await visitor(PHONE), 'Bob');
  const club = await post(await named(page, 'Ann'), '/clubs', { name: 'Office' });
  await post(bob, `/clubs/${club.id}/members`, { code: club.code });
  await bob.goto('/leaderboards');
  const narrowed = bob.waitForResponse((response) => response.ok() && response.url().includes(`club=${club.id}`));
  await bob.getByText('Showing: People').click();
  await bob.getByLabel('Club', { exact: true }).selectOption('Office');
  await narrowed;

  await bob.goto(`/club/${club.id}`);
  const race = await post(page, '/races', { variant: 'spider-1' });
  await page.goto(`/race/${race.id}`);
  await button(page, 'Invite Office').click();
  await expect(page.getByText('Office is invited')).toBeVisible();
  await expect(link(bob, /^Ann asks you to a race/)).toHaveAttribute('href', `/race/${race.id}`);

  await page.goto(`/club/${club.id}/members`);
  await expect(heading(page, '2 members')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Change Bob').click();
  await page.getByRole('switch', { name: /^Replace the link/ }).check();
  await button(page, 'Remove from the club').click();
  await expect(bob.getByText('Only members can see this')).toBeVisible();
  await expect(heading(page, '1 member')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Link' })).not.toHaveValue(new RegExp(club.code));
  await bob.goto(`/join/${club.code}`);
  await expect(bob.getByText('This link does not work')).toBeVisible();
});

test('a lost reply opens one round, ending a season asks first, and a table says that its round is gone', async ({
  page,
  visitor,
}) => {
  const bob = await named(await visitor(PHONE), 'Bob');
  const club = await post(await named(page, 'Ann'), '/clubs', { name: 'Office' });
  await post(bob, `/clubs/${club.id}/members`, { code: club.code });
  await page.goto(`/club/${club.id}`);
  await button(page, 'New round').click();
  await page.getByLabel('Game').selectOption('spider-1');
  await page.getByText('Once', { exact: true }).click();
  await page.route('**/clubs/*/rounds', (route) =>
    route.request().method() === 'POST' ? route.fetch().then(() => route.abort()) : route.continue(),
  );
  await button(page, 'Open the round').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot be reached');
  await page.unrouteAll();
  await button(page, 'Open the round').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByText('Round 1 of 10')).toBeVisible();

  const newRound = () =>
    post(page, `/clubs/${club.id}/rounds`, { variant: 'spider-1', closesAt: Date.now() + 86_400_000 });
  for (let made = 1; made < 4; made++) await newRound();
  await page.goto(`/club/${club.id}/members`);
  const length = page.getByLabel('A season lasts');
  await length.selectOption('4 rounds');
  await expect(page.getByRole('dialog', { name: 'End season 1?' })).toContainText('It already has 4 rounds.');
  await button(page, 'Cancel').click();
  await expect(length).toHaveValue('10');
  await length.selectOption('4 rounds');
  await button(page, 'End the season').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(length).toHaveValue('4');
  const round = await newRound();
  await page.goto(`/club/${club.id}`);
  await expect(heading(page, /^Season \d$/)).toHaveText(['Season 1', 'Season 2']);

  await bob.goto(`/round/${round.id}`);
  await button(bob, 'Play').click();
  await expect(heading(bob, /^Round 5/)).toBeVisible();
  await page.request.delete(`/api/v1/rounds/${round.id}`);
  await expect(bob.getByText('This round was withdrawn.')).toBeVisible();
  await bob.goto(`/club/${club.id}`);
  await button(bob, 'Play').first().click();
  await expect(heading(bob, /^Round \d/)).toBeVisible();
  await page.request.delete(
    `/api/v1/clubs/${club.id}/members/${(await (await bob.request.get('/api/v1/me')).json()).me.id}`,
  );
  await expect(bob.getByText('You are no longer in this club.')).toBeVisible();
  await sendActions(bob, bob.url().split('/').at(-1)!, [{ kind: 'resign' }]);
  await expect(bob.getByRole('region', { name: 'You resigned' })).toContainText('no longer in this club');

  await bob.route('**/api/v1/me/clubs', (route) => route.abort());
  await bob.goto('/clubs');
  await expect(link(bob, 'Play offline')).toHaveCount(1);
  await expect(bob.getByRole('alert')).toContainText('No connection');
  await expect(bob.getByText('needs a connection')).toHaveCount(0);
});

test("times follow the server's zone rules, and a zone that it does not know gives way to one that works", async ({
  visitor,
  server,
}) => {
  await server.setTime(Date.parse('2031-01-06T20:00Z'));
  /** A device that keeps one zone's time, and gives another name for it. */
  async function device(timezoneId: string, timeZone: string): Promise<Page> {
    const page = await named(await visitor({ timezoneId, locale: 'en-GB' }), 'Ann');
    await page.addInitScript(
      (zone) => {
        const given = new Intl.DateTimeFormat().resolvedOptions();
        Intl.DateTimeFormat.prototype.resolvedOptions = () => ({ ...given, ...zone });
      },
      { timeZone },
    );
    return page;
  }
  // Vancouver's old rules were those of Los Angeles.
  const ann = await device('America/Los_Angeles', 'America/Vancouver');
  const { id } = await post(ann, '/clubs', { name: 'Office' });
  await ann.goto(`/club/${id}`);
  await button(ann, 'New round').click();
  await ann.getByLabel('Game').selectOption('spider-1');
  await ann.getByLabel('Day', { exact: true }).selectOption('Friday');
  await button(ann, 'Start repeating').click();
  await expect(ann.getByText(/Closes Fri,? 10 Jan.* 18:00/)).toBeVisible();
  const { open } = await (await ann.request.get(`/api/v1/clubs/${id}/rounds`)).json();
  expect(open[0].closesAt).toBe(Date.parse('2031-01-10T18:00-07:00'));

  await ann.goto(`/race/${(await post(ann, '/races', { variant: 'spider-1' })).id}`);
  await button(ann, 'Set a start time').click();
  await ann.getByLabel('Date and time').fill('2031-01-10T18:00');
  await button(ann, 'Set the time').click();
  await expect(heading(ann, /^Starts Fri.* 18:00 GMT-7$/)).toBeVisible();
  const [file] = await Promise.all([ann.waitForEvent('download'), link(ann, 'Add to my calendar').click()]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('DTSTART:20310111T010000Z');

  const bob = await device('America/Bogota', 'Etc/Unknown');
  await bob.goto(`/club/${(await post(bob, '/clubs', { name: 'Home' })).id}`);
  await button(bob, 'New round').click();
  await expect(bob.getByLabel('Time zone')).toHaveValue('Etc/GMT+5');
  await button(bob, 'Start repeating').click();
  await expect(bob.getByText('(UTC−5 time)')).toBeVisible();
});
