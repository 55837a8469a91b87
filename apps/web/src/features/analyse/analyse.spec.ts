import type { Locator, Page } from '@playwright/test';
import {
  type Card,
  type Game,
  type KnownTable,
  type Reveal,
  VARIANTS,
  analysePath,
  applyAction,
  dealFromSeed,
  knownOf,
  parseAction,
  parseKnown,
  tableOf,
  unwrap,
  viewOf,
} from '@spinneret/engine';
import { writeTable } from '@spinneret/reading';
import { t } from '@spinneret/words/english';
import { expectAccessible } from '../../testing/checks.ts';
import { button } from '../../testing/roles.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { middleGame } from '../../testing/middle-games.ts';
import { control, drawnColumns, openGame, sendActions, storedGame } from '../../testing/table.ts';

const advice = (page: Page) => page.getByRole('region', { name: 'Advice' });
const nameOf = (card: Card) => `${t('card.rank', { rank: card[0] })} of ${t('card.suit', { suit: card[1] })}`;
const key = (page: Page, card: Card) =>
  page.getByRole('toolbar').getByRole('button', { name: nameOf(card), exact: true });
const known = ({ variant, table }: Game) => knownOf(variant, table);
const drawn = ({ table }: Game) => viewOf(table).columns.map((cards) => cards.join(' '));

/** Enters a game under way, and counts the taps. A drop-down takes two. */
async function tapIn(page: Page, { variant, columns, stock }: KnownTable) {
  let taps = 0;
  const tap = async (target: Locator) => (taps++, await target.tap());
  const choose = async (label: string, value: string | number) => {
    const list = page.getByRole('combobox', { name: label });
    if ((await list.inputValue()) !== String(value)) await ((taps += 2), list.selectOption(String(value)));
  };
  await page.goto('/analyse');
  await choose('Game', variant.id);
  await tap(page.getByRole('link', { name: 'Enter a game under way' }));
  for (const { down, up } of columns) {
    await choose('Face down', down.length);
    for (const card of up) await tap(key(page, card));
    await tap(control(page, 'Next column'));
  }
  await expect(page.getByText(/too many\. It would add up with \d deals? left/)).toBeVisible();
  await expectAccessible(page);
  await choose('Left in the stock', stock.length);
  await tap(button(page, 'Show the best move'));
  return taps;
}

/** Makes the advised move on the page and in the real game, and answers the page's questions from that game. */
async function followMove(page: Page, real: Game, reveal: Reveal) {
  await expect(button(page, 'Make the move')).toHaveAttribute('aria-disabled', 'false');
  const moves = () => new URLSearchParams(new URL(page.url()).hash.slice(1)).get('moves') ?? '';
  const before = moves();
  await page.keyboard.press('n');
  await expect.poll(moves).not.toBe(before);
  const shown: Card[] = [];
  const action = unwrap(parseAction(moves().split(' ').at(-1)));
  const next = unwrap(applyAction(real, action, (id) => (shown.push(reveal(id)!), reveal(id))));
  for (const card of shown) await page.keyboard.type(card);
  return next;
}

test.use({ ...PHONE, reducedMotion: 'reduce' });

test('a middle game is tapped in, played along, corrected, reloaded and shared, with no player', async ({
  page,
  visitor,
}) => {
  const { game, reveal } = middleGame('spider-4', 'two', 40);
  await page.clock.install();
  expect(await tapIn(page, known(game))).toBeLessThanOrEqual(100);
  await expect(advice(page)).toContainText(/Chance to win: .*column \d+ to \d+/);
  expect(await drawnColumns(page)).toEqual(drawn(game));

  let real = game;
  while (!(await button(page, 'Wrong card').count())) real = await followMove(page, real, reveal);
  await expect.poll(() => drawnColumns(page)).toEqual(drawn(real));
  await button(page, 'Wrong card').tap();
  await expect(advice(page).getByRole('alert')).toHaveText(/^Which card .* column \d+\?$/);
  await page.clock.runFor(1000);
  await page.reload();
  await expect(advice(page).getByRole('alert')).toBeVisible();
  await expectAccessible(page);
  const column = Number(/\d+/.exec(await advice(page).getByRole('alert').innerText())![0]) - 1;
  await key(page, known(real).columns[column]!.up.at(-1)!).tap();
  await expect(advice(page)).toContainText('Chance to win');

  const friend = await visitor();
  await friend.goto(analysePath(known(real)));
  await expect(advice(friend)).toContainText('Chance to win');
  await expect.poll(() => drawnColumns(friend)).toEqual(drawn(real));
  expect((await (await page.request.get('/api/v1/me')).json()).me).toBeNull();
});

