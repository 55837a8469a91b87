import { settled } from '../../testing/checks.ts';
import { button } from '../../testing/roles.ts';
import { BLUNDER, ENDGAME, actionsOf } from '../../testing/endgames.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { control, openGame, sendActions } from '../../testing/table.ts';

test.use({ ...PHONE, settings: { guided: true, sound: false, largePrint: true } });

test('large print grows the controls, and a sheet that must scroll shows that there is more', async ({ page }) => {
  await openGame(page, ENDGAME);
  await expect(control(page, 'Undo')).toHaveCSS('font-size', '16.2px');
  await expect(control(page, 'Undo')).toBeInViewport({ ratio: 1 });
  await control(page, 'New').click();
  await page.getByText(/^\d+ more games$/).click();
  await expect(page.getByTestId('more-below')).toBeInViewport();
  await page.getByText('More', { exact: true }).evaluate((last) => last.scrollIntoView());
  await expect(page.getByTestId('more-below')).toHaveCount(0);
});

test('on a phone on its side, the review’s sentence is clear of the timeline', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await sendActions(page, await openGame(page, ENDGAME), [...BLUNDER, ...actionsOf('resign')]);
  await page.reload();
  await control(page, 'Menu').click();
  await button(page, 'Summary').last().click();
  await button(page, 'If every card were known').click();
  await expect(button(page, 'Losing move')).toBeVisible();
  await settled(page);
  const sentence = page.getByText(/^Move 2 lost the game/);
  const timeline = (await page.getByRole('img', { name: /^Moves 0 to/ }).boundingBox())!;
  expect((await sentence.boundingBox())!.y).toBeGreaterThanOrEqual(timeline.y + timeline.height);
  await expect(sentence).toBeInViewport({ ratio: 1 });
});
