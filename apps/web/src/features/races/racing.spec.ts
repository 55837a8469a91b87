import type { Page } from '@playwright/test';
import { RACE_PAGE_SIZE } from '@spinneret/protocol/constants';
import { expectAccessible, expectNoSidewaysScroll, settled } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { gamesOf, named, post, rowsOf, scoutWin, startRace, storedRace } from '../../testing/races.ts';
import { button, heading } from '../../testing/roles.ts';
import {
  cardsOf,
  column,
  control,
  drawnColumns,
  openGame,
  playLine,
  reached,
  sendActions,
  stock,
  storedGame,
} from '../../testing/table.ts';

const spoken = (page: Page) => page.getByTestId('spoken');

async function press(page: Page, name: string) {
  await button(page, name).focus();
  await page.keyboard.press('Enter');
}

test('two race and one watches, through a lost connection, a reload and a restart, to a rematch', async ({
  page,
  visitor,
  server,
}) => {
  test.slow();
  const ann = await named(page, 'Ann');
  const bob = await named(await visitor(PHONE), 'Bob');
  const spectator = await visitor();

  const id = await test.step('Ann invites, by keyboard alone, and Bob joins on his phone', async () => {
    await ann.goto('/race');
    await ann.getByLabel('Game').selectOption('grounds-for-divorce');
    await press(ann, 'Race friends');
    const link = await ann.getByRole('textbox', { name: 'Link' }).inputValue();
    await bob.goto(link);
    await button(bob, 'Join the race').tap();
    await expect(spoken(ann)).toHaveText('Bob has joined.');
    await spectator.goto(link);
    await expect(rowsOf(spectator, 'Racers')).toHaveText([/Ann\s+here, host/, /Bob\s+here/]);
    await press(ann, 'Start the race');
    return link.split('/').at(-1)!;
  });

  const [annsGame, bobsGame] = await gamesOf(ann, id);
  const tables = rowsOf(spectator, 'Tables');
  await test.step('both get the same deal, and the spectator sees both tables', async () => {
    await Promise.all([reached(ann, 0), reached(bob, 0)]);
    expect(await drawnColumns(bob)).toEqual(await drawnColumns(ann));
    await expect(tables.getByRole('img')).toHaveCount(2);
    await expect(ann.getByTestId('watchers')).toContainText('1');
  });

  const line = await scoutWin(ann, annsGame!);
  const scouted = (await storedGame(ann, annsGame!)).seq;

  await test.step('a lost connection forfeits nothing', async () => {
    await playLine(bob, line.slice(0, 1), 'taps');
    await expect(rowsOf(ann, 'Progress').nth(1)).toContainText('Bob: Playing, 0 of 8 sets, score 499');
    await bob.context().setOffline(true);
    await expect(bob.getByRole('alert')).toContainText('Your moves are kept');
    await control(bob, 'Undo').tap();
    await reached(bob, 2);
    expect((await storedGame(ann, bobsGame!)).seq).toBe(1);
    await bob.context().setOffline(false);
    await expect(tables.nth(1)).toHaveAttribute('data-seq', '2');
  });

  await test.step('nor does a reload, or a crash of the server', async () => {
    const { deadline } = await storedRace(ann, id);
    const before = await drawnColumns(bob);
    await bob.reload();
    await reached(bob, 2);
    expect(await drawnColumns(bob)).toEqual(before);
    await server.restart();
    await control(bob, 'Redo').tap();
    await expect(tables.nth(1)).toHaveAttribute('data-seq', '3');
    expect(await storedRace(ann, id)).toMatchObject({ status: 'running', deadline });
  });

  await test.step('Ann wins, and may then watch Bob', async () => {
    // Most of the line goes over HTTP, faster than a busy machine can draw it, so these two come back after it.
    for (const viewer of [ann, spectator]) await viewer.goto('about:blank');
    await sendActions(ann, annsGame!, line.slice(0, -2));
    for (const viewer of [ann, spectator]) await viewer.goto(`/race/${id}`);
    await reached(ann, scouted + line.length - 2);
    await expect(rowsOf(bob, 'Progress').nth(1)).toContainText(/Ann: Playing, [1-7] of 8 sets/);
    await ann.keyboard.press('s');
    await expect(rowsOf(ann, 'Places')).toHaveText([/Ann/, /Bob/]);
    await ann.keyboard.press('Escape');
    await playLine(ann, line.slice(-2), 'keys');
    await expect(ann.getByText('You take the race. 1 racer is still playing.')).toBeVisible();
    await expect(spoken(bob)).toHaveText('Ann has won the race.');
    await expect(heading(spectator, 'Ann takes the race')).toBeVisible();
    await press(ann, 'Watch the others');
    await expect(rowsOf(ann, 'Tables').getByRole('img')).toHaveCount(2);
  });

  await test.step('Bob stops, and all three see the same places', async () => {
    await button(bob, 'End the race').tap();
    await bob.getByRole('dialog').getByRole('button', { name: 'End the race' }).tap();
    await expect(bob.getByText('Ann takes the race. You are 2nd.')).toBeVisible();
    await button(bob, 'Results').tap();
    for (const viewer of [ann, bob, spectator]) {
      await expect(rowsOf(viewer, 'Places')).toHaveText([/1st\s+Ann.*Won .* after the start/s, /2nd\s+Bob.*Resigned/s]);
      await expect(
        viewer.getByRole('img', { name: /Progress over time. Ann ended on 100%.*Bob ended on 0%/ }),
      ).toBeVisible();
    }
    await expect(bob.getByRole('link', { name: 'Replay of Ann' })).toHaveAttribute('href', `/game/${annsGame}`);
    await expectAccessible(ann);
    await expectNoSidewaysScroll(ann);
  });

  await test.step('the rematch keeps the group and the tally', async () => {
    await button(bob, 'Rematch').tap();
    await press(ann, 'Join the rematch');
    await spectator.getByRole('link', { name: 'Watch the rematch' }).click();
    for (const viewer of [ann, bob, spectator]) {
      await expect(rowsOf(viewer, 'Racers')).toHaveText([/Bob/, /Ann/]);
      await expect(rowsOf(viewer, 'Racers').nth(1).getByRole('img', { name: '1 race won' })).toBeVisible();
    }
    await button(bob, 'Start the race').tap();
    await Promise.all([reached(ann, 0), reached(bob, 0)]);
  });
});

