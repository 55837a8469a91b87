import { expectAccessible, expectNoSidewaysScroll } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { NEARLY_WON } from '../../testing/positions.ts';
import { named, post, rowsOf } from '../../testing/races.ts';
import { button, heading } from '../../testing/roles.ts';
import { control, drawnColumns, openGame, playLine, reached, sendActions, stock } from '../../testing/table.ts';

const ASIDE = { kind: 'move', from: 1, to: 2, count: 1 } as const;

test('a friend plays against the ghost of a game, and both see the comparison', async ({ page, visitor }) => {
  await openGame(await named(page, 'Ann'), NEARLY_WON);
  const opening = await drawnColumns(page);
  await playLine(page, [ASIDE, { ...ASIDE, from: 2, to: 0 }], 'keys');
  await button(page, 'Challenge a friend').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  const friend = await named(await visitor(PHONE), 'Bob');
  await friend.goto(link);
  await expect(heading(friend, 'Can you beat Ann?')).toBeVisible();
  await expect(friend.getByRole('link', { name: /^Replay/ })).toHaveCount(0);
  await button(friend, 'Take the challenge').tap();
  await reached(friend, 0);
  expect(await drawnColumns(friend)).toEqual(opening);

  // The ghost waits for the first move, and then keeps its own time, also across a reload.
  const ghost = rowsOf(friend, 'Progress').nth(1);
  await expect(ghost).toContainText('Ann: Playing, 7 of 8 sets, score 1,200');
  await playLine(friend, [ASIDE], 'taps');
  await expect(ghost).toContainText(/Ann: Won.*score 1,298/);
  await friend.reload();
  await expect(ghost).toContainText(/Ann: Won.*score 1,298/);
  await expectAccessible(friend);

  await control(friend, 'Menu').tap();
  await button(friend, 'Resign').tap();
  await button(friend, 'Resign').tap();
  await expect(friend.getByText('Ann beat you by 1 set.')).toBeVisible();
  await friend.getByRole('link', { name: 'See the comparison' }).tap();
  await expect(heading(friend, 'Ann beat you by 1 set.')).toBeVisible();
  await expect(heading(page, 'You beat Bob by 1 set.')).toBeVisible();
  for (const viewer of [page, friend]) {
    await expect(viewer.getByRole('row', { name: /Score/ }).getByRole('cell')).toHaveText(['1,199', '1,298']);
    await expect(viewer.getByRole('img', { name: /Progress over time/ })).toBeVisible();
    await expect(rowsOf(viewer, 'Places')).toHaveText([/1st\s+Ann/, /2nd\s+Bob/]);
  }
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

async function takeChallengeOf(sender, friend) {
  const { id } = await post(await named(sender, 'Ann'), '/games', NEARLY_WON);
  await sendActions(sender, id, [ASIDE, { kind: 'resign' }]);
  await post(sender, '/challenges', { gameId: id });
  await friend.goto(`/game/${(await post(await named(friend, 'Bob'), `/challenges/${id}/games`)).id}`);
  await reached(friend, 0);
}

test('a restart keeps the ghost, and its win reaches the sender as a later try', async ({ page, visitor }) => {
  const friend = await visitor(PHONE);
  await takeChallengeOf(page, friend);
  await friend.keyboard.press('p');
  await expect(friend.getByRole('dialog')).toContainText('Your time runs on');
  await button(friend, 'Resume').click();
  const first = friend.url();
  await control(friend, 'Menu').click();
  await button(friend, 'Restart').click();
  await expect(friend.getByRole('dialog')).toContainText('Only your first try at these cards counts.');
  await button(friend, 'Restart').click();
  await expect(friend).not.toHaveURL(first);
  await expect(friend.getByRole('dialog')).toHaveCount(0);
  await reached(friend, 0);
  await expect(rowsOf(friend, 'Progress').nth(1)).toContainText('Ann');
  await playLine(friend, [{ ...ASIDE, to: 0 }], 'keys');
  await expect(friend.getByText('does not count. First try: You made no move, and so lost.')).toBeVisible();

  await page.goto('/me');
  await page.getByRole('link', { name: /1 player has taken it/ }).click();
  await expect(rowsOf(page, 'Places')).toHaveText([/1st\s+Ann/, /2nd\s+Bob\s+First try/, /Bob\s+Later try\s+Won/]);
  await expect(heading(page, 'Bob made no move, and so lost.')).toBeVisible();
  await friend.goto('/me');
  await expect(friend.getByRole('link', { name: /from Ann/ })).toBeVisible();
});

test('a ghost that vanishes says what happened', async ({ page, visitor }) => {
  const friend = await visitor(PHONE);
  await takeChallengeOf(page, friend);
  await expect(await page.request.delete('/api/v1/me')).toBeOK();
  await friend.reload();
  await expect(friend.getByRole('alert')).toContainText('its player deleted their games');
  await button(friend, 'Play on alone').click();
  await expect(friend.getByRole('alert')).toHaveCount(0);
});

test('a lone visitor races a bot that is named as one', async ({ page }) => {
  await page.goto('/race');
  await button(page, 'Race a bot').click();
  const bot = rowsOf(page, 'Progress').nth(1);
  await expect(bot).toContainText('Easy Spinneret bot: Playing, 0 of 8 sets, 0 turned, score 500', {
    timeout: 120_000,
  });
  await stock(page).click();
  await expect(bot).toContainText(/score 4\d\d/);
});

test('a game in progress is no challenge', async ({ page }) => {
  const id = await openGame(page, NEARLY_WON);
  await page.goto(`/challenge/${id}`);
  await expect(page.getByRole('alert')).toContainText('This challenge cannot be shown');
});
