import { readFileSync, readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { BLUNDER, ENDGAME } from '../testing/endgames.ts';
import { PHONE, expect, test } from '../testing/fixtures.ts';
import { imitateOldBrowser, runFirst } from '../testing/old-browsers/imitate.ts';
import { lackingInScripts } from '../testing/old-browsers/scripts.ts';
import { lackingInStyles } from '../testing/old-browsers/styles.ts';
import { named, startRace } from '../testing/races.ts';
import { control, drawnColumns, openGame, reached, sendActions, stock } from '../testing/table.ts';
import { ROUTES } from './routes.ts';

const BUILT = new URL('../../../../dist/web/', import.meta.url);

/** Newer features that scripts may name. One that core-js supplies needs no entry. */
const SCRIPTS_MAY_USE = [
  // Supplied to pages by platform/polyfills.ts.
  'AbortSignal.timeout',
  // Used only where the browser has them.
  '.getNotifications',
  '.getWeekInfo',
  '.requestFullscreen',
  '.requestPermission',
  '.showNotification',
  'Document.exitFullscreen',
  'Document.fullscreenEnabled',
  'Error.captureStackTrace',
  'Navigator.setAppBadge',
  'Navigator.share',
  'Navigator.wakeLock',
  'Notification',
  'trustedTypes',
  // A transport of socket.io that is never chosen.
  'WebTransport',
  // Svelte's own method, for transitions.
  '.in',
];

/** Newer features that styles may use. */
const STYLES_MAY_USE = [
  // Refinements: a page works and fits without them.
  /^(-webkit-(tap-highlight-color|touch-callout)|cursor: .*|font-family: ui-.*|user-select: all|resize)$/,
  /^(field-sizing|font-synthesis-style|hyphenate-limit-chars|overscroll-behavior|text-size-adjust|text-wrap)$/,
  /^(@media \((forced-colors|scripting)\)|forced-color-adjust|word-break: auto-phrase)$/,
  // These work in a grid. Only a flexbox needs `flex-start` and `flex-end`.
  /^(align|place)-\w+: (start|end)$/,
];

function built(pattern: RegExp) {
  const files = readdirSync(BUILT, { recursive: true, encoding: 'utf8' }).filter((file) => pattern.test(file));
  expect(files).not.toEqual([]);
  return files.map((file) => readFileSync(new URL(file, BUILT), 'utf8'));
}

test('the built scripts and styles use nothing that a supported browser lacks', () => {
  const workers = built(/(^sw|\.worker-[\w-]+)\.js$/).map((worker) => [worker]);
  for (const scripts of [built(/^assets(?!.*\.worker-).*\.js$/), ...workers]) {
    expect.soft(lackingInScripts(scripts).filter((name) => !SCRIPTS_MAY_USE.includes(name))).toEqual([]);
  }
  const styles = built(/\.css$/).flatMap(lackingInStyles);
  expect(styles.filter((name) => !STYLES_MAY_USE.some((allowed) => allowed.test(name)))).toEqual([]);
});

test('that check notices newer features, and passes those that are old or provided for', () => {
  const script =
    'a.toSorted(); Object.groupBy(a); window.URL.parse(b); new Intl.Segmenter(); c.inert = /(?<=a)/; a.at(1)';
  const lacking = ['.inert', '.toSorted', 'Intl.Segmenter', 'Object.groupBy', 'URL.parse', 'lookbehind'];
  expect(lackingInScripts([script])).toEqual(lacking);
  expect(lackingInScripts(['a.toSorted()', 'supply({ toSorted() {} })'])).toEqual([]);
  const css = `@container (width < 1em) { a:has(b) { rotate: 1deg; height: 1dvh; overflow: clip; inset: 0 } }
    a { --mixed: color-mix(in srgb, red, blue) } @supports (height: 1lh) { a { height: 1lh } }`;
  expect(lackingInStyles(css)).toEqual([':has', '@container', 'color-mix()', 'dvh', 'overflow: clip', 'rotate']);
});

test('without newer features a player deals, undoes, gets the same hint, reviews, races and plays offline', async ({
  page: modern,
  visitor,
}) => {
  const page = await visitor(PHONE);
  await imitateOldBrowser(page.context());
  await page.goto('/');
  await reached(page, 0);
  expect(await page.evaluate(() => ['groupBy' in Object, 'showPopover' in document.body])).toEqual([false, false]);

  async function hintAfterUndo(page: Page) {
    await openGame(page, { variant: 'spider-2', seed: 'an old phone' });
    await expect.poll(async () => (await drawnColumns(page)).join(' ').split(' ')).toHaveLength(54);
    await stock(page).click();
    await reached(page, 1);
    await control(page, 'Undo').click();
    await reached(page, 2);
    await control(page, 'Hint').click();
    const hint = page.locator('section.hint');
    await expect(hint).toContainText(/column/i);
    return hint.textContent();
  }
  expect(await hintAfterUndo(page)).toBe(await hintAfterUndo(modern));
  expect(await page.workers()[0].evaluate(() => 'groupBy' in Object)).toBe(false);

  const id = await openGame(page, ENDGAME);
  await sendActions(page, id, [...BLUNDER, { kind: 'resign' }]);
  await page.goto(`/game/${id}?replay`);
  await expect(page.getByTestId('graph')).toHaveAttribute('data-reviewed', 'true');

  const race = await startRace([page, await named(await visitor(), 'Rival')], { variant: 'spider-1' });
  await page.goto(`/race/${race.id}`);
  await reached(page, 0);
  await expect(page.getByRole('listitem').filter({ hasText: 'Rival' })).toBeVisible();

  await page.goto('/offline');
  await reached(page, 0);
  for (const path of Object.keys(ROUTES).filter((path) => /^\/(?!offline$)[^:]+$/.test(path))) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 }).first(), path).toBeAttached();
  }
});

test('with WebAssembly switched off, a hint says so', async ({ page }) => {
  await runFirst(page.context(), 'delete globalThis.WebAssembly;');
  await openGame(page, { variant: 'spider-2', seed: 'locked down' });
  await control(page, 'Hint').click();
  await expect(page.getByTestId('toast')).toContainText('security settings have switched off');
});

test('a browser that is too old is told so in its language', async ({ visitor }) => {
  const page = await visitor({ ...PHONE, locale: 'de-DE' });
  await page.addInitScript(() => Reflect.deleteProperty(window, 'structuredClone'));
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('Dieser Browser ist zu alt');
  await expect(page.locator('body > :visible')).toHaveCount(1);
});
