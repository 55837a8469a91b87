import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** The oldest browsers that are supported. */
export const BROWSERS = { chrome: '100', firefox: '115', safari: '15.4', safari_ios: '15.4' } as const;

export const BUILD_TARGET = Object.entries(BROWSERS).map(([name, version]) => name.replace('safari_', '') + version);

const CHECK = new URL('../src/browser-check.js', import.meta.url);

/** Adds the script that speaks to an older browser. It cannot be a module, so Vite would not take it in by itself. */
export function browserCheck(): Plugin {
  let reference: string;
  let fileName: string;
  return {
    name: 'browser-check',
    apply: 'build',
    buildStart() {
      reference = this.emitFile({ type: 'asset', name: 'browser-check.js', source: readFileSync(CHECK) });
    },
    renderStart() {
      fileName = this.getFileName(reference);
    },
    transformIndexHtml: (html) => html.replace('/src/browser-check.js', `/${fileName}`).replace(' vite-ignore', ''),
  };
}
