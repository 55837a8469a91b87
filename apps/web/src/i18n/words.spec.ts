import { expect, test } from '../testing/fixtures.ts';
import { button, heading } from '../testing/roles.ts';
import { control, reached } from '../testing/table.ts';

const AREA = /words-en-([a-z]+)-/;

test('a page fetches the words of its own areas, once, and no others', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(AREA.exec(request.url())?.slice(1) ?? [])));
  await page.goto('/');
  await reached(page, 0);
  expect(fetched).toContain('refusal');
  expect(fetched.filter((area) => ['sharing', 'notation', 'board'].includes(area))).toEqual([]);

  await control(page, 'New').click();
  await page.getByRole('dialog').getByText('More', { exact: true }).click();
  await page.getByRole('link', { name: /From a seed/ }).click();
  await expect(heading(page, 'Choose a deal')).toBeVisible();
  expect(fetched).toContain('sharing');
  expect(fetched).toEqual([...new Set(fetched)]);
});

test('words that are lost on the way are asked for again', async ({ page }) => {
  await page.route(/words-en-refusal-/, (route) => route.abort(), { times: 1 });
  await page.route(/words-en-sharing-/, (route) => route.abort());
  await page.goto('/deal');
  await expect(page.getByText('This page could not be fetched')).toBeVisible();
  await page.unroute(/words-en-sharing-/);
  await button(page, 'Try again').click();
  await expect(heading(page, 'Choose a deal')).toBeVisible();
});
