// The court figures are Adrian Kennard's (CC0), from @letele/playing-cards. The package ships whole cards as React
// components; this takes the figures alone, crops them to the bust and gives them our colours.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';

interface Shape {
  tag: string;
  attributes: Record<string, string | number | undefined>;
  children: Shape[];
}

const OUTPUT = fileURLToPath(new URL('../src/table/generated', import.meta.url));
const FIGURE_WIDTH = 164.8;
const BUST = '-82.4 -131.4 164.8 176';
const WARM = { red: '#c5342e', '#44F': '#33283a', '#FC4': '#ecbd55', '#000': '#33283a' };
const COOL = { red: '#33699f', '#44F': '#1d2738', '#FC4': '#e3c170', '#000': '#1d2738' };

function drawCards(): Record<string, (props: object) => Shape> {
  const file = createRequire(import.meta.url).resolve('@letele/playing-cards/dist/index.esm.js');
  const source = readFileSync(file, 'utf8')
    .replace(/^(import|export) .*$/gm, '')
    .replace(/^const (Svg\w+)/gm, 'cards.$1');
  const createElement = (tag: string, attributes: Shape['attributes'] | null, ...children: Shape[]): Shape => ({
    tag,
    attributes: attributes ?? {},
    children: children.filter(Boolean),
  });
  const cards = {};
  runInNewContext(source, { cards, React: { createElement }, _extends: Object.assign });
  return cards;
}

function markup({ tag, attributes, children }: Shape, colours: Record<string, string>): string {
  const listed = Object.entries(attributes).map(([name, value]) => {
    const spelt = name.replace('xlinkHref', 'href').replace(/^stroke(?=[A-Z])(.*)/, (_, rest) => `stroke-${rest}`);
    return ` ${spelt.startsWith('stroke') ? spelt.toLowerCase() : spelt}="${colours[String(value)] ?? value}"`;
  });
  return `<${tag}${listed.join('')}>${children.map((child) => markup(child, colours)).join('')}</${tag}>`;
}

function bust(card: Shape, colours: Record<string, string>): string {
  const children = card.children.filter(({ tag, attributes }) => tag === 'defs' || attributes.width === FIGURE_WIDTH);
  const svg = markup(
    { tag: 'svg', attributes: { xmlns: 'http://www.w3.org/2000/svg', viewBox: BUST }, children },
    colours,
  );
  // The figures are drawn 2000 units high, so whole units are finer than any screen shows.
  const overrides = { convertPathData: { floatPrecision: 0 } };
  return optimize(svg, { plugins: [{ name: 'preset-default', params: { overrides } }] }).data;
}

/** The twelve figures as SVG, by their card. */
export function drawFigures(): Map<string, string> {
  const cards = drawCards();
  const figures = new Map<string, string>();
  for (const suit of 'SHDC') {
    for (const rank of 'JQK') {
      const card = cards[`Svg${suit}${rank}`]?.({});
      if (!card) throw new Error(`@letele/playing-cards has no ${rank}${suit}.`);
      figures.set(rank + suit, bust(card, 'HD'.includes(suit) ? WARM : COOL));
    }
  }
  return figures;
}

/** Writes the figures to src/table/generated. */
export function courtFigures(): Plugin {
  return {
    name: 'court-figures',
    buildStart() {
      const last = join(OUTPUT, 'KC.svg');
      if (existsSync(last) && statSync(last).mtimeMs > statSync(fileURLToPath(import.meta.url)).mtimeMs) return;
      mkdirSync(OUTPUT, { recursive: true });
      for (const [card, figure] of drawFigures()) writeFileSync(join(OUTPUT, `${card}.svg`), figure);
    },
  };
}
