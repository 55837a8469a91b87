import { type Browser, type BrowserContextOptions, type CDPSession, type Page, chromium } from '@playwright/test';
import { type Api, createApi } from '@spinneret/client';
import type { VariantId } from '@spinneret/engine';
import { findProgram } from '@spinneret/system-tests/processes/program';

/** How many times slower a phone's processor is taken to be. */
export const SLOWDOWN = 4;

export const DEVICES = {
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1920, height: 1080 }, hasTouch: true },
} satisfies Record<string, BrowserContextOptions>;

interface Point {
  x: number;
  y: number;
}

/** A browser with a game open in it. */
export interface Screen {
  page: Page;
  session: CDPSession;
  api: Api;
  gameId: string;
  centreOf(selector: string): Promise<Point>;
  touch(type: 'touchStart' | 'touchMove' | 'touchEnd', point?: Point): Promise<unknown>;
}

const SEED = 'bench';

export function startBrowser(args: string[] = []): Promise<Browser> {
  const executablePath = process.env.CHROMIUM_PATH || findProgram('chromium', 'chromium');
  return chromium.launch({ executablePath, args: [...args, '--no-proxy-server'] });
}

/** Waits for the cards to be dealt and at rest. */
export async function cardsAtRest(page: Page): Promise<void> {
  await page.locator('.card.up').first().waitFor();
  while (await page.evaluate('document.getAnimations().length')) await page.waitForTimeout(100);
}

export async function openScreen(
  browser: Browser,
  url: string,
  device: BrowserContextOptions,
  variant: VariantId,
): Promise<Screen> {
  const page = await browser.newPage({ ...device, baseURL: url, serviceWorkers: 'block' });
  await page.addInitScript(`localStorage['spinneret:settings'] = '{"guided":true}'`);
  const player = await page.request.post('/api/v1/players', { data: {} });
  const { token } = (await player.json()) as { token: string };
  const api = createApi({ url, token });
  const { id } = await api('POST /games', { body: { variant, seed: SEED } });
  await page.goto(`/game/${id}`);
  await cardsAtRest(page);
  const session = await page.context().newCDPSession(page);
  return {
    page,
    session,
    api,
    gameId: id,
    async centreOf(selector) {
      const box = await page.locator(selector).boundingBox();
      if (!box) throw new Error(`${selector} is not on the table.`);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    touch: (type, point) => session.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] }),
  };
}
