import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from '../../testing/checks.ts';
import { expect, test } from '../../testing/fixtures.ts';
import { dealOf, winningLineOf } from '../../testing/positions.ts';
import { gamesOf, named, post, rowsOf, startRace } from '../../testing/races.ts';
import { button } from '../../testing/roles.ts';
import { drawnColumns, openGame, reached, sendActions, stock } from '../../testing/table.ts';

// The page lists everyone's games, so it needs a server that no other test plays on.
test.use({ alone: true });

test('the watch page follows games as they come and go', async ({ page, visitor, server }) => {
  const tables = rowsOf(page, 'Tables');
  const showOnWatch = (who: Page) => who.getByRole('switch', { name: /^Show my games on Watch/ });
  const ann = await named(await visitor(), 'Ann');
  const bob = await named(await visitor(), 'Bob');

  await test.step('with nobody playing it offers recent wins', async () => {
    await page.goto('/watch');
    await expect(page.getByText('Nobody is showing a game just now')).toBeVisible();
    await expect(page.getByRole('region', { name: 'A game of the bot’s' })).toContainText('Hard Spinneret bot plays');
    await page.goto('about:blank');
    await ann.goto('/watch');
    await showOnWatch(ann).check();
    const { id } = await post(ann, '/games', { variant: 'spider-1', seed: 'watched' });
    await sendActions(ann, id, winningLineOf('spider-1', dealOf('spider-1', 'watched')));
    await page.goto('/watch');
    await expect(page.getByRole('link', { name: /Ann Spider, one suit/ })).toHaveAttribute('href', `/game/${id}`);
    await expect(tables).toHaveCount(0);
    await expect(page.getByRole('region', { name: 'A recent win' })).toHaveAttribute('data-seq', /^[1-9]/);
    await page.getByRole('button', { name: 'Pause' }).click();
    await expectAccessible(page);
  });

  const id = await openGame(ann, { variant: 'spider-2', seed: 'live' });
  await test.step('a game that begins is featured, and its player sees the watcher', async () => {
    await stock(ann).click();
    await expect(ann.getByTestId('watchers')).toContainText('1');
    await expect(ann.getByText('Someone is watching.').first()).toBeVisible();
    await stock(ann).click();
    await reached(ann, 2);
    await expect(tables).toHaveAttribute('data-seq', '2');
    expect(await drawnColumns(page)).toEqual(await drawnColumns(ann));
    await expect(tables.getByRole('link', { name: 'Ann' })).toHaveAttribute('href', `/game/${id}`);
  });

  await test.step('a race is listed, with its leader among the tables', async () => {
    const race = await startRace([bob, await named(await visitor(), 'Cy')], { variant: 'spider-1' });
    await gamesOf(page, race.id);
    await expect(page.getByRole('link', { name: /Bob and Cy/ })).toHaveAttribute('href', `/race/${race.id}`);
    await expect(page.getByRole('link', { name: 'Show on a television' })).toHaveAttribute('href', `/watch/${race.id}`);
    await expect(tables).toHaveText([/Ann/, /Bob\s+Racing/]);
    await expect(tables.first().getByRole('button')).toHaveAttribute('aria-pressed', 'true');
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });

  await test.step('a player who opts out in the menu is no longer shown, and the next game is featured', async () => {
    await button(ann, 'Menu').click();
    await showOnWatch(ann).uncheck();
    await expect(tables).toHaveText([/Bob/]);
    await expect(tables.getByRole('button')).toHaveAttribute('aria-pressed', 'true');
    await expect(ann.getByTestId('watchers')).toHaveCount(0);
  });

  await test.step('it says so when the server is away', async () => {
    await server.kill();
    await expect(page.getByRole('status')).toContainText('The connection is away.');
    await expect(tables.getByRole('img')).toBeVisible();
  });
});
