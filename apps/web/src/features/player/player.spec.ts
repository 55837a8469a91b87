import type { Page } from '@playwright/test';
import { VARIANTS, replayRecord, unwrap, viewOf } from '@spinneret/engine';
import { planHints } from '@spinneret/solver';
import { expectSound } from '../../testing/dailies.ts';
import { button, link } from '../../testing/roles.ts';
import { actionsOf } from '../../testing/endgames.ts';
import { expect, test } from '../../testing/fixtures.ts';
import { dealOf, winningLineOf } from '../../testing/positions.ts';
import { sendActions } from '../../testing/table.ts';

async function start(page: Page, seed: string): Promise<string> {
  return (await (await page.request.post('/api/v1/games', { data: { variant: 'spider-1', seed } })).json()).id;
}

/** Two deals made too early, and then enough sound decisions for the game to have a figure. */
function hastyGame(seed: string) {
  const record = { variant: VARIANTS['spider-1'], start: dealOf('spider-1', seed), actions: actionsOf('deal', 'deal') };
  for (let plans = 0; plans < 8; plans++) {
    record.actions.push(...planHints(record.variant, viewOf(unwrap(replayRecord(record)).table))[0]!.actions);
  }
  return [...record.actions, ...actionsOf('resign')];
}

const figure = (page: Page, name: string) =>
  page
    .locator('dl > div')
    .filter({ has: page.getByText(name, { exact: true }) })
    .last()
    .getByRole('definition');

test('a visitor has an empty record, and an unknown player has none', async ({ page }) => {
  await page.goto('/me');
  await expect(link(page, 'I play on another device')).toBeVisible();
  await expectSound(page);
  await page.goto('/player/nobody');
  await expect(page.getByRole('alert')).toContainText(/no such player/i);
});

test('a game left for later is no loss, and can be resumed from the history', async ({ page }) => {
  await page.request.post('/api/v1/players', { data: {} });
  const unfinished = await start(page, '1');
  await sendActions(page, unfinished, actionsOf('deal'));
  await sendActions(page, await start(page, '2'), actionsOf('resign'));
  for (let lost = 0; lost < 19; lost++) await sendActions(page, await start(page, '3'), actionsOf('deal', 'resign'));
  await sendActions(page, await start(page, '4'), winningLineOf('spider-1', dealOf('spider-1', '4')));

  await page.goto('/me');
  await expect(figure(page, 'Played')).toHaveText('20');
  await expect(figure(page, 'Win rate')).toHaveText('5%');
  await expect(figure(page, 'No-undo wins')).toHaveText('1');
  await expect(figure(page, 'No-undo win rate')).toHaveText('5%');
  const games = page.getByRole('region', { name: 'History' }).getByRole('listitem');
  await expect(games).toHaveCount(20);
  await expectSound(page);
  await button(page, 'Earlier games').click();
  await expect(games).toHaveCount(21);

  await page.getByRole('radio', { name: 'Unfinished' }).check();
  await expect(games).toHaveCount(1);
  await link(page, 'Resume').click();
  await expect(page).toHaveURL(`/game/${unfinished}`);
});

test('accuracy is empty, then fails and recovers, and then has a chart and a lesson', async ({ page }) => {
  const accuracy = page.getByRole('region', { name: 'Accuracy' });
  await page.request.post('/api/v1/players', { data: {} });
  await page.goto('/me');
  await expect(accuracy).toContainText('It begins with the first game');

  for (const seed of ['1', '2']) await sendActions(page, await start(page, seed), hastyGame(seed));
  const refusal = { status: 500, json: { error: { code: 'internal', message: 'It broke.' } } };
  await page.route('**/accuracy', (route) => route.fulfill(refusal));
  await page.reload();
  await expect(accuracy.getByRole('alert')).toBeVisible();
  await page.unrouteAll();
  await expect(accuracy.getByRole('img', { name: /^Accuracy over time: \d+%/ })).toBeVisible();
  await expect(accuracy).toContainText('Dealing too early');
  await expectSound(page);
});
