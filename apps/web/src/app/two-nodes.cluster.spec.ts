import { startNode } from '../../../system-tests/src/processes/node.ts';
import { startPostgres } from '../../../system-tests/src/processes/postgres.ts';
import { startRedis } from '../../../system-tests/src/processes/redis.ts';
import { scoutDaily, today } from '../testing/dailies.ts';
import { PHONE, expect, test as base } from '../testing/fixtures.ts';
import { named, rowsOf } from '../testing/races.ts';
import { button, heading } from '../testing/roles.ts';
import { control, drawnColumns, playLine, reached, sendActions } from '../testing/table.ts';

// No proxy stands in front, so that Ann is surely on one node and Bob on the other.
const test = base.extend<object, { nodes: string[] }>({
  nodes: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
    async ({}, use) => {
      const [postgres, redis] = await Promise.all([startPostgres({ fsync: 'off' }), startRedis()]);
      const settings = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
      const nodes = await Promise.all([startNode(settings), startNode(settings)]);
      await use(nodes.map(({ url }) => url));
      await Promise.all(nodes.map((node) => node.close()));
      await Promise.all([postgres.close(), redis.close()]);
    },
    { scope: 'worker' },
  ],
  baseURL: ({ nodes }, use) => use(nodes[0]),
});

test('a daily won on one node reaches a board that is open on the other', async ({ page, visitor, nodes }) => {
  const date = today();
  const { line, score } = await scoutDaily(nodes[1], date, 'spider-1');
  const bob = await visitor({ ...PHONE, baseURL: nodes[1] });
  await bob.goto(`/daily/${date}/spider-1?among=everyone`);
  await expect(bob.getByRole('row', { name: /Scout/ })).toBeVisible();

  const ann = await named(page, 'Ann');
  await ann.goto(`/daily/${date}`);
  await button(ann, 'Play: Spider, one suit').click();
  await reached(ann, 0);
  await playLine(ann, line.slice(0, 3), 'keys');
  const address = ann.url();
  // The middle of the line goes over HTTP, faster than a busy machine can draw it.
  await ann.goto('about:blank');
  await sendActions(ann, address.split('/').at(-1), line.slice(3, -2));
  await ann.goto(address);
  await reached(ann, line.length - 2);
  await playLine(ann, line.slice(-2), 'keys');

  await expect(heading(ann, 'You won!')).toBeVisible();
  await expect(ann.getByText(/repeat the solver’s line/)).toBeVisible();
  await expect(bob.getByRole('row', { name: /Ann/ })).toContainText(
    new RegExp(score.toLocaleString('en').replace(',', ',?')),
  );
});

test('two race from different nodes, from the invitation to the places', async ({ page, visitor, nodes }) => {
  const ann = await named(page, 'Ann');
  const bob = await named(await visitor({ ...PHONE, baseURL: nodes[1] }), 'Bob');
  await ann.goto('/race');
  await ann.getByLabel('Game').selectOption('spider-1');
  await button(ann, 'Race friends').click();
  await bob.goto(new URL(await ann.getByRole('textbox', { name: 'Link' }).inputValue()).pathname);
  await button(bob, 'Join the race').tap();
  await expect(rowsOf(ann, 'Racers')).toHaveText([/Ann/, /Bob\s+here/]);
  await button(ann, 'Start the race').click();
  await Promise.all([reached(ann, 0), reached(bob, 0)]);
  expect(await drawnColumns(bob)).toEqual(await drawnColumns(ann));

  await playLine(ann, [{ kind: 'deal' }], 'keys');
  await playLine(bob, [{ kind: 'deal' }], 'taps');
  await control(bob, 'Undo').tap();
  await expect(rowsOf(ann, 'Progress').filter({ hasText: 'Bob' })).toContainText('498');
  await expect(rowsOf(bob, 'Progress').filter({ hasText: 'Ann' })).toContainText('499');
  for (const racer of [ann, bob]) {
    await control(racer, 'Menu').click();
    await button(racer, 'Resign').click();
    await racer.getByRole('dialog', { name: 'Resign this game?' }).getByRole('button', { name: 'Resign' }).click();
  }
  for (const racer of [ann, bob]) {
    await expect(button(racer, 'Rematch')).toBeVisible();
    await racer.reload();
    await expect(rowsOf(racer, 'Places')).toHaveText([/1st\s+Ann.*Resigned/s, /2nd\s+Bob.*Resigned/s]);
  }
});
