import type { Browser } from '@playwright/test';
import { median } from '../load/figures.ts';
import { startLink } from './link.ts';
import { DEVICES, cardsAtRest } from './screen.ts';

const OPENINGS = 5;
/** Time for the device to prove its first deals, as it would during a first game. */
const FIRST_VISIT = 10_000;

/** Notes when the first face-up card is on the page, counted from the start of the navigation. */
const NOTE_TABLE = `new MutationObserver((_, observer) => {
  if (!document.querySelector('.card.up')) return;
  window.tableAt = performance.now();
  observer.disconnect();
}).observe(document, { subtree: true, childList: true, attributeFilter: ['class'] })`;

export async function measureOffline(browser: Browser, serverPort: number): Promise<string[]> {
  const link = await startLink(serverPort, 0);
  const page = await browser.newPage({ ...DEVICES.phone, baseURL: `http://127.0.0.1:${link.port}` });
  await page.addInitScript(NOTE_TABLE);
  await page.goto('/');
  await cardsAtRest(page);
  while (!(await page.evaluate('Boolean(navigator.serviceWorker.controller)'))) await page.waitForTimeout(100);
  await page.waitForTimeout(FIRST_VISIT);
  link.close();
  await page.context().setOffline(true);
  const times: number[] = [];
  while (times.length < OPENINGS) {
    await page.goto('/');
    await cardsAtRest(page);
    times.push(Math.round(await page.evaluate('window.tableAt')));
  }
  await page.close();
  return [`With no connection, / shows a table after ${median(times)} ms: the median of ${times.join(', ')}`];
}