test('a racer who stays on the results is taken to the rematch when it begins', async ({ page, visitor, server }) => {
  const ann = await named(await visitor(), 'Ann');
  const { id, deadline } = await startRace([ann, await named(page, 'Bob')], { variant: 'spider-1' });
  await server.setTime(deadline!);
  await page.goto(`/race/${id}`);
  await expect.poll(async () => (await storedRace(ann, id)).players[1]!.present).toBe(true);
  const rematch = await post(ann, `/races/${id}/rematch`);
  await expect(button(page, 'Join the rematch')).toBeVisible();
  await post(ann, `/races/${rematch.id}/start`);
  await expect(page).toHaveURL(`/race/${rematch.id}`);
  await reached(page, 0);

  await server.kill();
  await expect(page.getByText('Your moves are kept')).toBeVisible();
  await expect(page.getByRole('link', { name: /offline/ })).toHaveCount(0);
});

test('the countdown follows the clock of the server, not that of the device', async ({ page, visitor }) => {
  const racers = [await named(page, 'Ann'), await named(await visitor(), 'Bob')];
  await page.clock.setSystemTime(Date.now() - 3_600_000);
  const { id } = await startRace(racers, { variant: 'spider-1', timeLimit: 600 });
  await page.goto(`/race/${id}`);
  await expect(column(page, 0)).toBeVisible();
  await expect(page.getByRole('timer', { name: 'Time left' })).toHaveText(/^\s*(10:00|\d:\d\d)$/);
});

test('a time limit that passes while the server is down ends the race, and a racer can carry on', async ({
  page,
  visitor,
  server,
}) => {
  const racers = [await named(page, 'Ann'), await named(await visitor(), 'Bob')];
  const { id, deadline } = await startRace(racers, { variant: 'spider-1', timeLimit: 600 });
  await page.goto(`/race/${id}`);
  await stock(page).click();
  await expect.poll(async () => (await storedRace(page, id)).players[0]!.game!.seq).toBe(1);
  // The table fetches its result at the first touch.
  await control(page, 'Menu').click();
  await page.getByRole('dialog').press('Escape');
  await server.kill();
  await server.setTime(deadline! + 1);
  await server.start();
  await expect(button(page, 'Rematch')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Time is up' })).toContainText(/Time\s*10:00/);
  await page.reload();
  await expect(rowsOf(page, 'Places')).toHaveText([/1st.*Out of time/s, /2nd.*Did not play/s]);
  await button(page, 'Carry on as practice').click();
  await reached(page, 1);
  await stock(page).click();
  await reached(page, 2);
});

test('a full race with no undo takes no room from the cards, keeps names readable, and shows only progress if asked', async ({
  page,
  visitor,
}) => {
  const phone = await named(await visitor(PHONE), 'Ann');
  const cardWidths = async () => {
    const widths = [];
    for (const size of [{ width: 844, height: 390 }, PHONE.viewport]) {
      await phone.setViewportSize(size);
      await settled(phone);
      widths.push((await cardsOf(phone, 0).first().boundingBox())!.width);
    }
    return widths;
  };
  await openGame(phone, { variant: 'spider-1', seed: 'alone' });
  const alone = await cardWidths();

  const { id } = await post(phone, '/races', { variant: 'spider-1', undoAllowed: false, spectators: 'progress' });
  for (let seat = 2; seat <= RACE_PAGE_SIZE; seat++) {
    await post(
      await named(page, seat === 3 ? '<b>Racer 3</b> of a long name' : `Margaret ${seat}`),
      `/races/${id}/players`,
    );
    await page.context().clearCookies();
  }
  await phone.request.patch(`/api/v1/races/${id}`, { data: { locked: true } });
  await page.goto(`/race/${id}`);
  await expect(page.getByText('The host has locked this race. Stay here to watch it.')).toBeVisible();
  await post(phone, `/races/${id}/start`);
  await phone.goto(`/race/${id}`);
  await stock(phone).tap();
  await reached(phone, 1);
  await expect(rowsOf(phone, 'Progress')).toHaveText([/You/, /Margaret 2/, /Racer 3/, /Margaret 4/]);
  const name = rowsOf(phone, 'Progress').getByText('Margaret 2', { exact: true });
  expect(await name.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  await expect(control(phone, 'Undo')).toHaveCount(0);
  expect(await cardWidths()).toEqual(alone);

  await expect(rowsOf(page, 'Places').first()).toContainText(/Ann.*score 499/s);
  await expect(rowsOf(page, 'Places').nth(2)).toContainText('<b>Racer 3</b>');
  await expect(page.locator('.card')).toHaveCount(0);
  for (const viewer of [phone, page]) {
    await expectAccessible(viewer);
    await expectNoSidewaysScroll(viewer);
  }
});
