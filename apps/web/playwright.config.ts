import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findChromium } from './tooling/chromium.ts';

export default defineConfig({
  testDir: 'src',
  projects: [
    { name: 'chromium', testMatch: '**/*.spec.ts', testIgnore: /\.(firefox|webkit|cluster)\.spec\.ts$/ },
    // These need more than Chromium: Firefox, WebKit, and Postgres with Redis.
    { name: 'firefox', testMatch: '**/*.firefox.spec.ts' },
    { name: 'webkit', testMatch: '**/*.webkit.spec.ts' },
    { name: 'cluster', testMatch: '**/*.cluster.spec.ts' },
  ],
  // Each worker runs a server and a browser, and spends much of its time waiting for one of them.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  // No test measures time; these limits only end a test that hangs.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: {
      executablePath: findChromium(),
      args: ['--host-resolver-rules=MAP spinneret.test 127.0.0.1', '--no-proxy-server'],
    },
    viewport: { width: 1024, height: 768 },
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
