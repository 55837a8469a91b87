import { readFileSync } from 'node:fs';
import { expectAccessible, expectNoSidewaysScroll } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { named, post, rowsOf, storedRace } from '../../testing/races.ts';
import { button, heading } from '../../testing/roles.ts';
import { reached, stock } from '../../testing/table.ts';

test('a library holds a large race, with a title, a lock and made-up names', async ({ page, visitor, server }) => {
  const { id } = await post(await named(page, 'Librarian'), '/races', { variant: 'spider-1' });
  await page.goto(`/race/${id}`);
  await page.getByText('For an event').click();
  await page.getByRole('switch', { name: 'Show only made-up names' }).click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Library Cup');
  await button(page, 'Save').click();
  await expect(heading(page, 'Library Cup')).toBeVisible();

  const television = await visitor({ viewport: { width: 1280, height: 720 } });
  for (let seat = 2; seat <= 60; seat++) {
    await post(await named(television, `Chosen ${seat}`), `/races/${id}/players`);
    await television.context().clearCookies();
  }
  const phone = await named(await visitor(PHONE), 'Chosen last');
  await phone.goto(`/race/${id}`);
  await button(phone, 'Join the race').tap();
  await expect(rowsOf(phone, 'Racers')).toHaveCount(10);
  await expect(rowsOf(phone, 'Racers').last()).toContainText('you');
  await expect(page.getByText('61 of 1,000')).toBeVisible();
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);

  await button(page, 'Show all 61').click();
  await expect(rowsOf(page, 'Racers')).toHaveCount(50);
  await button(page, 'Next page').click();
  await expect(rowsOf(page, 'Racers')).toHaveCount(11);
  await button(page, /^Remove /)
    .last()
    .click();
  await button(page, 'Remove').click();
  await expect(phone.getByRole('status').filter({ hasText: 'The host has removed you' }).first()).toBeVisible();
  await button(page, 'Let back in').click();
  await button(phone, 'Join the race').tap();
  await expect(phone.getByText('You are in.')).toBeVisible();

  await television.goto(`/watch/${id}`);
  await expect(television.getByText('Scan to join')).toBeVisible();
  await page.getByRole('switch', { name: 'Lock the race' }).click();
  await expect(television.getByText('Scan to watch')).toBeVisible();
  await expect(heading(television, '61 racers')).toBeVisible();

  await button(page, 'Start the race').click();
  await expect(rowsOf(phone, 'Progress')).toHaveText([/Playing/, /59/, /60/, /61\s*You/]);
  await expect(rowsOf(television, 'Tables').getByRole('img')).toHaveCount(4);
  await stock(phone).tap();
  await reached(phone, 1);
  await expect(rowsOf(phone, 'Progress').first()).toContainText('You');
  await expect(rowsOf(television, 'Places')).toHaveCount(10);

  await server.setTime((await storedRace(page, id)).deadline!);
  await expect(phone.getByText('You take the race.')).toBeVisible();
  await button(page, 'Results').click();
  await expect(rowsOf(page, 'Places')).toHaveCount(10);
  await expectAccessible(page);
  const saving = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download the results' }).click();
  const results = readFileSync(await (await saving).path(), 'utf8');
  expect(results.trimEnd().split('\n')).toHaveLength(62);
  for (const shown of [results, await page.content(), await television.content()])
    expect(shown).not.toContain('Chosen');
});
