import type { Page } from '@playwright/test';
import { scoutDaily, today } from '../testing/dailies.ts';
import { button, heading } from '../testing/roles.ts';
import { PHONE, expect, test } from '../testing/fixtures.ts';
import { control, openGame, playLine, reached, sendActions, storedGame } from '../testing/table.ts';

test.use({ ...PHONE, timezoneId: 'UTC' });

/** Until `mend` is called, the page's sockets carry nothing that it sends about a game. */
async function cutLine(page: Page, answerHandshake?: string) {
  const line = { cut: true };
  await page.routeWebSocket(/socket\.io/, (near) => {
    const far = near.connectToServer();
    near.onMessage((frame) => {
      if (line.cut && answerHandshake && String(frame).startsWith('40')) near.send(answerHandshake);
      else if (!line.cut || !frame.includes('"act"')) far.send(frame);
    });
  });
  return { mend: () => (line.cut = false) };
}

for (const [path, result] of [
  ['/daily', (page: Page) => heading(page, '1-day streak')],
  ['/me', (page: Page) => page.getByRole('listitem').filter({ hasText: /Daily.*Won|Won.*Daily/s })],
] as const) {
  test(`a daily won during a network cut is sent from ${path}, after its tab was closed`, async ({ page, server }) => {
    const { line } = await scoutDaily(server.url, today(), 'spider-1');
    await cutLine(page);
    await page.goto('/daily');
    await button(page, 'Play: Spider, one suit').click();
    await reached(page, 0);
    const id = page.url().split('/').at(-1)!;
    await sendActions(page, id, line.slice(0, -1));
    await reached(page, line.length - 1);
    await playLine(page, line.slice(-1), 'taps');
    await expect(heading(page, 'You won!')).toBeVisible();
    const later = await page.context().newPage();
    await page.close();
    expect(await storedGame(later, id)).toMatchObject({ status: 'playing' });

    await later.goto(path);
    await expect(later.getByText('Your win has now been saved.').first()).toBeVisible();
    await expect(result(later)).toBeVisible();
    expect(await storedGame(later, id)).toMatchObject({ status: 'won', ranked: true, seq: line.length });
  });
}

test('a page whose protocol is refused loads itself again, and then sends the moves made meanwhile', async ({
  page,
}) => {
  const id = await openGame(page, { variant: 'spider-1', seed: 'refused' });
  await playLine(page, [{ kind: 'deal' }]);
  const data = { code: 'unsupported_protocol', message: 'This page needs updating.' };
  const line = await cutLine(page, `44${JSON.stringify({ message: data.message, data })}`);
  await page.clock.install();
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(data.message);
  await control(page, 'Undo').click();
  await reached(page, 2);
  line.mend();
  await Promise.all([page.waitForEvent('load'), page.clock.fastForward(10_000)]);
  await expect.poll(() => storedGame(page, id)).toMatchObject({ seq: 2, undos: 1 });
});
