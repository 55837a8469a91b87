import type { Locator, Page } from '@playwright/test';
import type { Card } from '@spinneret/engine';
import { expectNothingCovered } from '../../testing/checks.ts';
import { button, heading } from '../../testing/roles.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { positionWith } from '../../testing/positions.ts';
import { COLUMN_KEYS, column, control, drag, openGame, reached, stock, storedGame } from '../../testing/table.ts';

const COLUMNS = [
  ...['#3S #KS QS', '#9S #9S TS', '#JS #AS TS', '#KS #3S 4S', '#QS #4S 2S'],
  ...['#AS #8S 8S', '#TS #QS 5S', '#6S #2S KS', '#5S #AS 2S', '#JS 9S'],
];
/** Three sets from the end. The hints win it in about fifty plays. */
const GAME = {
  variant: 'spider-1',
  start: {
    ...positionWith('spider-1', COLUMNS, Array(5).fill('S')),
    stock: '3S 4S 5S 6S 6S 7S 7S 7S 8S JS'.split(' ') as Card[],
  },
} as const;
/** Only part of a run can fill its empty column, as the stock demands. */
const GAPPED = {
  variant: 'spider-1',
  start: {
    ...positionWith(
      'spider-1',
      ['KS QS JS', 'KS', 'JS', '9S 8S 7S', '9S 8S', '5S 4S', '5S 4S', '2S', '2S', ''],
      Array(6).fill('S'),
    ),
    stock: 'QS TS TS 7S 6S 6S 3S 3S AS AS'.split(' ') as Card[],
  },
} as const;
const MOST_PLAYS = 100;

const SCREENS = {
  upright: PHONE,
  sideways: { ...PHONE, viewport: { width: 640, height: 360 } },
  desktop: { viewport: { width: 1280, height: 720 }, hasTouch: true },
};

const card = (page: Page) => page.getByRole('region', { name: 'Hint' });

/** Taps whatever is at an element's place, as a finger would. */
async function tap(page: Page, target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  await page.touchscreen.tap(x + width / 2, y + Math.min(height / 2, 12));
}

type Mover = (from: number, to: number, seq: number) => Promise<void>;

/** Asks for hints and makes each move in the given way, until `done` says so. */
async function followHints(page: Page, move: Mover, done: () => Promise<number>) {
  for (let seq = 0; !(await done()); await reached(page, ++seq)) {
    expect(seq, 'The hints go round in circles').toBeLessThan(MOST_PLAYS);
    if (!(await card(page).count())) await tap(page, control(page, 'Hint'));
    const words = await card(page).innerText();
    expect(words).not.toMatch(/suit|spades/);
    const [, from, to] = /from column (\d+) to (\d+)/.exec(words) ?? [];
    await (from ? move(Number(from) - 1, Number(to) - 1, seq) : tap(page, stock(page)));
  }
}

async function winByHints(page: Page, move: Mover) {
  const id = await openGame(page, GAME);
  await followHints(page, move, () => heading(page, 'You won!').count());
  await expect.poll(() => storedGame(page, id)).toMatchObject({ status: 'won', undos: 0 });
}

test.use({ reducedMotion: 'reduce', settings: { guided: true, sound: false, largePrint: true } });

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test('tapping only what the hints show wins, and no control is ever covered', async ({ page }) => {
      let partsOfRuns = 0;
      const byTaps: Mover = async (from, to, seq) => {
        await tap(page, page.locator(`.card.lit[data-pile="${from}"]`).first());
        await expect(column(page, from)).toHaveAttribute('aria-pressed', 'true');
        const [cut = ''] = await page.getByRole('group', { name: 'Cards for an empty column' }).allInnerTexts();
        const [, count, run] = /(\d+) of (\d+)/.exec(cut) ?? [];
        const isPart = count !== run && /empty/i.test((await column(page, to).getAttribute('aria-label'))!);
        if (isPart) partsOfRuns++;
        // A covered column or stock would also fail the game itself.
        if (isPart || seq % 5 === 0) await expectNothingCovered(page);
        await tap(page, column(page, to));
      };
      await winByHints(page, byTaps);
      await expectNothingCovered(page);
      await openGame(page, GAPPED);
      await followHints(page, byTaps, () => button(page, 'Stock: empty').count());
      expect(partsOfRuns).toBeGreaterThan(0);
    });

    test('a message, the guide and a hint’s steps cover nothing, move no stock and let no tap through', async ({
      page,
    }) => {
      await page.addInitScript(() => (localStorage['spinneret:settings'] = '{"largePrint":true,"sound":false}'));
      const id = await openGame(page, GAME);
      const place = await stock(page).boundingBox();
      await expect(page.getByRole('region', { name: 'How to play' })).toBeVisible();
      await expectNothingCovered(page);
      await control(page, 'Hint').tap();
      await card(page).getByRole('button', { expanded: false }).tap();
      await control(page, 'Undo').tap();
      await expect(page.getByTestId('toast')).toBeVisible();
      await expectNothingCovered(page);
      expect(await stock(page).boundingBox()).toEqual(place);

      const { x, y, width } = (await card(page).boundingBox())!;
      for (const share of [0.05, 0.4, 0.75]) await page.touchscreen.tap(x + share * width, y + 10);
      await button(page, 'Close the hint').tap();
      await expect(page.locator('[aria-pressed="true"]')).toHaveCount(0);
      await expect(page.locator('.board')).toHaveAttribute('data-seq', '0');
      expect(await storedGame(page, id)).toMatchObject({ seq: 0 });
    });
  });
}

test.describe('by other means', () => {
  test.use(SCREENS.desktop);

  test('the columns’ keys and a drag of the top card follow a hint too', async ({ page }) => {
    await winByHints(page, async (from, to, seq) => {
      if (seq % 2) return drag(page, { from, to, count: 1 });
      for (const index of [from, to]) await page.keyboard.press(COLUMN_KEYS[index]!);
    });
  });
});
