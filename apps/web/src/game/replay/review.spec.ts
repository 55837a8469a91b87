import type { Page } from '@playwright/test';
import { VARIANTS } from '@spinneret/engine';
import { fairReview } from '@spinneret/solver';
import { expectSound } from '../../testing/dailies.ts';
import { button, heading, link } from '../../testing/roles.ts';
import { actionsOf } from '../../testing/endgames.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { dealOf } from '../../testing/positions.ts';
import { control, drawnColumns, openGame, playLine, reached, sendActions, storedGame } from '../../testing/table.ts';

/** Two deals made while cards could be turned, and then giving up. The page must show what the solver finds, whatever its weights. */
const HASTY = actionsOf('deal', 'deal', 'resign');
const review = fairReview({ variant: VARIANTS['spider-2'], start: dealOf('spider-2', '7'), actions: HASTY });
const mistakeAt = (move: number) => review.mistakes.find(({ action }) => action === move)!;
const percent = (share: number) => `${Math.round(100 * share)}%`;

const place = (page: Page) => page.getByTestId('place');
const words = (page: Page) => page.getByRole('region', { name: 'Review' }).getByRole('status');

async function openReview(page: Page) {
  const id = await openGame(page, { variant: 'spider-2', seed: '7' });
  await sendActions(page, id, HASTY);
  await link(page, 'Review this game').click();
  await expect(page.getByTestId('graph')).toHaveAttribute('data-reviewed', 'true');
  return id;
}

test.use({ ...PHONE, settings: { guided: true, sound: false, winnable: false } });

test('the graph, the summary and the keys lead to a mistake, and its better line is played out', async ({ page }) => {
  await openReview(page);
  const slider = page.getByRole('slider', { name: 'Move' });
  await page.keyboard.press('End');
  await expect(words(page)).toContainText('Giving up too soon');
  await expect(button(page, 'Play on')).toBeVisible();
  await expect(button(page, 'Try it again')).toHaveCount(0);
  await expect(slider).toHaveAttribute('aria-valuetext', RegExp(`^Move 2 of 2. Chance ${percent(review.chances[2]!)}`));

  const mark = (await page.getByTestId('graph').boundingBox())!;
  await page.touchscreen.tap(mark.x + mark.width / 2 + 10, mark.y + 10);
  await expect(place(page)).toHaveText('Move 1 of 2');
  const { chance, cost } = mistakeAt(1);
  await expect(words(page)).toContainText('Dealing too early');
  await expect(words(page)).toContainText(`from ${percent(chance)} to ${percent(chance - cost)}`);
  await expectSound(page);
  await page.keyboard.press('n');
  await page.keyboard.press('n');
  await expect(place(page)).toHaveText('Move 0 of 2');

  await control(page, 'Menu').click();
  await button(page, 'Summary').click();
  await expect(page.getByTestId('accuracy')).toHaveText(`${review.accuracy}%`);
  await expectSound(page);
  await page.getByRole('button', { name: /^Move 2\. .*Better: / }).click();
  await button(page, 'Show better').click();
  const { length } = mistakeAt(1).better;
  await expect(place(page)).toHaveText(`Move ${length} of ${length}`);
  await expect(words(page)).toContainText(/^Better: .*, column \d+ to \d+.*turns a card/i);
  await button(page, 'Back to the game').click();
  await expect(place(page)).toHaveText('Move 1 of 2');
});

test('the summary beside the cards does not give away the answer to a try', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openReview(page);
  const summary = page.getByRole('region', { name: 'Summary' });
  await expect(summary).toContainText('Better: ');
  await button(page, 'Try it again').click();
  await expect(summary).not.toContainText('Better: ');
});

test('a second try is judged, and changes no game', async ({ page }) => {
  const id = await openReview(page);
  await button(page, 'Try it again').click();
  await page.keyboard.press('d');
  await expect(words(page)).toContainText('no better than in the game');
  await expectSound(page);
  await button(page, 'Another try').click();
  await playLine(page, mistakeAt(0).better, 'taps');
  await expect(words(page)).toContainText('as good as the best');
  await button(page, 'Next mistake').click();
  await page.keyboard.press('y');
  await button(page, 'Show the answer').click();
  await expect(words(page)).toContainText('Better: ');
  expect(await storedGame(page, id)).toMatchObject({ status: 'resigned', seq: 3 });
});

test('a good second try is played on, with its moves made', async ({ page }) => {
  const id = await openReview(page);
  await button(page, 'Try it again').click();
  const { better } = mistakeAt(0);
  await playLine(page, better, 'keys');
  await expect(words(page)).toContainText('as good as the best');
  const columns = await drawnColumns(page);
  await button(page, 'Play on').dblclick();
  await expect(heading(page, /^Practice: /)).toBeVisible();
  await expect.poll(() => drawnColumns(page)).toEqual(columns);
  expect(await storedGame(page, page.url().split('/').at(-1)!)).toMatchObject({ ranked: false, seq: better.length });
  expect(await storedGame(page, id)).toMatchObject({ status: 'resigned', seq: 3 });
});

test('"Play from here" begins an unranked game at the move on show', async ({ page }) => {
  const id = await openReview(page);
  await control(page, 'Next').click();
  await expect(page.locator('.card.up')).toHaveCount(20);
  const columns = await drawnColumns(page);
  await control(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Play from here' }).dblclick();
  await reached(page, 1);
  expect(await drawnColumns(page)).toEqual(columns);
  const practice = page.url().split('/').at(-1)!;
  expect(practice).not.toBe(id);
  expect(await storedGame(page, practice)).toMatchObject({ status: 'playing', ranked: false, origin: 'import' });
});

test('a game on the device is reviewed and played from, with no connection', async ({ page }) => {
  await page.goto('/offline');
  await reached(page, 0);
  await page.route('**/api/**', (route) => route.abort());
  await page.keyboard.press('d');
  await control(page, 'Menu').click();
  await button(page, 'Resign').click();
  await page
    .getByRole('dialog', { name: /^Resign/ })
    .getByRole('button', { name: 'Resign' })
    .click();
  await link(page, 'Review this game').click();
  await expect(page.getByTestId('graph')).toHaveAttribute('data-reviewed', 'true');
  await page.keyboard.press('End');
  await button(page, 'Play on').click();
  await reached(page, 1);
  await expect(heading(page, /^Practice: /)).toBeVisible();
});
