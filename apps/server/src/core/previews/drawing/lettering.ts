// Text is drawn as outlines. So its width is known before it is placed, a letter that is missing is known before it
// can become a box, and nothing that a player typed ever stands in the markup.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Font, create } from 'fontkit';
import { PATHS } from '../../../platform/paths.ts';

const GRAPHEMES = new Intl.Segmenter();
/** After a space, unless that would part a day from its month. */
const BREAK = /(?<= )(?<! \d\d? )/;

function graphemesOf(text: string): string[] {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

/** One weight of a typeface, whose alphabets are in several files. */
class Typeface {
  private readonly fonts: Font[];

  constructor(name: string) {
    const folder = join(PATHS.pictures, name);
    const files = readdirSync(folder).sort();
    this.fonts = files.map((file) => create(readFileSync(join(folder, file))) as Font);
  }

  canSpell(text: string): boolean {
    return graphemesOf(text).every((grapheme) => this.fontFor(grapheme));
  }

  widthOf(text: string, size: number): number {
    return this.runsOf(text).reduce(
      (width, { font, letters }) => width + (font.layout(letters).advanceWidth * size) / font.unitsPerEm,
      0,
    );
  }

  /** Lines no wider than `width`. A word is cut only if it is wider by itself. */
  wrap(text: string, size: number, width: number): string[] {
    const fits = (line: string): boolean => this.widthOf(line.trimEnd(), size) <= width;
    const lines = [''];
    for (const piece of text.split(BREAK).flatMap((word) => (fits(word) ? word : graphemesOf(word)))) {
      const line = lines.pop() ?? '';
      lines.push(...(fits(line + piece) ? [line + piece] : [line, piece]));
    }
    return lines.map((line) => line.trim());
  }

  /** A line of text whose baseline begins at `x`, `y`. */
  draw(text: string, x: number, y: number, size: number, colour: string): string {
    let pen = x;
    const outlines = this.runsOf(text).flatMap(({ font, letters }) => {
      const scale = size / font.unitsPerEm;
      const { glyphs, positions } = font.layout(letters);
      return glyphs.map((glyph, index) => {
        const { xOffset, yOffset, xAdvance } = positions[index]!;
        const outline = glyph.path.transform(scale, 0, 0, -scale, pen + xOffset * scale, y - yOffset * scale);
        pen += xAdvance * scale;
        return outline.toSVG();
      });
    });
    return `<path fill="${colour}" d="${outlines.join('')}"/>`;
  }

  private fontFor(grapheme: string): Font | undefined {
    const points = Array.from(grapheme, (character) => character.codePointAt(0)!);
    return this.fonts.find((font) => points.every((point) => font.hasGlyphForCodePoint(point)));
  }

  /** The stretches of a text that one file can draw. */
  private runsOf(text: string): { font: Font; letters: string }[] {
    const runs: { font: Font; letters: string }[] = [];
    for (const grapheme of graphemesOf(text)) {
      const [font, last] = [this.fontFor(grapheme), runs.at(-1)];
      if (last && last.font === font) last.letters += grapheme;
      else if (font) runs.push({ font, letters: grapheme });
    }
    return runs;
  }
}

export const DISPLAY = new Typeface('fraunces-600');
export const TEXT = new Typeface('barlow-semi-condensed-500');
export const RANK = new Typeface('barlow-semi-condensed-700');
