import type { Browser } from '@playwright/test';
import { startLink } from './link.ts';
import { DEVICES, cardsAtRest } from './screen.ts';

/** Chromium asks for Brotli only from a secure origin, so a made-up name shows what plain HTTP costs. */
export const PLAIN_HOST = 'spinneret.test';

const SCRIPT_BYTES = `performance.getEntriesByType('resource')
  .filter(({ name }) => name.endsWith('.js'))
  .reduce((sum, { transferSize }) => sum + transferSize, 0)`;

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;

export async function measureTransfer(browser: Browser, serverPort: number): Promise<string[]> {
  const lines = ['A first visit to /, until the opening deal has landed:'];
  for (const [encoding, host] of Object.entries({ Brotli: '127.0.0.1', gzip: PLAIN_HOST })) {
    const link = await startLink(serverPort, 0);
    // The worker caches the other pages later, in the background.
    const page = await browser.newPage({ ...DEVICES.phone, serviceWorkers: 'block' });
    await page.goto(`http://${host}:${link.port}/`);
    await cardsAtRest(page);
    const total = link.received();
    lines.push(
      `  ${encoding}: ${kilobytes(await page.evaluate(SCRIPT_BYTES))} of JavaScript, ${kilobytes(total)} in all`,
    );
    await page.close();
    link.close();
  }
  return lines;
}
