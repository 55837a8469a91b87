import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import type { VitePWAOptions } from 'vite-plugin-pwa';

const ICON = new URL('../public/favicon.svg', import.meta.url);

/**
 * Tells the service worker what to keep. While it installs, a node of another release may answer, so it keeps nothing
 * that it cannot tell apart: the page is copied under a name made from its content, and the icon has a checksum.
 */
export function cachedShell(): Plugin & { integration: VitePWAOptions['integration'] } {
  let shell: string;
  return {
    name: 'cached-shell',
    enforce: 'post',
    generateBundle(_, bundle) {
      const index = bundle['index.html'];
      if (index?.type !== 'asset') throw new Error('The build made no index.html.');
      shell = this.getFileName(this.emitFile({ type: 'asset', name: 'shell.html', source: index.source }));
    },
    integration: {
      beforeBuildServiceWorker({ workbox }) {
        const integrity = `sha256-${createHash('sha256').update(readFileSync(ICON)).digest('base64')}`;
        workbox.globPatterns = ['assets/*.{html,js,json,css,svg,png,woff2}'];
        workbox.additionalManifestEntries = [{ url: 'favicon.svg', revision: integrity, integrity }];
        workbox.navigateFallback = shell;
      },
    },
  };
}
