import { expect, test } from '../testing/fixtures.ts';
import { button, heading } from '../testing/roles.ts';
import { control, reached } from '../testing/table.ts';

const PART = /words-en-([a-z]+)-/;

test('the words of a first table come first, and the rest only once', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(PART.exec(request.url())?.slice(1) ?? [])));
  await page.goto('/');
  await reached(page, 0);
  expect(fetched[0]).toBe('first');

  await control(page, 'New').click();
  await page.getByRole('dialog').getByText('More', { exact: true }).click();
  await page.getByRole('link', { name: /From a seed/ }).click();
  await expect(heading(page, 'Choose a deal')).toBeVisible();
  expect(fetched).toEqual(['first', 'rest']);
});

test('words that are lost on the way are asked for again', async ({ page }) => {
  await page.route(/words-en-first-/, (route) => route.abort(), { times: 1 });
  await page.route(/words-en-rest-/, (route) => route.abort());
  await page.goto('/deal');
  await expect(page.getByText('This page could not be fetched')).toBeVisible();
  await page.unroute(/words-en-rest-/);
  await button(page, 'Try again').click();
  await expect(heading(page, 'Choose a deal')).toBeVisible();
});
