import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { gamesOf, named, post, rowsOf, scoutWin, startRace, storedRace } from '../../testing/races.ts';
import { button, heading } from '../../testing/roles.ts';
import { drawnColumns, playLine, reached, sendActions, storedGame } from '../../testing/table.ts';

const MINUTE = 60_000;

test('Start takes the terms on show, though the change to them is slow and then lost', async ({ page, visitor }) => {
  const { id } = await post(await named(page, 'Ann'), '/races', { variant: 'spider-1' });
  await post(await named(await visitor(), 'Bob'), `/races/${id}/players`);
  await page.goto(`/race/${id}`);
  let lose: () => void;
  const lost = new Promise<void>((resolve) => (lose = resolve));
  await page.route(`**/api/v1/races/${id}`, (route) =>
    route.request().method() === 'PATCH' ? lost.then(() => route.abort()) : route.continue(),
  );
  await page.getByRole('switch', { name: 'Allow undo' }).click();
  await button(page, 'Start the race').click();
  lose!();
  await expect.poll(async () => (await storedRace(page, id)).startsAt).not.toBeNull();
  expect((await storedRace(page, id)).undoAllowed).toBe(false);
});

test('a group goes on without those who have gone', async ({ page, visitor, server }) => {
  const [ann, bob, cy] = [
    await named(await visitor(), 'Ann'),
    await named(page, 'Bob'),
    await named(await visitor(), 'Cy'),
  ];
  const { id } = await post(ann, '/races', { variant: 'spider-1' });
  for (const guest of [bob, cy]) await post(guest, `/races/${id}/players`);
  await bob.goto(`/race/${id}`);
  await expect(bob.getByText('You are in. Ann will start the race.')).toBeVisible();

  await test.step('a rename reaches the lobby, and the lead passes on', async () => {
    await server.setTime(server.now + 2 * MINUTE);
    await cy.request.patch('/api/v1/me', { data: { name: 'Cyd' } });
    await expect(rowsOf(bob, 'Racers')).toHaveText([/Ann\s+away/, /Bob\s+you, host/, /Cyd/]);
  });

  await test.step('the new host removes one, and starts', async () => {
    await button(bob, 'Remove Ann').click();
    await button(bob, 'Remove').click();
    await expect(rowsOf(bob, 'Racers')).toHaveText([/Bob/, /Cyd/, /Ann\s+removed/]);
    await ann.goto(`/race/${id}`);
    await expect(ann.getByText('The host has removed you from this race.')).toBeVisible();
    await expect(button(ann, 'Join the race')).toHaveCount(0);
    await button(bob, 'Let back in').click();
    await expect(button(ann, 'Join the race')).toBeVisible();
    await ann.close();
    await button(bob, 'Start the race').click();
  });

  await test.step('he ends the race without the other, who is not seated in the rematch until she asks', async () => {
    const [game] = await gamesOf(bob, id);
    await reached(bob, 0);
    await server.setTime(server.now + 2 * MINUTE);
    await sendActions(bob, game!, [{ kind: 'deal' }, { kind: 'resign' }]);
    await expect(bob.getByText('Only Cyd has not finished, and has been away')).toBeVisible();
    await button(bob, 'End the race').click();
    await bob.getByRole('dialog').getByRole('button', { name: 'End the race' }).click();
    await expect(bob.getByText('You take the race.')).toBeVisible();
    await button(bob, 'Rematch').click();
    await expect(rowsOf(bob, 'Racers')).toHaveText([/Bob/]);
    await cy.goto(`/race/${id}`);
    await button(cy, 'Join the rematch').click();
    await expect(rowsOf(bob, 'Racers')).toHaveText([/Bob/, /Cyd/]);
  });
});

test('a reload in an outage keeps the table, and a win that never arrives is none at 0:00', async ({ visitor }) => {
  const page = await named(await visitor({ ...PHONE, serviceWorkers: 'block' }), 'Ann');
  const { id } = await startRace([page, await named(await visitor(), 'Bob')], { variant: 'grounds-for-divorce' });
  const [game] = await gamesOf(page, id);
  const line = await scoutWin(page, game!);
  await sendActions(page, game!, line.slice(0, -1));
  const { seq } = await storedGame(page, game!);
  await page.goto(`/race/${id}`);
  await reached(page, seq);
  const before = await drawnColumns(page);

  await page.route('**/api/**', (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await page.reload();
  await reached(page, seq);
  expect(await drawnColumns(page)).toEqual(before);
  await expect(rowsOf(page, 'Progress')).toHaveText([/You/, /Bob/]);

  await playLine(page, line.slice(-1), 'keys');
  await expect(page.getByText('count only if they reach the server before time is up')).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 21 * MINUTE);
  // The game has no time until the server has stored one.
  await expect(page.getByRole('region', { name: 'Time is up' })).toContainText(/Time\s*….*Saving…/);
  await expect(heading(page, 'You won!')).toHaveCount(0);
});
