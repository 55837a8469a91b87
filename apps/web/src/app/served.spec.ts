import { VARIANT_IDS } from '@spinneret/engine';
import { expect, test } from '../testing/fixtures.ts';

test('each help page in the sitemap reads the same with no script as with it', async ({ page, visitor, request }) => {
  const addresses = (await (await request.get('/sitemap.xml')).text()).match(/(?<=<loc>)[^<]+\/help[^<]*/g)!;
  expect(addresses.length).toBeGreaterThan(VARIANT_IDS.length);
  const plain = await visitor({ javaScriptEnabled: false });
  for (const address of addresses) {
    await Promise.all([plain.goto(address), page.goto(address)]);
    await expect(page.locator('#served')).toHaveCount(0);
    await expect(plain.getByRole('heading', { level: 1 })).toBeVisible();
    const text = 'main :is(h1, h2, p, li):not([data-contact] *)';
    await expect(plain.locator(text)).toHaveText(await page.locator(text).allTextContents());
    await expect(plain.locator('meta[property="og:title"]')).toHaveAttribute('content', await page.title());
    // Its classes are those of the built style sheet.
    await expect(plain.locator('header')).toHaveCSS('display', 'flex');
  }
});

test('the served text waits for the script, and shows if that never comes', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/help/tarantula');
  const visibility = await page.locator('#served').evaluate((served) => {
    // The wait begins anew, however long the page took to load.
    served.parentElement!.prepend(served);
    const atFirst = getComputedStyle(served).visibility;
    served.getAnimations()[0]!.finish();
    return [atFirst, getComputedStyle(served).visibility];
  });
  expect(visibility).toEqual(['hidden', 'visible']);
});

test('the table’s page has the site’s preview', async ({ request }) => {
  const html = await (await request.get('/')).text();
  expect(html).toContain('<meta property="og:title" content="Spinneret: Spider solitaire, alone or together" />');
  expect(html).not.toContain('{{');
  const picture = await request.get(/"og:image" content="([^"]+)/.exec(html)![1]!);
  expect(picture.headers()['content-type']).toBe('image/png');
});
