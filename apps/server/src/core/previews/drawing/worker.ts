import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg, initWasm } from '@resvg/resvg-wasm';
import { PATHS } from '../../../platform/paths.ts';
import { type Poster, drawPoster } from './poster.ts';

await initWasm(readFileSync(join(PATHS.pictures, 'resvg.wasm')));

/** A poster as a PNG. WebAssembly's memory is not collected, so it is freed here. */
export default function paint(poster: Poster): Uint8Array {
  const drawing = new Resvg(drawPoster(poster));
  try {
    const image = drawing.render();
    const png = image.asPng();
    image.free();
    return png;
  } finally {
    drawing.free();
  }
}
