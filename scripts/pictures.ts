// Gathers what the server draws link previews with, so that an installed copy needs no typeface of the system's.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { drawFigures } from '../apps/web/tooling/courts.ts';

const WEIGHTS = { fraunces: [600], 'barlow-semi-condensed': [500, 700] };
const ALPHABETS = ['latin', 'latin-ext', 'vietnamese'];

function installedFor(app: string, file: string): string {
  return createRequire(resolve('apps', app, 'package.json')).resolve(file);
}

export function gatherPictureParts(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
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
