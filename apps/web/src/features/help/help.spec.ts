import { VARIANT_IDS } from '@spinneret/engine';
import { t } from '../../i18n/index.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../../testing/checks.ts';
import { expect, test } from '../../testing/fixtures.ts';
import { CONTACT } from '../../testing/server.ts';
import { ARTICLES, headOf } from './topics.ts';

const PAGES = [
  { path: '/help', title: t('help.title'), description: t('help.description') },
  { path: '/privacy', title: t('privacy.title'), description: t('privacy.description') },
  ...[...VARIANT_IDS, ...ARTICLES].map((topic) => ({ path: `/help/${topic}`, ...headOf(topic) })),
];

for (const { path, title, description } of PAGES) {
  test(`${path} has its own title and description, and suits every screen`, async ({ page }) => {
    const served = await (await page.goto(path))!.text();
    expect(served).toContain(`<title>${title} · Spinneret</title>`);
    expect(served).toContain(`content="${description}"`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}

test("a game's page shows what travels and how often it is won, and starts the game", async ({ page }) => {
  await page.goto('/help');
  await page.getByRole('link', { name: /^Tarantula/ }).click();
  await expect(page).toHaveTitle('How to play Tarantula · Spinneret');
  await expect(page.getByRole('figure')).toHaveText([
    /One suit\s*Moves/,
    /One colour\s*Moves/,
    /Mixed\s*Top card only/,
  ]);
  await expect(page.getByText(/our solver won [\d.]+% of/)).toBeVisible();
  await page.getByRole('button', { name: 'Start a game' }).click();
  await expect(page).toHaveURL(/\/game\//);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tarantula');
});

test('each page gives the rules in which its game differs', async ({ page }) => {
  await page.goto('/help/scorpion');
  await expect(page.getByRole('figure')).toHaveText([/Any order\s*Moves/, /Own suit\s*Lands/, /Other suit\s*Does not/]);
  await expect(page.getByText('An empty column takes only a King')).toBeVisible();
  await page.goto('/help/mrs-mop');
  await expect(page.getByText('all 104 cards face up in 13 columns. There is no stock.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'The clock' })).toBeVisible();
});

test("the help leads to the privacy page and the API, and gives the host's address as text", async ({
  page,
  request,
}) => {
  const address = page.getByRole('link', { name: CONTACT });
  await page.goto('/help');
  await expect(address).toHaveAttribute('href', `mailto:${CONTACT}`);
  const api = await page.getByRole('link', { name: /^For programmers/ }).getAttribute('href');
  expect(await (await request.get(api!)).json()).toHaveProperty('openapi');
  await page.getByRole('link', { name: /^Privacy/ }).click();
  await expect(page.getByRole('heading', { name: 'Who sees it' })).toBeVisible();
  await expect(address).toBeVisible();
  await page.getByRole('link', { name: 'Devices and data' }).click();
  await expect(page).toHaveURL('/me/account');

  for (const path of ['/help', '/privacy']) {
    const served = await (await request.get(path, { headers: { 'accept-language': 'de' } })).text();
    expect(served).toContain('diese Seite betreibt: a&amp;b&lt;i&gt;@cards.test</p>');
  }
});

test('an unknown address says so', async ({ page }) => {
  await page.goto('/help/klondike');
  await expect(page.getByText('There is nothing here')).toBeVisible();
  await expectAccessible(page);
});
