import { expect, test } from '../testing/fixtures.ts';
import { positionWith } from '../testing/positions.ts';
import { openGame } from '../testing/table.ts';

/** As WCAG defines it. */
function luminance(colour: string) {
  const [red, green, blue] = colour
    .match(/\d+/g)!
    .map((channel) => Number(channel) / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

for (const fourColours of [false, true]) {
  test.describe(fourColours ? 'in four colours' : 'in two colours', () => {
    test.use({ settings: { guided: true, fourColours } });

    // Axe cannot judge text on cards that overlap.
    test('every rank has a contrast of 4.5 on its card, dimmed or not, in both themes', async ({ page }) => {
      const start = positionWith('spider-4', ['AS 5S', 'AH 5H', 'AD 5D', 'AC 5C']);
      await openGame(page, { variant: 'spider-4', start });
      await expect(page.locator('.card.dimmed[data-area="column"]')).toHaveCount(4);
      for (const colorScheme of ['dark', 'light'] as const) {
        await page.emulateMedia({ colorScheme });
        await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
        const cards = await page.locator('.card.up[data-area="column"]').evaluateAll((all) =>
          all.map((card) => ({
            face: card.dataset.face,
            ink: getComputedStyle(card.querySelector('.index')!).color,
            paper: getComputedStyle(card.querySelector('.front')!).backgroundColor,
          })),
        );
        expect(cards).toHaveLength(8);
        expect(cards.filter(({ ink, paper }) => (luminance(paper) + 0.05) / (luminance(ink) + 0.05) < 4.5)).toEqual([]);
      }
    });
  });
}
