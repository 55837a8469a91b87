import { AxeBuilder } from '@axe-core/playwright';
import { type Page, expect } from '@playwright/test';
import { findCovered } from './covering.ts';

export const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];

/** Waits for every animation that will end. */
export async function settled(page: Page) {
  await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const running = (animation: Animation) =>
      animation.playState === 'running' && animation.effect?.getTiming().iterations !== Infinity;
    // A change of size reaches the cards in the frame after the next.
    for (let quiet = 0; quiet < 3; quiet = document.getAnimations().some(running) ? 0 : quiet + 1) await frame();
  });
}

/** Runs axe on the page as it stands, in both themes. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await settled(page);
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `${page.url()} in the ${colorScheme} theme`).toEqual([]);
  }
}

export async function expectNothingCovered(page: Page) {
  await expect.poll(() => page.evaluate(findCovered)).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const before = page.viewportSize()!;
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await settled(page);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, `${page.url()} at ${size.width}×${size.height}`).toBeLessThanOrEqual(size.width);
  }
  await page.setViewportSize(before);
}
