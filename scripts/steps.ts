import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type BuildOptions, type Plugin, build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

export type StepName = 'prisma' | 'languages' | 'pictures' | 'command' | 'web';

interface Step {
  needs?: StepName[];
  inputs: string[];
  output: string;
  run(): Promise<unknown> | void;
}

const NOT_INPUT = /^(node_modules|generated|testing|test-results)$|\.(test|spec)\.ts$/;
const LANGUAGES = 'packages/words/languages';
const COMMON_INPUTS = ['package.json', 'pnpm-lock.yaml', 'tsconfig.json', 'scripts', 'packages'];

/** jsonc-parser's main file is UMD, whose calls of `require` no bundler can follow. */
const JSONC_AS_MODULE: Plugin = {
  name: 'jsonc-as-module',
  setup(bundler) {
    bundler.onResolve({ filter: /^jsonc-parser$/ }, ({ kind, resolveDir }) =>
      bundler.resolve('jsonc-parser/lib/esm/main.js', { kind, resolveDir }),
    );
  },
};

/** Under Node, a part of fontkit reads a table from a file beside its own. Its form for browsers holds the table. */
const INLINE_UNICODE_TABLE: Plugin = {
  name: 'inline-unicode-table',
  setup(bundler) {
    bundler.onResolve({ filter: /^#binary-trie$/ }, ({ kind, resolveDir }) =>
      bundler.resolve('./binaryTrie.browser.js', { kind, resolveDir }),
    );
  },
};

export const COMMAND_BUNDLE: BuildOptions = {
  entryPoints: {
    spinneret: 'apps/cli/src/main.ts',
    'database-worker': 'apps/server/src/platform/database/embedded-worker.ts',
    'picture-worker': 'apps/server/src/core/previews/drawing/worker.ts',
    'solver-worker': 'apps/server/src/core/solving/worker.ts',
  },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  // Lets `deal` and `solve` start without loading the server.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // PGlite and Piscina load files that lie beside their own, so they are installed and not bundled.
  external: ['@electric-sql/pglite', 'piscina', 'pg-native'],
  plugins: [JSONC_AS_MODULE, INLINE_UNICODE_TABLE],
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire as createBundleRequire } from 'node:module';\nconst require = createBundleRequire(import.meta.url);",
  },
  logLevel: 'warning',
};

function generatePrismaClient(): void {
  const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
  // Naming any existing file as the schema engine keeps Prisma from downloading one.
  const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  execFileSync(process.execPath, [prisma, 'generate', '--no-hints'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
}

export const STEPS: Record<StepName, Step> = {
  prisma: {
    inputs: ['prisma/schema.prisma', 'pnpm-lock.yaml'],
    output: 'apps/server/src/platform/database/generated',
    run: generatePrismaClient,
  },
  languages: {
    inputs: [LANGUAGES],
    output: 'dist/languages',
    run() {
      rmSync('dist/languages', { recursive: true, force: true });
      cpSync(LANGUAGES, 'dist/languages', { recursive: true, filter: (path) => !path.endsWith('.md') });
    },
  },
  pictures: {
    needs: ['languages'],
    inputs: [
      'pnpm-lock.yaml',
      'scripts/pictures.ts',
      'apps/web/tooling/court-figures.ts',
      'apps/web/public/favicon.svg',
      LANGUAGES,
    ],
    output: 'dist/pictures',
    async run() {
      const { readLanguages } = await import('../packages/words/src/files/read.ts');
      (await import('./pictures.ts')).gatherPictureParts('dist/pictures', readLanguages(LANGUAGES));
    },
  },
  command: {
    needs: ['prisma', 'pictures'],
    inputs: [...COMMON_INPUTS, 'prisma', 'apps/cli', 'apps/server'],
    output: 'dist/spinneret.js',
    run() {
      rmSync('dist/chunks', { recursive: true, force: true });
      return build(COMMAND_BUNDLE);
    },
  },
  web: {
    inputs: [...COMMON_INPUTS, 'apps/web'],
    output: 'dist/web/index.html',
    async run() {
      const vite = await import('vite');
      await vite.build({ root: 'apps/web', logLevel: 'warn' });
    },
  },
};

function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !NOT_INPUT.test(name));
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}

function digestOf(inputs: string[]): string {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

function stampOf(name: StepName): string {
  return `node_modules/.cache/spinneret/${name}`;
}

/** Makes the next build run a step again. */
export function forgetStep(name: StepName): void {
  rmSync(stampOf(name), { force: true });
}

/** npm only warns about `engines`, and Prisma and Vite would then fail with a stack trace. */
function checkNode(): void {
  if (process.features.require_module) return;
  console.error(`Spinneret cannot be built with Node ${process.versions.node}. Install Node ${manifest.engines.node}.`);
  process.exit(1);
}

/** Runs a step unless its output was built from these very inputs. */
export async function runStep(name: StepName): Promise<void> {
  checkNode();
  const step = STEPS[name];
  for (const needed of step.needs ?? []) await runStep(needed);
  const stamp = stampOf(name);
  const digest = digestOf(step.inputs);
  if (existsSync(step.output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error(`Building ${name}…`);
  forgetStep(name);
  await step.run();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}
