import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { namesFrom } from '@spinneret/words/player-names';
import { actionsOf } from '../testing/endgames.ts';
import { PHONE, expect, test } from '../testing/fixtures.ts';
import { LANGUAGES, wordsOf } from '../testing/languages.ts';
import { gamesOf, named, post } from '../testing/races.ts';
import { heading } from '../testing/roles.ts';
import { column, sendActions } from '../testing/table.ts';

const [en, de, zh] = [wordsOf('en'), wordsOf('de', 'de-AT'), wordsOf('zh-Hans')];
type Words = typeof en;

async function expectTableIn(page: Page, words: Words) {
  await expect(words.button(page, 'play.undo')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', words.tag);
}

async function choose(page: Page, from: Words, to: Words) {
  await from.button(page, 'play.language.current', { name: from.name }).click();
  await page.getByRole('dialog').getByRole('button', { name: to.name }).click();
}

/** Notes every title, language and heading that a page ever has, from its first byte. */
async function recordShown(page: Page) {
  const shown = new Set<string>();
  await page.exposeFunction('noteShown', (texts: string[]) => texts.forEach((text) => shown.add(text)));
  await page.addInitScript(() => {
    const note = () =>
      window.noteShown([
        document.title,
        document.documentElement.lang,
        document.querySelector('h1')?.textContent ?? '',
      ]);
    new MutationObserver(note).observe(document, { subtree: true, childList: true, attributeFilter: ['lang'] });
  });
  return shown;
}

test.describe('an Austrian browser', () => {
  test.use({ ...PHONE, locale: 'de-AT', settings: { sound: false } });

  test('gets German alone, with its own dates, a German name and a German app', async ({ page }) => {
    const fetched = new Set<string>();
    page.on('request', (request) => fetched.add(/words-(.+)-\w+-\w+\.json/.exec(request.url())?.[1] ?? 'de'));
    await page.goto('/');
    await expectTableIn(page, de);
    const { me } = await (await page.request.get('/api/v1/me')).json();
    expect(namesFrom(de.playerNames)).toContain(me.name);
    const manifest = await page.request.get((await page.locator('link[rel=manifest]').getAttribute('href'))!);
    expect(await manifest.json()).toMatchObject({ id: '/', lang: 'de', name: de.t('preview.app.name') });

    await page.goto('/daily/2099-01-06');
    await expect(page.getByRole('alert')).toContainText(de.t('error.dailyNotOpen', { date: '6. Jänner 2099' }));
    await page.goto('/daily');
    await expect(page.locator('thead th').first()).toHaveAttribute('abbr', 'Montag');
    expect([...fetched]).toEqual(['de']);
  });

  test('changes language and print on the first card, and the address overrides that', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('switch', { name: de.t('play.settings.largePrint') }).check();
    const game = page.url();
    await choose(page, de, zh);
    await expectTableIn(page, zh);
    await expect(page).toHaveURL(game);
    await expect(page.locator('html')).toHaveAttribute('data-large-print', 'true');
    const served = await (await page.request.get('/help')).text();
    expect(served).toContain('lang="zh-Hans"');
    expect(served).toContain(zh.t('help.lead'));

    await page.goto(`${game}?lang=en`);
    await expectTableIn(page, en);
    await en.button(page, 'play.menu').click();
    await en.button(page, 'play.settings').click();
    await choose(page, en, de);
    await expectTableIn(page, de);
    await expect(page).toHaveURL(game);
  });

  test.describe('with the shell cached', () => {
    test.use({ serviceWorkers: 'allow' });

    test('never shows English, and works offline just after a change of language', async ({ page, server }) => {
      const shown = await recordShown(page);
      await page.goto('/help/tarantula');
      await expect(page.locator('#served')).toHaveCount(0);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.goto('/');
      await expectTableIn(page, de);
      const kept = await page.evaluate(async () => {
        const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return lists.flat().flatMap(({ url }) => /words-(.+)-\w+\.json/.exec(url)?.[1] ?? []);
      });
      expect(kept).toEqual(['de-whole']);

      await Promise.all([page.waitForEvent('domcontentloaded'), choose(page, de, zh)]);
      await server.kill();
      await expectTableIn(page, zh);
      // The browser's own cache must not be what saves it.
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
      await page.goto('/help/scoring');
      await expect(heading(page, zh.t('help.title.scoring'))).toBeVisible();
      await page.goto('/');
      await choose(page, zh, en);
      await expect(page.getByText(zh.t('play.language.unfetched'))).toBeVisible();
      await page.getByRole('button', { name: de.name }).click();
      await expectTableIn(page, de);

      expect(shown).toContain(de.t('help.title.tarantula'));
      const english = ['en', en.t('preview.site.title'), en.t('help.title.tarantula'), en.t('help.title.scoring')];
      expect(english.filter((text) => shown.has(text))).toEqual([]);

      await page.goto('/help?lang=en');
      await expect(heading(page, de.t('help.title'))).toBeVisible();
    });
  });

  test('shares a race whose preview is German, and its rival reads Chinese', async ({ page, visitor }) => {
    const rival = await named(await visitor({ locale: 'zh-CN' }), 'Mei');
    const { id } = await post(await named(page, 'Ann'), '/races', { variant: 'spider-1' });
    await page.goto(`/race/${id}`);
    const link = await page.getByRole('textbox', { name: de.t('rival.invitation.link') }).inputValue();
    const title = de.t('preview.race.waiting', { name: 'Ann', game: de.t('variant.spider-1') });
    // A slow server gives the site's own preview, so it may have to be asked again.
    await expect.poll(async () => (await fetch(link)).text()).toContain(`"og:title" content="${title}"`);
    await rival.goto(link);
    await zh.button(rival, 'race.lobby.join').click();
    await de.button(page, 'race.lobby.start').click();
    await expectTableIn(page, de);
    await expectTableIn(rival, zh);
    await sendActions(page, (await gamesOf(page, id))[0]!, actionsOf('resign'));
    await expect(rival.getByTestId('spoken')).toContainText(zh.t('race.news.resigned', { name: 'Ann' }));
    await expect(page.getByText(de.t('play.result.resigned')).first()).toBeVisible();
  });
});

test('an American calendar begins on Sunday', async ({ page }) => {
  await page.goto('/daily');
  await expect(page.locator('thead th').first()).toHaveAttribute('abbr', 'Sunday');
});

test('a first visit takes at most 120 KB of gzipped script, and 20 KB of words in any language', async ({ page }) => {
  const paths = new Set<string>();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  // What is fetched ahead for offline play waits on a long timer, and here none of those runs out.
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (run, delay, ...rest) => wait(run, delay >= 1000 ? 1e9 : delay, ...rest);
  });
  await page.goto('/');
  await expect(column(page, 0)).toBeVisible();
  const sizeOf = (path: string) =>
    gzipSync(readFileSync(new URL(`../../../../dist/web${path}`, import.meta.url))).length;
  const sum = (files: string[]) => files.reduce((bytes, path) => bytes + sizeOf(path), 0);
  const scripts = sum([...paths].filter((path) => /^\/assets\/.*\.js$/.test(path)));
  const words = [...paths].filter((path) => path.includes('/words-en-'));
  expect(words.length).toBeGreaterThan(0);
  // The scripts hold keys only, so every language has the same.
  expect(scripts).toBeLessThanOrEqual(120_000);
  for (const { tag } of LANGUAGES) {
    expect(sum(words.map((path) => path.replace('-en-', `-${tag}-`))), tag).toBeLessThanOrEqual(20_000);
  }
});
