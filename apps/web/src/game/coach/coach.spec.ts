import type { Page } from '@playwright/test';
import { expectSound, today } from '../../testing/dailies.ts';
import { button, heading } from '../../testing/roles.ts';
import { BLUNDER, ENDGAME } from '../../testing/endgames.ts';
import { expect, test } from '../../testing/fixtures.ts';
import { positionWith } from '../../testing/positions.ts';
import { column, control, openGame, playLine, reached, sendActions, storedGame } from '../../testing/table.ts';

const card = (page: Page) => page.getByRole('region', { name: 'Hint' });
const chance = (page: Page) => page.getByTestId('win-chance');
const marked = (page: Page) => page.locator('[data-target]');

async function hint(page: Page, wanted: RegExp) {
  await page.keyboard.press('h');
  await expect(page.getByTestId('spoken')).toHaveText(wanted);
  return card(page).innerText();
}

test('a hint shows a move and its reason, and asking again shows another', async ({ page }) => {
  await openGame(page, { variant: 'spider-2', seed: '7' });
  expect(page.workers()).toHaveLength(0);
  await control(page, 'Hint').click();
  await expect(card(page)).toHaveText(/column \d+ to \d+\s.*turns a card[^.]*\.\s+(Why\?|Steps)\s*$/i);
  const best = await card(page).innerText();
  // Another may be proving deals for play offline by now.
  expect(page.workers().length).toBeGreaterThan(0);
  await expect(page.getByTestId('column-number')).toHaveText('1 2 3 4 5 6 7 8 9 10'.split(' '));
  await expect(marked(page)).toHaveAttribute('data-target', String(Number(/ to (\d+)/.exec(best)![1]) - 1));
  await expectSound(page);

  expect(await hint(page, /^Or: /)).not.toContain(best.trim().split('\n')[0]!);
  await page.keyboard.press('d');
  await expect(marked(page)).toHaveCount(0);
  await expect(card(page)).toHaveCount(0);
});

test('a hint of several moves is pointed out move by move, and one says to deal', async ({ page }) => {
  const columns = ['#2S 8S', '#3S KS', '#4S KS', '#5S KS', '#6S KS', '#7S KS', '#9S KS', '#TS KS', '#JS KS'];
  await openGame(page, { variant: 'spider-1', start: positionWith('spider-1', [...columns, '#QS 8S']) });
  await hint(page, /so deal/);

  // With no stock, the only way to a card is to clear the first column.
  const buried = ['#3S #4S #7S #8S AS', '#9S #TS #JS #2H AH', '#5H #6H #7H #8H #JH QS'];
  const start = positionWith('spiderette', ['#2S 3H 5S 9H', 'KS TH', 'KH 6S', 'QH 4H', ...buried], ['C', 'D']);
  await openGame(page, { variant: 'spiderette', start });
  await hint(page, /9 of hearts, column 1 to 2\. Turns a card in \w+ moves\./);
  await expect(card(page).getByRole('listitem')).toHaveCount(0);
  await button(page, 'Steps').click();
  await expect(card(page).getByRole('listitem').last()).toHaveText('Turn the card in column 1');
  await playLine(page, [{ kind: 'move', from: 0, to: 1, count: 1 }], 'keys');
  const [, to] = /column \d to (\d)/.exec(await card(page).innerText())!;
  expect(to).not.toBe('2');
  await expect(marked(page)).toHaveAttribute('data-target', String(Number(to) - 1));
  await button(page, 'Close the hint').click();
  await expect(marked(page)).toHaveCount(0);
});

test('the chance to win shows in practice, and in a ranked game only once it is agreed to as a hint', async ({
  page,
}) => {
  await openGame(page, { variant: 'spider-2', seed: '7' });
  await expect(chance(page)).toHaveCount(0);
  await control(page, 'Menu').click();
  await button(page, 'Show the chance to win').click();
  await expect(chance(page)).toHaveText(/Chance to win: .*\d+%/);
  await expectSound(page);

  const id = await openGame(page, { variant: 'spider-1' });
  await expect(chance(page)).toContainText('counts as a hint here');
  await button(page, 'Show').click();
  await button(page, 'Not now').click();
  await expect(chance(page)).not.toContainText('%');
  expect(await storedGame(page, id)).toMatchObject({ hints: 0 });
  await page.keyboard.press('o');
  await button(page, 'Show it').click();
  await expect.poll(() => storedGame(page, id)).toMatchObject({ hints: 1, ranked: true });
  await page.reload();
  await expect(chance(page)).toHaveText(/Chance to win: .*\d+%/);
  await button(page, 'Hide the chance to win').click();
  await expect(chance(page)).toHaveCount(0);
  expect(await storedGame(page, id)).toMatchObject({ hints: 1 });
});

