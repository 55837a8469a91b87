import { namesFrom } from '@spinneret/words/player-names';
import { expect, it, onTestFinished } from 'vitest';
import { spokenLanguages } from '../../platform/languages.ts';
import { Limits } from '../../platform/limits.ts';
import { crawl, pictureAt, useShell } from '../../testing/previews.ts';
import { useServer } from '../../testing/server.ts';
import { typefacesFor } from './drawing/lettering.ts';
import { MAX_WAITING_PICTURES, Pictures } from './pictures.ts';

const PUBLIC_URL = 'https://cards.example.org';

useShell();
const server = useServer({ RATE_LIMIT: 'on', PUBLIC_URL });

it('gives addresses under PUBLIC_URL', async () => {
  expect((await crawl(server, '/daily')).image).toMatch(/^https:\/\/cards\.example\.org\/previews\/\w+\/daily\.png$/);
  const read = async (path: string) => (await fetch(server.url + path)).text();
  expect(await read('/robots.txt')).toContain(`Sitemap: ${PUBLIC_URL}/sitemap.xml`);
  expect((await read('/sitemap.xml')).match(/(?<=<loc>)[^<]+/g)).toEqual(
    ['/', '/daily', '/puzzles', '/puzzles/daily'].map((path) => PUBLIC_URL + path),
  );
});

it('limits how many pictures an address has drawn, and still gives those that it has kept', async () => {
  const addressOf = async (path: string) => (await crawl(server, path)).image.replace(PUBLIC_URL, server.url);
  await server.services.limits.spend('pictures', '127.0.0.1', 29);
  const kept = await pictureAt(await addressOf('/daily'));
  const refused = await fetch(await addressOf('/daily/2030-03-06'));
  expect([refused.status, (await refused.json()).error.key]).toEqual([429, 'error.tooFast.pictures']);
  expect(await pictureAt(await addressOf('/daily'))).toBe(kept);
});

it('counts a page or a picture with a wrong club code as a guess', async () => {
  const ann = await server.player('Ann');
  const { code } = await ann.api('POST /clubs', { body: { name: 'Spiders' } });
  // A wrong club code costs ten points, so two guesses are left.
  await server.services.limits.spend('guesses', '127.0.0.1', 580);
  const { title, image } = await crawl(server, `/join/${code}`);
  expect(title).toBe('You are invited to join Spiders');
  await crawl(server, '/join/wrong');
  const picture = image.replace(PUBLIC_URL, server.url);
  await fetch(picture.replace(code, 'wrong'));
  expect((await crawl(server, `/join/${code}`)).title).not.toContain('Spiders');
  expect((await (await fetch(picture)).json()).error.key).toBe('error.tooFast.guesses');
});

it('refuses a picture past its queue, and lets no address hold up another', async () => {
  const pictures = new Pictures(new Limits(false));
  const drawn: string[] = [];
  const ask = (key: string, address: string) =>
    pictures.of(key, { language: 'en', brand: key, headlines: [], facts: [] }, address).then(() => drawn.push(key));
  const flood = Promise.allSettled(Array.from({ length: MAX_WAITING_PICTURES - 1 }, (_, n) => ask(`${n}`, 'greedy')));
  onTestFinished(async () => void (await Promise.all([pictures.close(), flood])));
  const other = ask('other', 'modest');
  await expect(ask('one more', 'late')).rejects.toMatchObject({ code: 'unavailable' });
  await other;
  expect(drawn).toEqual(['0', 'other']);
});

it('cuts a word only when it is wider than a line', () => {
  const { display } = typefacesFor('en');
  const lines = display.wrap(`${'W'.repeat(24)} won Tarantula`, 60, 600);
  for (const line of lines) expect(display.widthOf(line, 60)).toBeLessThanOrEqual(600);
  expect(lines.join('').replaceAll(' ', '')).toBe(`${'W'.repeat(24)}wonTarantula`);
  expect(lines.at(-1)).toMatch(/Tarantula$/);
});

it('breaks Japanese between words, and begins no line with a particle or a mark', () => {
  const lines = typefacesFor('en').display.wrap(`${'Ann、Bob。'.repeat(3)}が`, 60, 200);
  expect(lines).toEqual(['Ann、', 'Bob。', 'Ann、', 'Bob。', 'Ann、', 'Bob。が']);
});

it.each(spokenLanguages())('has every letter of the pictures in $tag', ({ tag, messages, playerNames, t }) => {
  const drawn = Object.entries(messages).filter(([key]) => /^(preview|variant|nameless)\./.test(key));
  const filled = [t('preview.daily.title', { date: '2030-03-06' }), t('preview.fact.bestScore', { score: 12_345 })];
  const letters = [...new Set(JSON.stringify([drawn, namesFrom(playerNames), filled]))];
  for (const typeface of Object.values(typefacesFor(tag))) {
    expect(letters.filter((letter) => !typeface.canSpell(letter))).toEqual([]);
  }
});