test('a table pasted at /deal is shown as it was read, and a wholly known one gets a line that wins', async ({
  page,
}) => {
  await page.goto('/deal');
  const runs = ['KS QS JS TS 9S 8S 7S', '#6S 3S 2S AS', '5S 4S', '', '', '', ''];
  await page
    .getByLabel('Or paste a record')
    .fill(['spiderette', ...runs.map((cards, index) => `${index + 1}: ${cards}`)].join('\n'));
  await page.getByRole('link', { name: 'Get help with this table' }).tap();
  await expect(page.getByTestId('read')).toContainText('Spiderette. Is this your table?');
  await expect(button(page, 'Column 3: 0 face down, then 5 of spades, 4 of spades')).toBeVisible();
  await page.getByRole('link', { name: 'Show the best move' }).tap();
  for (let move = 1; move <= 3; move++) {
    await expect(advice(page)).toContainText(new RegExp(`This game can be won.*Move ${move} of 3`));
    await button(page, 'Make the move').press('Enter');
  }
  await expect(advice(page)).toContainText('The game is won.');
});

test('the page asks which game a text is, and says what is wrong with a cut link', async ({ page }) => {
  const table = known(middleGame('spider-4', 'two', 0).game);
  await page.goto('/analyse');
  await page.getByLabel('Paste a table').fill(writeTable(table).replace('spider-4\n', ''));
  await page.getByLabel('Which game is this?').selectOption('tarantula');
  await expect(page.getByTestId('read')).toContainText('Tarantula. Is this your table?');
  await page.goto(analysePath(table).slice(0, -8));
  await expect(page.getByRole('alert')).toContainText('may have been cut short');
});

test('a dropped file whose lines could be rows or columns is asked about', async ({ page }) => {
  const { columns, stock } = dealFromSeed(VARIANTS.scorpion, 'dropped');
  const lines = columns.map((cards) => cards.join(' ').replaceAll('#', ''));
  await page.goto('/analyse');
  const field = page.getByLabel('Paste a table');
  const dataTransfer = await field.evaluateHandle(
    (_, text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'table.txt'));
      return transfer;
    },
    ['Scorpion', ...lines, `stock: ${stock.join(' ')}`].join('\r\n'),
  );
  await field.dispatchEvent('drop', { dataTransfer });
  await page.getByText('A column', { exact: true }).tap();
  await page.getByRole('link', { name: 'Show the best move' }).tap();
  await expect(page).toHaveURL(analysePath(unwrap(parseKnown(VARIANTS.scorpion, { columns, stock }))));
});

test('the table of one’s own ranked game counts a hint there, even offline, until its replay opens it', async ({
  page,
  context,
}) => {
  const id = await openGame(page, { variant: 'spider-1' });
  const { view } = await storedGame(page, id);
  const mirrored = knownOf(VARIANTS['spider-1'], tableOf({ ...view, columns: view.columns.toReversed() }));
  await page.goto(analysePath(mirrored));
  await expect(advice(page)).toContainText('from your own game in play');
  await expect(advice(page)).not.toContainText('Chance');

  await context.route('**/games/matching', (route) => route.fulfill({ json: { game: { id, hintsAllowed: false } } }));
  await page.reload();
  await expect(advice(page)).toContainText('which allows no hints');
  await expect(advice(page).getByRole('button')).toHaveCount(0);

  await context.route('**/games/matching', (route) => route.abort());
  await page.reload();
  await expect(advice(page)).toContainText('from your own game in play');
  expect(await storedGame(page, id)).toMatchObject({ hints: 0 });
  await button(page, 'Take a hint').tap();
  await expect(advice(page)).toContainText('Chance to win');
  await expect.poll(() => storedGame(page, id)).toMatchObject({ hints: 1 });
  await context.unroute('**/games/matching');

  await sendActions(page, id, [{ kind: 'deal' }, { kind: 'resign' }]);
  await page.goto(`/game/${id}?replay&move=1`);
  await control(page, 'Menu').tap();
  await page.getByRole('link', { name: 'Analyse this table' }).tap();
  await expect(advice(page)).toContainText('Chance to win');
  const { columns } = (await storedGame(page, id)).view;
  await expect.poll(() => drawnColumns(page)).toEqual(columns.map((cards: string[]) => cards.join(' ')));
});

test('its text is in the served HTML', async ({ request }) => {
  const html = await (await request.get('/analyse?lang=de')).text();
  expect(html).toMatch(/<h1[^>]*>Hilfe für jede Partie Spider<\/h1>.*Der beste Zug/s);
  expect(await (await request.get('/sitemap.xml')).text()).toContain('/analyse</loc>');
});

test.describe('with the shell cached', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a link opens offline, and the plan uses a hidden card that is entered as known', async ({ page, context }) => {
    await page.goto('/analyse');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    // Only the 8 in column 2 can move.
    await page.goto('/analyse/spiderette/0996-0I-10U-20M-30Z-40m-50z-60K');
    await control(page, 'Menu').tap();
    await button(page, 'Enter hidden cards that you know').tap();
    await key(page, 'QS').tap();
    await control(page, 'Done').tap();
    await expect(advice(page)).toContainText('You know the card that turns: the Queen of spades');
    await button(page, 'Make the move').tap();
    await expect.poll(async () => (await drawnColumns(page))[1]).toBe('QS');
  });
});
