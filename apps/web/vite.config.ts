import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_TARGET, browserCheck } from './tooling/browsers.ts';
import { cachedShell } from './tooling/cached-shell.ts';
import { chunks } from './tooling/chunks.ts';
import { courtFigures } from './tooling/court-figures.ts';
import { servedPages } from './tooling/served-pages.ts';
import { words } from './tooling/words.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

const shell = cachedShell();
const serviceWorker = VitePWA({
  integration: shell.integration,
  // src/app/updates.ts registers the worker, and chooses the moment for a new release.
  injectRegister: false,
  // tooling/served-pages.ts writes one for each language.
  manifest: false,
  workbox: {
    navigateFallbackDenylist: [/^\/(api|socket\.io|healthz|metrics)\b/, /\.\w+$/],
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
});

// The server fills in each page's head as it sends it, so no compressed copy would be used.
const compressed = compression({ threshold: 1000, exclude: /index\.([\w-]+\.)?html$/ });

const rolldownOptions = {
  // Named by a part of random-js that no page uses.
  external: ['crypto'],
  checks: { bundlerTimings: false },
};

export default defineConfig({
  plugins: [svelte(), words(), courtFigures(), browserCheck(), servedPages(), shell, compressed, serviceWorker],
  build: {
    target: BUILD_TARGET,
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // One small style sheet loads sooner than dozens of tiny ones.
    cssCodeSplit: false,
    rolldownOptions: { ...rolldownOptions, output: { codeSplitting: chunks() } },
  },
  worker: { format: 'es', rolldownOptions },
  // The Host header is passed on unchanged, so the server sees requests from its own origin.
  server: { proxy: { '^/(api|calendar)/': { target: server }, '/socket.io': { target: server, ws: true } } },
});
