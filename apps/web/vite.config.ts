import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { courts } from './tooling/courts.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  plugins: [svelte(), courts(), compression()],
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
  worker: { format: 'es' },
  // The Host header is passed on unchanged, so the server sees requests from its own origin.
  server: { proxy: { '/api': { target: server }, '/socket.io': { target: server, ws: true } } },
});
