import { SIZES, settled } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { positionWith } from '../../testing/positions.ts';
import {
  cardsOf,
  column,
  control,
  drag,
  drawnColumns,
  gripOf,
  openGame,
  playLine,
  reached,
  stock,
} from '../../testing/table.ts';

const COLUMNS = ['#2C 9S 8S 7S', 'TH', '', '9C 8H', 'TS', 'KD', 'KC', 'KH', 'KS', 'QD'];
const GAME = { variant: 'tarantula', start: positionWith('tarantula', COLUMNS) } as const;
const TALL = '#2C #3C #4C #5C #6C KS QS JS TS 9S 8S 7S 6S 5S 4S KH QH JH TH 9H 8H 7H 6H 5H 2D 9C 4D KD 7C AS';

const boxesOf = (cards) => cards.evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));

test('every refusal says why, and the cards return', async ({ page }) => {
  await openGame(page, GAME);
  await settled(page);
  const before = await boxesOf(cardsOf(page, 3));
  await drag(page, { from: 3, to: 9, count: 1 });
  await expect(page.getByTestId('spoken')).toHaveText('An 8 goes only on a 9.');
  await settled(page);
  expect(await boxesOf(cardsOf(page, 3))).toEqual(before);

  await drag(page, { from: 0, to: 2, count: 1 });
  await column(page, 3).click();
  await column(page, 4).click();
  await expect(page.getByTestId('spoken')).toHaveText(/^Only cards of one colour move together\. A mixed pile needs/);
});

test('a stock that refuses is dimmed, flashes the empty columns and says why', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // The message and the flash pass, unless the clock is stopped.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await openGame(page, GAME);
  await expect(page.locator('.card.dimmed[data-area="stock"]')).not.toHaveCount(0);
  await stock(page).click();
  await expect(page.getByTestId('toast')).toHaveText('Fill every empty column before dealing.');
  await expect(page.getByTestId('flash')).toHaveCount(1);
  await expect(page.getByTestId('score')).toHaveText('500');
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a selection marks where it fits, and can be shortened for an empty column', async ({ page }) => {
    await openGame(page, GAME);
    await column(page, 0).tap({ position: { x: 10, y: 400 } });
    const marked = page.locator('[data-target]');
    expect(await marked.evaluateAll((all) => all.map(({ dataset }) => dataset.target))).toEqual(['1', '2', '3', '4']);
    await page.getByRole('button', { name: 'Take one card fewer' }).tap();
    await column(page, 2).tap();
    expect((await drawnColumns(page)).slice(0, 3)).toEqual(['## 9S', 'TH', '8S 7S']);
  });

  test('a double tap places the run, in suit, and a drag cuts it to fit', async ({ page }) => {
    await openGame(page, GAME);
    const { x, y } = await gripOf(page, 0);
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    await reached(page, 1);
    expect((await drawnColumns(page))[4]).toBe('TS 9S 8S 7S');
    expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
    await drag(page, { from: 4, to: 1, count: 1 });
    await expect.poll(async () => (await drawnColumns(page))[1]).toBe('TH 9S 8S 7S');
  });

  test('a tap on Undo straight after a quick drag is not lost', async ({ page }) => {
    await openGame(page, GAME);
    const { x, y } = await gripOf(page, 0);
    const undo = (await control(page, 'Undo').boundingBox())!;
    const session = await page.context().newCDPSession(page);
    // The stamps make it a flick and a tap, however slowly the machine delivers them.
    let timestamp = Date.now() / 1000;
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.01) });
    const sent = [touch('touchStart', { x, y })];
    for (let step = 1; step <= 8; step++) sent.push(touch('touchMove', { x: x + step * 18, y }));
    sent.push(touch('touchEnd'), touch('touchStart', { x: undo.x + 20, y: undo.y + 20 }), touch('touchEnd'));
    await Promise.all(sent);
    await reached(page, 2);
    await expect(page.getByTestId('score')).toHaveText('498');
  });

  test.describe('with one-tap moves', () => {
    test.use({ settings: { guided: true, oneTap: true } });

    test('one tap moves a run', async ({ page }) => {
      // With the clock stopped, a slow machine cannot make a long press of it.
      await page.clock.pauseAt(Date.now() + 3_600_000);
      await openGame(page, GAME);
      await page.touchscreen.tap(18, 300);
      await expect(column(page, 4)).toHaveAccessibleName('Column 5: 10 of spades down to 7 of spades');
    });
  });
});

