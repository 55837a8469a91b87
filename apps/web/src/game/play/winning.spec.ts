import { expectAccessible, expectNoSidewaysScroll } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { NEARLY_WON, dealOf, winningLineOf } from '../../testing/positions.ts';
import { column, drawnColumns, openGame, playLine, reached, reloadGame, storedGame } from '../../testing/table.ts';

const WON = { name: 'You won!' };

test.describe('without motion', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  test('a whole game is won by taps and drags while another browser watches, through a reload and a crash', async ({
    page,
    visitor,
    server,
  }) => {
    const line = winningLineOf('tarantula', dealOf('tarantula', 'watched'));
    const id = await openGame(page, { variant: 'tarantula', seed: 'watched' });
    const watcher = await visitor({ reducedMotion: 'reduce', viewport: { width: 640, height: 480 } });
    await watcher.goto(`/game/${id}`);
    await expect(page.getByTestId('watchers')).toContainText('1');
    await expect(column(watcher, 0)).toHaveCount(0);

    const expectInStep = async (seq: number) => {
      await reached(page, seq);
      await reached(watcher, seq);
      const { view } = await storedGame(page, id);
      const stored = view.columns.map((cards: string[]) => cards.join(' '));
      expect(await drawnColumns(page)).toEqual(stored);
      expect(await drawnColumns(watcher)).toEqual(stored);
    };

    await playLine(page, line.slice(0, 20), 'taps', 'drags');
    await reloadGame(page, id);
    await expectInStep(20);

    await playLine(page, line.slice(20, 40), 'taps', 'drags');
    await server.kill();
    await expect(page.getByRole('alert')).toContainText('The connection is away');
    await server.start();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expectInStep(40);

    await playLine(page, line.slice(40), 'taps', 'taps', 'drags');
    await expect(page.getByRole('heading', WON)).toBeVisible();
    await expect(page.getByText('Won without undo')).toBeVisible();
    await expect(watcher.getByRole('status')).toContainText('won');
    expect(await storedGame(page, id)).toMatchObject({ status: 'won', undos: 0, score: 1300 - line.length });
  });

  test('a game is won by keyboard alone', async ({ page }) => {
    const id = await openGame(page, { variant: 'spider-2', seed: 'keys' });
    await playLine(page, winningLineOf('spider-2', dealOf('spider-2', 'keys')), 'keys');
    await expect(page.getByRole('heading', WON)).toBeFocused();
    await expect.poll(async () => (await storedGame(page, id)).status).toBe('won');
    await page.keyboard.press('n');
    await expect(page.getByRole('dialog', { name: 'New game' })).toBeVisible();
  });
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, settings: { guided: true, sound: true } });

  test('a game is won by touch at 360×640', async ({ page }) => {
    const id = await openGame(page, { variant: 'spider-1', seed: 'touch' });
    const line = winningLineOf('spider-1', dealOf('spider-1', 'touch'));
    await playLine(page, line.slice(0, 10), 'drags');
    await playLine(page, line.slice(10), 'taps');
    await expect(page.getByRole('heading', WON)).toBeVisible();
    await expect.poll(async () => (await storedGame(page, id)).status).toBe('won');
    // Hundreds of quick taps, and no zoom.
    expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
  });

  test('turning the phone on the winning move keeps the win screen', async ({ page }) => {
    await openGame(page, NEARLY_WON);
    await column(page, 1).tap();
    await column(page, 0).tap();
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(page.locator('.card[data-area="web"]')).toHaveCount(13);
    await expect(page.getByRole('heading', WON)).toBeInViewport();
    await expect(page.getByRole('button', { name: 'New game' })).toBeInViewport();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await expect(page.getByRole('heading', WON)).toBeInViewport();
  });
});
