import { type BrowserContext, type BrowserContextOptions, type Page, test as base, expect } from '@playwright/test';
import type { Settings } from '../game/settings/options.ts';
import { BuiltServer } from './server.ts';

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** What each browser has stored at first. By default it has seen the guide. */
  settings: Partial<Settings>;
  /** Whether the test needs a server on which no other has played. */
  alone: boolean;
  /** Opens another browser, with its own identity. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
}

/** Collects what no page may ever do: throw, break the content security policy, or call on another origin. */
async function collectFaults(context: BrowserContext, url: string, settings: Partial<Settings>) {
  const faults: string[] = [];
  context.on('weberror', (failure) => faults.push(failure.error().stack ?? String(failure.error())));
  context.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  context.on('request', (request) => {
    const { port, protocol } = new URL(request.url());
    if (protocol.startsWith('http') && port !== new URL(url).port) faults.push(`Fetched ${request.url()}`);
  });
  await context.addInitScript((stored) => {
    if (location.protocol.startsWith('http')) localStorage['spinneret:settings'] ??= JSON.stringify(stored);
  }, settings);
  return faults;
}

export const test = base.extend<Fixtures, { server: BuiltServer }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
    async ({}, use) => {
      const server = new BuiltServer();
      await use(server);
      await server.dispose();
    },
    { scope: 'worker' },
  ],
  alone: [false, { option: true }],
  async baseURL({ server, alone }, use) {
    if (alone) await server.dispose();
    // An earlier test may have left it down.
    await server.start();
    await use(server.url);
    if (server.altered) await server.dispose();
  },
  settings: [{ guided: true, sound: false }, { option: true }],
  async context({ context, baseURL, settings }, use) {
    const faults = await collectFaults(context, baseURL!, settings);
    await use(context);
    expect(faults).toEqual([]);
  },
  async visitor({ browser, baseURL, settings }, use) {
    const opened: { context: BrowserContext; faults: string[] }[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      opened.push({ context, faults: await collectFaults(context, options?.baseURL ?? baseURL!, settings) });
      return context.newPage();
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
