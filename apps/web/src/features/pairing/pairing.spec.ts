import { expectAccessible, expectNoSidewaysScroll, expectNothingCovered } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { named, post, rowsOf, storedRace } from '../../testing/races.ts';
import { button, heading } from '../../testing/roles.ts';
import { reached, sendActions, stock } from '../../testing/table.ts';

// The queue is everyone's.
test.use({ alone: true });

test('two strangers meet while one plays on alone, and both see their ratings move', async ({ page, visitor }) => {
  const ann = await named(await visitor(PHONE), 'Ann');
  const bob = await named(page, 'Bob');
  await ann.goto('/race');
  await expect(ann.getByRole('main').getByRole('button').first()).toHaveText('Race anyone');
  await button(ann, 'Race anyone').click();
  await ann.getByRole('link', { name: 'Play while you wait' }).click();
  await expect(stock(ann)).toBeVisible();
  await ann.reload();
  await expect(ann.getByRole('link', { name: 'Looking for a rival' })).toBeVisible();
  await expectNothingCovered(ann);

  await bob.goto('/race');
  await expect(rowsOf(bob, 'Waiting now')).toContainText('Ann');
  await button(bob, /Race Ann/).click();
  await expect(ann.getByText('Your rival is here')).toBeVisible();
  await expectNothingCovered(ann);
  await expect(ann).toHaveURL(/\/game\//);
  await ann.getByRole('link', { name: 'Go to the match' }).click();
  await expect(ann).toHaveURL(bob.url());
  for (const racer of [ann, bob]) {
    await expect(heading(racer, /^Race: /)).toBeVisible();
    await stock(racer).click();
    await reached(racer, 1);
  }
  await expect(button(ann, 'Hint')).toHaveCount(0);
  const first = bob.url();
  const { players } = await storedRace(bob, first.split('/').at(-1)!);
  const bobs = players.find(({ player }) => player.name === 'Bob')!.gameId;
  await post(bob, `/games/${bobs}/actions`, { seq: 2, action: 'undo' });
  await post(bob, `/games/${bobs}/actions`, { seq: 3, action: 'resign' });
  await expect(ann.getByTestId('rating-change')).toHaveText(/Your rating\s+1,501\s+\+1\s+provisional/);
  await expect(bob.getByTestId('rating-change')).toContainText('−22');
  await expectAccessible(ann);

  await button(bob, 'Rematch').click();
  await expect(bob.getByText('Waiting for Ann to accept.')).toBeVisible();
  await button(ann, 'Accept the rematch').click();
  await expect(bob).not.toHaveURL(first);
  await expect(ann).toHaveURL(bob.url());
  for (const racer of [ann, bob]) {
    await stock(racer).click();
    await reached(racer, 1);
  }
  const level = await storedRace(bob, bob.url().split('/').at(-1)!);
  for (const { player, gameId } of level.players) {
    await post(player.name === 'Ann' ? ann : bob, `/games/${gameId}/actions`, { seq: 2, action: 'resign' });
  }
  await expect(ann.getByText(/(A|is a) draw/).first()).toBeVisible();

  await ann.goto('/me');
  await expect(ann.getByRole('img', { name: /from 1,500 to 1,501/ })).toBeVisible();
  await ann.getByRole('region', { name: 'Ratings' }).getByRole('link').click();
  await expect(ann.locator('tbody tr')).toHaveText([/Ann.*1,501/s, /Bob.*1,478/s]);
  await expectNoSidewaysScroll(ann);
});

test('“Not now” frees the rival at once', async ({ page, visitor }) => {
  const ann = await named(await visitor(PHONE), 'Ann');
  await ann.goto('/race');
  await button(ann, 'Race anyone').click();
  await ann.getByRole('link', { name: 'Play while you wait' }).click();
  await (await named(page, 'Bob')).goto('/race');
  await button(page, /Race Ann/).click();
  await button(ann, 'Not now').click();
  await expect(page.getByText('Ann cannot play just now.')).toBeVisible();
});

test('someone alone is offered the bot after ten seconds, or a ghost if there is one', async ({ page, visitor }) => {
  await page.clock.install();
  await page.goto('/race');
  await button(page, 'Race anyone').click();
  await expect(heading(page, 'Looking for a rival')).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(page.getByText('Race the bot instead')).toBeVisible();
  await expectAccessible(page);

  const cy = await named(await visitor(), 'Cy');
  const { id } = await post(cy, '/games', { variant: 'spider-1' });
  // Dealing and taking it back is play enough for a ghost, and needs no sight of the deal.
  await sendActions(cy, id, [
    { kind: 'deal' },
    ...Array(30)
      .fill([{ kind: 'undo' }, { kind: 'redo' }])
      .flat(),
    { kind: 'resign' },
  ]);
  await page.reload();
  await expect(page.getByText('Race the ghost of Cy')).toBeVisible();
  await button(page, 'Race the ghost').click();
  await expect(rowsOf(page, 'Progress').nth(1)).toContainText('Cy');
  await button(page, 'Stop waiting').click();
  await expect.poll(async () => (await (await cy.request.get('/api/v1/pairings')).json()).waiting).toEqual([]);
});
