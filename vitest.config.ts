import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts'],
    // These need installed servers: see `npm run test:faults`.
    exclude: ['**/node_modules', 'apps/system-tests'],
    // A worker loads the server and compiles the embedded database once, for all the files that it runs.
    isolate: false,
    setupFiles: ['apps/server/src/testing/setup.ts'],
    // Vitest puts a getter before every import, which halves the speed of a search. Node loads these itself.
    server: { deps: { external: [/\/packages\/(engine|solver|words)\/src\/(?!.*\.test\.ts)/] } },
    execArgv: ['--import', 'tsx'],
    maxWorkers: Math.min(availableParallelism(), 6),
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // No test measures time; these limits only end a test that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
