// Playwright cannot drive a stock Firefox, so here it only runs the test, and Puppeteer drives over WebDriver BiDi.
import { type Page, launch } from 'puppeteer-core';
import { findProgram } from '../../../system-tests/src/processes/program.ts';
import { expect, test as base } from '../testing/fixtures.ts';
import { NEARLY_WON } from '../testing/positions.ts';

const test = base.extend<{ firefox: Page }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
  async firefox({}, use) {
    const executablePath = process.env.FIREFOX_PATH || findProgram('firefox-esr', 'firefox-esr');
    const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const faults: unknown[] = [];
    page.on('pageerror', (error) => faults.push(error));
    await use(page);
    await browser.close();
    expect(faults).toEqual([]);
  },
});

const reached = (page: Page, seq: number) => page.waitForSelector(`[data-seq="${seq}"]`);
const facesUp = (page: Page) => page.$$eval('.card[data-area="column"][data-face]', (cards) => cards.length);

/** The middle of an element, once nothing on the page is moving. */
async function middleOf(page: Page, selector: string) {
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'));
  const { x, y, width, height } = await (await page.waitForSelector(selector)).boundingBox();
  return [x + width / 2, y + height / 2] as const;
}

test('in Firefox a newcomer plays, gets a hint, comes back to the game, and wins by a drag', async ({
  firefox: page,
  baseURL,
}) => {
  await page.goto(baseURL);
  await reached(page, 0);
  await expect.poll(() => facesUp(page)).toBe(10);

  await test.step('the socket brings the new cards, and the worker a hint', async () => {
    await page.locator('button.stock').click();
    await reached(page, 1);
    await expect.poll(() => facesUp(page)).toBe(20);
    await page.keyboard.press('h');
    await page.waitForFunction(() => /column|deal/i.test(document.querySelector('section.hint')?.textContent));
  });

  await test.step('the cookie and the cached shell outlast a visit', async () => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto(baseURL);
    await reached(page, 1);
    await expect.poll(() => facesUp(page)).toBe(20);
  });

  await test.step('a drag wins', async () => {
    const { id } = await page.evaluate(async (game) => {
      return (await fetch('/api/v1/games', { method: 'POST', body: JSON.stringify(game) })).json();
    }, NEARLY_WON);
    await page.goto(`${baseURL}/game/${id}`);
    await expect.poll(() => facesUp(page)).toBe(13);
    await page.mouse.move(...(await middleOf(page, '.card[data-face="AS"][data-area="column"]')));
    const target = await middleOf(page, '.card[data-face="2S"][data-area="column"]');
    await page.mouse.down();
    await page.mouse.move(...target, { steps: 4 });
    await page.mouse.up();
    await page.waitForSelector('::-p-text(You won!)');
    await expect.poll(async () => (await (await fetch(`${baseURL}/api/v1/games/${id}`)).json()).status).toBe('won');
  });
});
