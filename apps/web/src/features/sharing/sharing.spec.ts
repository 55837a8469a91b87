import { readFileSync } from 'node:fs';
import { viewOfPosition } from '@spinneret/engine';
import { expectAccessible, expectNoSidewaysScroll } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { NEARLY_WON, dealOf } from '../../testing/positions.ts';
import { button, heading } from '../../testing/roles.ts';
import { control, drawnColumns, openGame, reached, sendActions } from '../../testing/table.ts';

const columnsOf = (...deal: Parameters<typeof dealOf>) =>
  viewOfPosition(dealOf(...deal)).columns.map((cards) => cards.join(' '));

test('anyone plays the deal of a replay, or exports its record and imports it again', async ({ page, visitor }) => {
  const id = await openGame(page, { variant: 'tarantula', seed: 'to share' });
  await sendActions(page, id, [{ kind: 'deal' }, { kind: 'resign' }]);

  const other = await visitor();
  await other.goto(`/game/${id}`);
  await control(other, 'Menu').click();
  const download = other.waitForEvent('download');
  await button(other, 'Export the record').click();
  const file = await (await download).path();
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({
    variant: 'tarantula',
    start: dealOf('tarantula', 'to share'),
    actions: ['deal', 'resign'],
  });
  await button(other, 'Play this deal').click();
  await reached(other, 0);
  expect(await drawnColumns(other)).toEqual(columnsOf('tarantula', 'to share'));

  await control(other, 'New').click();
  await other.getByRole('dialog').getByText('More', { exact: true }).click();
  await other.getByRole('link', { name: /From a seed/ }).click();
  await other.getByLabel('Choose a file').setInputFiles(file);
  await expect(other.getByTestId('findings')).toContainText('Tarantula: resigned after 2 actions, score 499');
  await button(other, 'Replay').click();
  await expect(heading(other, 'Replay: Tarantula')).toBeVisible();
});

test('a pasted record is read forgivingly, and a bad one names the place and the cause', async ({ page }) => {
  const record = (...actions: string[]) => JSON.stringify({ ...NEARLY_WON, actions });
  await page.goto('/deal');
  const paste = page.getByLabel('Or paste a record');
  await paste.fill([record('deal'), '', record('1>2:1').replace('TS', '10♠').toLowerCase()].join('\n'));
  await expect(page.getByTestId('findings')).toContainText('Line 1: Action 1 (deal): The stock is used up.');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByLabel('Choose a file').setInputFiles({ name: 'empty.json', mimeType: '', buffer: Buffer.from('') });
  await expect(page.getByRole('alert')).toContainText('empty.json is empty.');
  await button(page, 'Play on').click();
  await reached(page, 1);
  expect((await drawnColumns(page))[2]).toBe('AS');
});

test('a game starts from a seed in a link, or from a typed PySolFC number', async ({ page }) => {
  await page.goto('/deal?variant=spider-4&seed=Caf%C3%A9');
  await button(page, 'Deal').click();
  await reached(page, 0);
  expect(await drawnColumns(page)).toEqual(columnsOf('spider-4', 'café'));

  await page.goto('/deal?variant=spider-2');
  await page.getByRole('radio', { name: 'A PySolFC number' }).check();
  const number = page.getByRole('textbox', { name: 'Number' });
  await number.fill('twelve');
  await number.press('Enter');
  await expect(number).toHaveAccessibleDescription(/whole number.*"twelve"/);
  await number.fill('#1234-5678');
  await number.press('Enter');
  await reached(page, 0);
  expect(await drawnColumns(page)).toEqual(columnsOf('spider-2', 'pysol:12345678'));
});

test('words that look like a PySolFC number ask which was meant', async ({ page }) => {
  for (const [choice, seed] of [
    ['PySolFC game 777', 'pysol:777'],
    ['The seed as typed', 'pysol 777'],
  ]) {
    await page.setViewportSize(PHONE.viewport);
    await page.goto('/deal?variant=spider-4');
    await page.getByRole('textbox', { name: 'Seed' }).fill('PySol 777');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Which did you mean?')).toBeFocused();
    await expect(button(page, choice)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await button(page, choice).click();
    await reached(page, 0);
    expect(await drawnColumns(page)).toEqual(columnsOf('spider-4', seed));
  }
});
