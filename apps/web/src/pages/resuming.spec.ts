import type { Page } from '@playwright/test';
import { BOARD_PAGE_SIZE } from '@spinneret/protocol/constants';
import { today } from '../testing/dailies.ts';
import { PHONE, expect, test } from '../testing/fixtures.ts';
import { NEARLY_WON } from '../testing/positions.ts';
import { gamesOf, named, post, rowsOf, startRace } from '../testing/races.ts';
import { button } from '../testing/roles.ts';
import { control, openGame, playLine, reached, sendActions, stock, storedGame } from '../testing/table.ts';

const SEEDED = { variant: 'spider-1', seed: 'keeping' } as const;
const ASIDE = { kind: 'move', from: 1, to: 2, count: 1 } as const;
const BACK = { ...ASIDE, from: 2, to: 1 };

/** Stands between the page and its socket. While `silent`, what the page sends is lost. */
async function unreliable(page: Page) {
  const line = { silent: false };
  await page.routeWebSocket(/socket/, (near) => {
    const far = near.connectToServer();
    near.onMessage((message) => line.silent || far.send(message));
  });
  return line;
}

test('Play opens the table left last, until another game is played elsewhere', async ({ page }) => {
  const older = await openGame(page, SEEDED);
  await sendActions(page, older, [{ kind: 'deal' }]);
  await reached(page, 1);
  const newer = await openGame(page, NEARLY_WON);
  await playLine(page, [ASIDE]);

  await control(page, 'New').click();
  await page.getByText('1 game kept for later').click();
  await page.getByRole('link', { name: 'Resume' }).click();
  await expect(page).toHaveURL(`/game/${older}`);
  await control(page, 'Menu').click();
  await page.getByRole('link', { name: 'Rules' }).click();
  await page.getByRole('link', { name: 'Back to the table' }).click();
  await expect(page).toHaveURL(`/game/${older}`);

  // This is what closing the sheet during "Shuffling…" leaves behind.
  await page.goto('/help');
  await post(page, '/games', SEEDED);
  await page.goto('/');
  await expect(page).toHaveURL(`/game/${older}`);

  await page.goto('/help');
  await sendActions(page, newer, [BACK]);
  await page.goto('/');
  await expect(page).toHaveURL(`/game/${newer}`);
});

test('Play opens the game in progress on a device that has just been linked', async ({ page, visitor }) => {
  const played = await openGame(page, SEEDED);
  await sendActions(page, played, [{ kind: 'deal' }]);
  const phone = await visitor();
  await openGame(phone, NEARLY_WON);
  await phone.goto('/help');
  await post(phone, '/codes/use', { code: (await post(page, '/me/transfer-code')).code });
  await phone.goto('/');
  await expect(phone).toHaveURL(`/game/${played}`);
});

test('Play leads back to a running race', async ({ page, visitor, server }) => {
  await sendActions(page, await openGame(page, SEEDED), [{ kind: 'deal' }]);
  const race = await startRace([page, await named(await visitor(), 'Bob')], { variant: 'spider-1' });
  await server.setTime(race.startsAt!);
  await gamesOf(page, race.id);
  await page.goto(`/race/${race.id}`);
  await reached(page, 0);
  await page.goto('/');
  await expect(page).toHaveURL(`/race/${race.id}`);
});

test('a silent connection is named, deals one blind row at most, and refuses a restart', async ({ page }) => {
  const line = await unreliable(page);
  const id = await openGame(page, SEEDED);
  line.silent = true;
  await stock(page).click();
  await page.keyboard.press('d');
  await expect(page.getByRole('alert')).toContainText('The server is not answering.');
  await expect(page.locator('.board')).toHaveAttribute('data-seq', '1');

  await control(page, 'Menu').click();
  await button(page, 'Restart').click();
  await button(page, 'Restart').click();
  await expect(page.getByTestId('spoken')).toContainText('Your last moves have not been saved yet.');
  line.silent = false;
  await page.reload();
  await reached(page, 1);
  expect(await storedGame(page, id)).toMatchObject({ status: 'playing', seq: 1 });
});

test('two tabs show each other their moves while the server is away', async ({ page, context, server }) => {
  const id = await openGame(page, NEARLY_WON);
  const other = await context.newPage();
  await other.goto(page.url());
  await reached(other, 0);
  await server.kill();
  for (const tab of [page, other]) await expect(tab.getByRole('alert')).toBeVisible();
  await playLine(page, [ASIDE, BACK, ASIDE]);
  await reached(other, 3);
  await control(other, 'Undo').click();
  await reached(page, 4);
  await server.start();
  await expect.poll(() => storedGame(page, id)).toMatchObject({ seq: 4, undos: 1 });
});

test('the clock stops during "Can I still win?", and times a game that ends offline', async ({ page }) => {
  const line = await unreliable(page);
  await page.clock.install();
  await openGame(page, SEEDED);
  await playLine(page, [{ kind: 'deal' }]);
  await page.keyboard.press('w');
  await reached(page, 2);
  await page.clock.runFor(60_000);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  line.silent = true;
  await page.clock.runFor(10_000);
  await control(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page, 'Resign').click();
  await expect(page.getByRole('region', { name: 'You resigned' })).toContainText(/Clock\s*0:[1-5]\d/);
});

test("a restarted daily ends on its day's panel", async ({ page }) => {
  const first = await post(await named(page, 'Ann'), `/dailies/${today()}/spider-1/games`);
  const { id } = await post(page, `/games/${first.id}/restart`);
  await page.goto(`/game/${id}`);
  await playLine(page, [{ kind: 'deal' }]);
  await sendActions(page, id, [{ kind: 'resign' }]);
  await expect(page.getByRole('link', { name: 'Results' })).toHaveAttribute('href', `/daily/${today()}/spider-1`);
});

test('a challenge with many tries is paged, with the first try on every page', async ({ page, visitor }) => {
  const ghost = await post(await named(page, 'Ann'), '/games', NEARLY_WON);
  await sendActions(page, ghost.id, [{ kind: 'resign' }]);
  const friend = await named(await visitor(PHONE), 'Bob');
  for (let tries = 0; tries <= BOARD_PAGE_SIZE; tries++) {
    const { id } = await post(friend, `/challenges/${ghost.id}/games`);
    await post(friend, `/games/${id}/actions`, { seq: 1, action: 'resign' });
  }
  await friend.goto(`/challenge/${ghost.id}`);
  await button(friend, 'Next page').click();
  await expect(rowsOf(friend, 'Places')).toHaveText([/Ann/, /First try/, /Later try/]);
  await expect(button(friend, 'Next page')).toBeDisabled();
});
