import { expectSound, scoutDaily, stranger, today } from '../../testing/dailies.ts';
import { button, heading, link } from '../../testing/roles.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { column, control, playLine } from '../../testing/table.ts';
import { expectToast } from '../../testing/toasts.ts';

// The only line known here is the solver's, which is marked, and so is ranked among everyone alone.
test.use({ settings: { guided: true, sound: false, among: 'everyone' } });
test.use({ ...PHONE, timezoneId: 'UTC', permissions: ['clipboard-read', 'clipboard-write'] });

test('a whole morning: win the daily, see the rank, share, open a replay, move to a second browser', async ({
  page,
  server,
  visitor,
}) => {
  test.slow();
  const date = today();
  const { line, written, score } = await scoutDaily(server.url, date, 'spider-1');
  const points = score.toLocaleString('en');
  const rival = await stranger(server.url, 'Early Bird');
  await rival.playDaily(date, 'spider-1', [written[0]!, 'undo', ...written]);

  await test.step('the rival’s replay is secret until this player has played', async () => {
    await page.goto(`/daily/${date}/spider-1`);
    await link(page, 'Replay: Early Bird').click();
    await expect(page.getByText('These cards are secret')).toBeVisible();
    await expect(link(page, 'Play the daily to see them')).toHaveAttribute('href', `/daily/${date}/spider-1`);
    await expect(page.locator('.card')).toHaveCount(0);
  });

  await test.step('play and win', async () => {
    await page.goto(`/daily/${date}`);
    await button(page, 'Play: Spider, one suit').click();
    await expect(column(page, 0)).toBeVisible();
    await playLine(page, line, 'keys', 'keys', 'taps');
    await expect(heading(page, 'You won!')).toBeVisible();
    await expect(page.getByText('You are 1st of 3 in this daily')).toBeVisible();
    await expect(page.getByText('1-day streak')).toBeVisible();
    await expectSound(page);
  });

  await test.step('see the rank and share it', async () => {
    await link(page, 'Results').click();
    await expect(heading(page, '1st of 3')).toBeVisible();
    await expect(page.getByRole('img', { name: /^Scores\..* won, yours among them/ })).toBeVisible();
    await expect(page.getByText(new RegExp(`it scores ${points} in .*You matched it`, 's'))).toBeVisible();
    await expect(page.getByRole('row', { name: /\(you\)/ }).getByLabel('Won without undo')).toBeVisible();
    await expectSound(page);

    await expectToast(page, /Copied/, () => button(page, 'Share').click());
    expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n').slice(1)).toEqual([
      'Spider, one suit',
      '🟨'.repeat(8),
      expect.stringMatching(`^Won with ${points} in \\d+:\\d\\d, no undo$`),
      '1st of 3',
      `${server.url}/daily/${date}/spider-1`,
    ]);
  });

  await test.step('open the rival’s replay, and the solver’s line', async () => {
    await link(page, 'Replay: Early Bird').click();
    await control(page, 'Next').click();
    await expect(page.getByTestId('place')).toHaveText(`Move 1 of ${line.length + 2}`);
    await page.goBack();
    await link(page, 'Watch the solver').click();
    await expect(page.getByText(`The solver’s line: ${line.length} moves, ending on ${points}.`)).toBeVisible();
    await expect(control(page, 'Pause')).toBeVisible();
  });

  await test.step('move to a second browser', async () => {
    await page.goto('/me');
    await link(page, 'Devices and data').click();
    await button(page, 'Add a device').click();
    await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
    const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();

    const laptop = await visitor({ timezoneId: 'UTC', isMobile: false, viewport: { width: 1024, height: 768 } });
    await laptop.goto(address);
    await button(laptop, 'Link this device').click();
    await expect(laptop.getByRole('region', { name: 'History' })).toContainText(`Won with ${points}`);
    await laptop.goto(`/daily/${date}`);
    await expect(heading(laptop, '1-day streak')).toBeVisible();
    await expect(heading(laptop, 'Spider, one suit')).toBeVisible();
    await expect(laptop.getByText('1st of 3')).toBeVisible();
    await expect(link(laptop, /: won with no undo$/)).toBeVisible();
    await expectSound(laptop);
  });
});
