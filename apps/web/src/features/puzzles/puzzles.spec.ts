import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  type Move,
  type StoredPuzzle,
  VARIANTS,
  applyAction,
  legalMoves,
  puzzleStatus,
  readPuzzle,
  startGame,
  unwrap,
} from '@spinneret/engine';
import { expectAccessible, expectNothingCovered } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { button } from '../../testing/roles.ts';
import { control, drawnColumns, playLine, stock } from '../../testing/table.ts';

const read = (file: string) =>
  (JSON.parse(readFileSync(new URL(import.meta.resolve(`@spinneret/solver/${file}.json`)), 'utf8')) as string[]).map(
    readPuzzle,
  );
const PUZZLES = [...read('puzzles'), ...read('offline-puzzles')];
const DAILY = '/puzzles/daily/2026-01-01';

const words = (page: Page) => page.getByTestId('words');

/** The puzzle on the table, known by its cards and its goal. */
async function shown(page: Page) {
  await expect(words(page)).toContainText(/ in \d+ moves/);
  const [drawn, text] = [(await drawnColumns(page)).join(), (await words(page).innerText()).toLowerCase()];
  return PUZZLES.find(
    ({ view, goal }) => text.includes(goal) && view.columns.map((cards) => cards.join(' ')).join() === drawn,
  );
}

/** A line that uses up the moves and misses the goal. */
function wrongLine(puzzle: StoredPuzzle, game = startGame(VARIANTS[puzzle.variant], puzzle.view)): Move[] | undefined {
  const status = puzzleStatus(puzzle, game);
  if (status !== 'open') return status === 'outOfMoves' ? [] : undefined;
  for (const move of legalMoves(game.variant, game.table)) {
    const rest = wrongLine(puzzle, unwrap(applyAction(game, move)));
    if (rest) return [move, ...rest];
  }
}

async function attempts(page: Page) {
  const { puzzles } = await (await page.request.get('/api/v1/me/export')).json();
  return puzzles.attempts.map(({ solved }) => solved);
}

test.use({ ...PHONE, reducedMotion: 'reduce' });

test('a solved puzzle raises the rating, and one that is given up is shown', async ({ page }) => {
  await page.goto('/puzzles');
  const first = await shown(page);
  await expect(page.getByTestId('rating')).toHaveText('Your rating: 900');
  await expectAccessible(page);
  await page.reload();
  expect(await shown(page)).toBe(first);
  await playLine(page, first.solution, 'taps');
  expect((await drawnColumns(page)).filter((cards) => cards.endsWith('##'))).toEqual([]);
  await expect(words(page)).toHaveText(/Solved! Your rating is now \d+ \(\+\d+\)/);
  await button(page, 'Next puzzle').dblclick();
  const second = await shown(page);
  expect(second).not.toBe(first);

  await button(page, 'Show me').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Show me' }).click();
  for (let move = 1; move <= second.moves; move++) {
    await expect(words(page)).toContainText(`move ${move} of ${second.moves}`);
    await button(page, 'Make the move').click();
  }
  await expect(words(page)).toContainText('That is one solution.');
  await expectNothingCovered(page);
  expect(await attempts(page)).toEqual([true, false]);
});

test('a slip at the daily costs nothing, and a wrong try counts once though its reply is lost', async ({ page }) => {
  await page.goto(DAILY);
  const puzzle = await shown(page);
  await stock(page).tap();
  await expect(page.getByText('The stock is not used in a puzzle.').first()).toBeVisible();
  await playLine(page, puzzle.solution.slice(0, 1), 'taps');
  await expect(words(page)).toContainText(`${puzzle.moves - 1} moves left`);
  await control(page, 'Undo').click();

  await page.route('**/attempts', (route) => route.abort());
  await playLine(page, wrongLine(puzzle));
  await expect(words(page)).toHaveText('No moves are left. Your try will count once you are connected.');
  await expectNothingCovered(page);
  await page.unroute('**/attempts');
  await button(page, 'Try again').click();
  await playLine(page, puzzle.solution, 'taps');
  await expect(words(page)).toHaveText('Solved! Only your first try counts for your rating.');
  await expect(page.getByTestId('rating')).not.toHaveText('Your rating: 900');
  expect(await attempts(page)).toEqual([false]);
  await expect(button(page, 'Share')).toBeVisible();

  await page.goto('/puzzles/daily/2999-01-01');
  await expect(page.getByRole('alert')).toContainText('has not opened');
});

test('a try is not taken away on a poor connection, where the page had to recall who the player is', async ({
  page,
}) => {
  await page.goto('/puzzles');
  await shown(page);
  await page.clock.install();
  await page.routeWebSocket(/socket/, () => undefined);
  await page.route('**/api/v1/me', (route) => route.abort());
  await page.goto(DAILY);
  const { solution } = await shown(page);
  await playLine(page, solution.slice(0, 1), 'taps');
  const begun = await words(page).innerText();
  await page.clock.runFor(10_000);
  await expect(words(page)).toHaveText(begun, { useInnerText: true });
  await playLine(page, solution.slice(1), 'taps');
  await expect(words(page)).toContainText('Solved!');
});

test.describe('with no network', () => {
  test.use({ serviceWorkers: 'allow' });

  test("the device's puzzles are given, and a rated one that was solved meanwhile counts later", async ({
    page,
    context,
  }) => {
    await page.goto('/puzzles');
    const rated = await shown(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await playLine(page, rated.solution, 'taps');
    await expect(words(page)).toContainText('once you are connected');
    await page.reload();
    await expect(page.getByTestId('rating')).toHaveText('Offline, not rated');
    const first = await shown(page);
    await playLine(page, first.solution, 'taps');
    await button(page, 'Next puzzle').click();
    expect(await shown(page)).not.toBe(first);

    await context.setOffline(false);
    await button(page, 'Show me').click();
    await control(page, 'Next').click();
    await expect(page.getByTestId('rating')).toHaveText(/Your rating: \d+/);
    expect(await attempts(page)).toEqual([true]);
  });
});