test('a dead end brings up the stuck options although a move is left', async ({ page }) => {
  const buried = '#2S #3S #4S #7S #8S #9S #TS #JS #QS #3H #4H #7H #8H KS';
  const columns = ['#5H 6S 5S', '#2H 6H', buried, '#QH KH', '#JH AH', '#TH AS', '9H'];
  await openGame(page, { variant: 'spiderette', start: positionWith('spiderette', columns, ['C', 'D']) });
  await expect(page.getByRole('alert')).toHaveText('No line of play can turn a card, collect a set or deal.');
  await expect(button(page, 'Restart this deal')).toBeVisible();
});

test('a certain win is offered, and finished', async ({ page }) => {
  const start = positionWith('spider-1', ['KS QS JS', 'AS 2S 3S', '7S 6S 5S 4S', '8S TS 9S'], Array(7).fill('S'));
  const id = await openGame(page, { variant: 'spider-1', start });
  await expect(page.getByTestId('spoken')).toContainText('The win is certain.');
  await expectSound(page);
  await control(page, 'Finish').click();
  await expect(heading(page, 'You won!')).toBeVisible();
  expect(await page.getByTestId('toast').count()).toBe(0);
  await expect.poll(() => storedGame(page, id)).toMatchObject({ status: 'won', undos: 0 });
});

test('"Can I still win?" warns before it unranks a game', async ({ page }) => {
  const id = await openGame(page, { variant: 'spider-1' });
  await page.keyboard.press('w');
  await expect(page.getByRole('dialog')).toContainText('no longer count for the leaderboards');
  await button(page, 'Stay ranked').click();
  expect(await storedGame(page, id)).toMatchObject({ ranked: true, seq: 0 });

  await control(page, 'Menu').click();
  await button(page, 'Can I still win?').click();
  await button(page, 'Ask the solver').click();
  await expect(page.getByRole('dialog')).toContainText('Yes.');
  expect(await storedGame(page, id)).toMatchObject({ ranked: false, seq: 1 });
});

test('a lost game is undone to where it could be won', async ({ page }) => {
  const id = await openGame(page, ENDGAME);
  await sendActions(page, id, BLUNDER);
  await reached(page, BLUNDER.length);
  await page.keyboard.press('w');
  await expect(page.getByRole('dialog')).toContainText('No.');
  await expectSound(page);
  await button(page, 'Undo 2 moves').click();
  await expect.poll(() => storedGame(page, id)).toMatchObject({ undos: 2 });
  await page.keyboard.press('w');
  await expect(page.getByRole('dialog')).toContainText('Yes.');
});

test('a lost game without undo is offered none', async ({ page }) => {
  const id = await openGame(page, { ...ENDGAME, undoAllowed: false });
  await sendActions(page, id, BLUNDER);
  await reached(page, BLUNDER.length);
  await page.keyboard.press('w');
  await expect(page.getByRole('dialog')).toContainText('2 moves back, but this game is played without undo.');
  await expect(page.getByRole('dialog').getByRole('button', { name: /Undo/ })).toHaveCount(0);
});

test('the chance to win is not offered where hints are off', async ({ page }) => {
  const call = async (path: string, data: object) => (await page.request.post(`/api/v1${path}`, { data })).json();
  await openGame(page, { variant: 'spider-2', seed: '7' });
  await page.keyboard.press('o');
  await expect(chance(page)).toBeVisible();
  const club = await call('/clubs', { name: 'Club' });
  const terms = { variant: 'spider-1', closesAt: Date.now() + 86_400_000, hintsAllowed: false };
  const round = await call(`/clubs/${club.id}/rounds`, terms);
  await page.goto(`/game/${(await call(`/rounds/${round.id}/games`, {})).id}`);
  await control(page, 'Menu').click();
  await expect(button(page, 'Resign')).toBeVisible();
  await expect(page.getByText(/chance to win/i)).toHaveCount(0);
});

test('an open daily has hints, and no solver to ask', async ({ page }) => {
  await page.goto(`/daily/${today()}/tarantula`);
  await button(page, 'Play: Tarantula').click();
  await expect(column(page, 0)).toBeVisible();
  await expect(control(page, 'Hint')).toBeVisible();
  await control(page, 'Menu').click();
  await expect(button(page, 'Resign')).toBeVisible();
  await expect(button(page, 'Can I still win?')).toHaveCount(0);
});