test('a 30-card column fits at every size, and spreads under a press', async ({ page }) => {
  await openGame(page, { variant: 'spider-4', start: positionWith('spider-4', [TALL]) });
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await settled(page);
    const main = (await page.getByRole('main').boundingBox())!;
    const lowest = Math.max(...(await boxesOf(cardsOf(page, 0))).map(({ bottom }) => bottom));
    expect(lowest).toBeLessThanOrEqual(main.y + main.height);
  }

  await page.setViewportSize(SIZES[2]);
  const middleOfRun = async () => {
    const [jack, ten] = await boxesOf(cardsOf(page, 0).and(page.locator('[data-face="JS"], [data-face="TS"]')));
    return ten.y - jack.y;
  };
  const { x, y } = await gripOf(page, 0);
  expect(await middleOfRun()).toBeLessThan(15);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expect.poll(middleOfRun).toBeGreaterThan(20);
  await page.mouse.up();
  await expect.poll(middleOfRun).toBeLessThan(15);
});

test('fast undo strands no card', async ({ page }) => {
  await openGame(page, { variant: 'spider-4', seed: 'fast' });
  await settled(page);
  const before = await boxesOf(page.locator('.card'));
  await playLine(page, Array(3).fill({ kind: 'deal' }));
  for (const key of 'uurruuurrruuu') await page.keyboard.press(key);
  await reached(page, 16);
  await settled(page);
  await expect.poll(() => boxesOf(page.locator('.card'))).toEqual(before);
  await expect(page.getByTestId('stock-badge')).toHaveText('5');
});

test('cards fly, unless less motion is asked for', async ({ page }) => {
  await openGame(page, { variant: 'spider-4', seed: 'still' });
  await settled(page);
  const flightsOfDeal = () =>
    stock(page).evaluate(async (button: HTMLElement) => {
      const { seq } = document.querySelector<HTMLElement>('.board')!.dataset;
      button.click();
      while (document.querySelector(`[data-seq="${seq}"]`)) await new Promise(requestAnimationFrame);
      return document.getAnimations().filter(({ effect }) => effect?.target?.matches('.card')).length;
    });
  expect(await flightsOfDeal()).toBeGreaterThanOrEqual(10);
  await reached(page, 1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await settled(page);
  expect(await flightsOfDeal()).toBe(0);
});

test('a screen reader hears turned cards and empty columns, and the focus stays put', async ({ page }) => {
  await openGame(page, GAME);
  const spoken = page.getByTestId('spoken');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(column(page, 2)).toHaveAccessibleName('Column 3: empty');
  await column(page, 0).focus();
  await press('Enter');
  await expect(spoken).toHaveText('Picked up 9 of spades down to 7 of spades. Fits column 2, 3, 4, 5.');
  await press('ArrowRight', 'Space');
  await expect(spoken).toHaveText('9 of spades down to 7 of spades to column 2. Turned 2 of clubs in column 1.');
  await expect(column(page, 1)).toBeFocused();

  await press('0', '6');
  await expect(spoken).toHaveText('Queen of diamonds to column 6. Column 10 is empty.');
  await press('Control+z');
  await expect(spoken).toHaveText('Undone: Queen of diamonds is back on column 10.');
  await expect(column(page, 5)).toBeFocused();
  await press('m');
  await expect(spoken).toContainText('Queen of diamonds, 10 to 6.');
  await press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Deal from the stock');
  await press('Escape');
  await expect(column(page, 5)).toBeFocused();
});

test('two tabs on one game stay in step', async ({ page, context }) => {
  const id = await openGame(page, GAME);
  const other = await context.newPage();
  await other.goto(`/game/${id}`);
  await column(other, 3).click();
  await column(page, 0).dblclick();
  await reached(other, 1);
  await expect(other.locator('.card.lit')).toHaveCount(0);
  await control(other, 'Undo').click();
  await reached(page, 2);
  expect((await drawnColumns(page))[0]).toBe('## 9S 8S 7S');
});
