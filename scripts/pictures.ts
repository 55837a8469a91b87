// Gathers what the server draws link previews with, so that an installed copy needs no typeface of the system's.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { drawFigures } from '../apps/web/tooling/court-figures.ts';
import type { Language } from '../packages/words/src/languages.ts';

const WEIGHTS = { fraunces: [600], 'barlow-semi-condensed': [500, 700] };
const ALPHABETS = ['latin', 'latin-ext', 'vietnamese'];
/** By script. Each family comes in a hundred files, and a language needs only a few. */
const FAMILIES: Record<string, string> = { Hans: 'noto-sans-sc', Jpan: 'noto-sans-jp' };

function installedFor(app: string, file: string): string {
  return createRequire(resolve('apps', app, 'package.json')).resolve(file);
}

/** The characters of a language's pictures, apart from the names that players choose. */
function charactersOf({ tag, messages, playerNames }: Language): number[] {
  const drawn = Object.entries(messages).filter(([key]) => /^(preview|variant|nameless)\.|^ui\.name$/.test(key));
  const date = new Date(0).toLocaleDateString(tag, { dateStyle: 'long' });
  const characters = new Set(JSON.stringify([drawn, playerNames, date]).replace(/\p{ASCII}/gu, ''));
  return [...characters].map((character) => character.codePointAt(0)!);
}

function gatherScript(language: Language, folder: string): void {
  const family = FAMILIES[new Intl.Locale(language.tag).maximize().script ?? ''];
  if (!family) return;
  const source = dirname(installedFor('server', `@fontsource-variable/${family}/unicode.json`));
  cpSync(join(source, 'LICENSE'), join(folder, `${family}-licence.txt`));
  const needed = charactersOf(language);
  const parts = JSON.parse(readFileSync(join(source, 'unicode.json'), 'utf8')) as Record<string, string>;
  for (const [part, written] of Object.entries(parts)) {
    const ranges = written.split(',').map((range) => range.match(/[0-9a-f]+/gi)!.map((point) => parseInt(point, 16)));
    if (!ranges.some(([first, last = first]) => needed.some((point) => first! <= point && point <= last!))) continue;
    const file = `${family}-${part.replace(/[[\]]/g, '')}-wght-normal.woff2`;
    cpSync(join(source, 'files', file), join(folder, 'languages', language.tag, file));
  }
}

export function gatherPictureParts(folder: string, languages: Language[]): void {
  rmSync(folder, { recursive: true, force: true });
  for (const language of languages) gatherScript(language, folder);
  cpSync(installedFor('server', '@resvg/resvg-wasm/index_bg.wasm'), join(folder, 'resvg.wasm'));
  cpSync('apps/web/public/favicon.svg', join(folder, 'favicon.svg'));
  for (const [card, figure] of drawFigures()) writeFileSync(join(folder, `${card}.svg`), figure);
  for (const [family, weights] of Object.entries(WEIGHTS)) {
    cpSync(installedFor('web', `@fontsource/${family}/LICENSE`), join(folder, `${family}-licence.txt`));
    for (const weight of weights) {
      // Numbered in the order in which a letter is looked for.
      for (const [index, alphabet] of ALPHABETS.entries()) {
        const font = installedFor('web', `@fontsource/${family}/files/${family}-${alphabet}-${weight}-normal.woff2`);
        cpSync(font, join(folder, `${family}-${weight}`, `${index}-${alphabet}.woff2`));
      }
    }
  }
}
