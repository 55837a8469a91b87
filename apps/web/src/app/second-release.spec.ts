// A browser that the second release left. See the server's testing/releases/README.md.
import { backupOf, castOf, recorded } from '../../../server/src/testing/releases/files.ts';
import { expect, test } from '../testing/fixtures.ts';
import { drawnColumns, reached, storedGame } from '../testing/table.ts';

const { now, players, browser: held } = castOf('second');

test('a browser of the second release keeps its player, settings, answers, unsent move and offline games', async ({
  server,
  visitor,
}) => {
  await server.restore(backupOf('second'), now);
  const { cookies, origins } = recorded('second', 'browser');
  const page = await visitor({
    storageState: {
      cookies: cookies.map((cookie) => ({ ...cookie, expires: -1 })),
      origins: origins.map((stored) => ({ ...stored, origin: server.url })),
    },
  });
  const context = page.context();
  await context.clock.setSystemTime(now);
  const html = page.locator('html');

  await test.step('with the server out of reach, it shows what it had stored', async () => {
    let reachable = false;
    await context.route('**/api/**', (route) => (reachable ? route.continue() : route.abort()));
    await context.routeWebSocket(/socket\.io/, (socket) => (reachable ? socket.connectToServer() : socket.close()));
    await page.goto(`/offline/${held.playing}`);
    await reached(page, 2);
    await expect.poll(() => drawnColumns(page)).toEqual(held.columns);
    const settings = { lang: 'de', 'data-large-print': 'true', 'data-felt': 'wine', 'data-theme': 'dark' };
    for (const [name, value] of Object.entries(settings)) await expect(html).toHaveAttribute(name, value);

    await page.goto('/me?lang=en');
    await expect(page.getByRole('heading', { name: 'Grace' })).toBeVisible();
    for (const entry of [/^Offline: /, /^Round: /]) await expect(page.getByText(entry)).toBeVisible();
    await page.goto(`/game/${held.roundGame}`);
    await reached(page, held.seqWithUnsent);
    reachable = true;
  });

  await page.reload();
  await expect.poll(() => storedGame(page, held.roundGame)).toMatchObject({ seq: held.seqWithUnsent, undos: 1 });
  const history = async () =>
    (await (await page.request.get(`/api/v1/players/${players.grace.id}/games`)).json()).games;
  await expect.poll(history).toMatchObject([
    { origin: 'offline', variant: 'spider-2', status: 'resigned', seq: 3 },
    { origin: 'round', status: 'playing' },
    { origin: 'offline', variant: 'spider-1', status: 'resigned', seq: 2 },
  ]);
  await page.goto(`/offline/${held.sent}?replay`);
  await expect(page.getByText('saved in your history')).toBeVisible();
});
