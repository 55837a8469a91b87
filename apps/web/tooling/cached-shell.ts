import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Plugin, type Rolldown, build } from 'vite';
import type { VitePWAOptions } from 'vite-plugin-pwa';
import { BUILD_TARGET } from './browsers.ts';
import { WORDS_DEFINED } from './words.ts';

const ICON = new URL('../public/favicon.svg', import.meta.url);
const OWN_WORKER_CODE = fileURLToPath(new URL('../src/app/service-worker.ts', import.meta.url));

/** Our own part of the service worker, as one plain script. */
async function buildOwnWorkerCode(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: WORDS_DEFINED,
    build: {
      target: BUILD_TARGET,
      write: false,
      lib: { entry: OWN_WORKER_CODE, name: 'ownWorkerCode', formats: ['iife'] },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/** One page is kept for every language, so it says nothing until its script has chosen one. */
function withoutLanguage(html: string): string {
  return html
    .replace(' lang="en"', '')
    .replace(/<link rel="preload".*/, '')
    .replace(/(?<=<title>)[^<]*/, 'Spinneret');
}

/**
 * Tells the service worker what to keep. While it installs, a node of another release may answer, so it keeps nothing
 * that it cannot tell apart: the page is copied under a name made from its content, and the icon has a checksum.
 */
export function cachedShell(): Plugin & { integration: VitePWAOptions['integration'] } {
  let shell: string;
  let ownWorkerCode: string;
  return {
    name: 'cached-shell',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const index = bundle['index.html'];
      if (index?.type !== 'asset') throw new Error('The build made no index.html.');
      const emit = (name: string, source: string): string =>
        this.getFileName(this.emitFile({ type: 'asset', name, source }));
      shell = emit('shell.html', withoutLanguage(String(index.source)));
      ownWorkerCode = emit('service-worker.js', await buildOwnWorkerCode());
    },
    integration: {
      beforeBuildServiceWorker({ workbox }) {
        const integrity = `sha256-${createHash('sha256').update(readFileSync(ICON)).digest('base64')}`;
        workbox.globPatterns = ['assets/*.{html,js,json,css,svg,png,woff2}'];
        workbox.globIgnores = ['assets/words-*.json', ownWorkerCode];
        workbox.importScripts = [ownWorkerCode];
        workbox.additionalManifestEntries = [{ url: 'favicon.svg', revision: integrity, integrity }];
        workbox.navigateFallback = shell;
      },
    },
  };
}
