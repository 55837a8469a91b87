import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { words } from './apps/web/tooling/lint-words.js';

const TESTS = ['**/*.test.ts', '**/*.spec.ts', '**/testing/**'];

/** Lets the code in `folder` import only the words, the named workspace packages, and none of the `banned` patterns. */
function imports(folder, allowed, banned = []) {
  const workspace = {
    group: ['@spinneret/*', ...['words', ...allowed].map((name) => `!@spinneret/${name}`)],
    message: `${folder} may use: ${allowed.join(', ') || 'no other package'}.`,
  };
  const byPath = { regex: '^\\.\\./.*\\b(src|apps|packages)/', message: 'Import another package by its name.' };
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [workspace, byPath, ...banned] }] },
  };
}

const noNode = { group: ['node:*'], message: 'This code also runs in browsers.' };
const noSchemas = {
  regex: '^@spinneret/protocol$',
  allowTypeImports: true,
  message: 'Take only types from here, so that zod stays out of the page. Values are in /constants.',
};
const noFeatures = {
  regex: '/(dailies|races|boards|secrets|challenges|identity)/',
  message: 'Games know no other feature by name: ask the policy.',
};
const SERVER = ['engine', 'protocol', 'solver'];

export default defineConfig(
  globalIgnores(['**/dist', '**/generated', '**/test-results', '.spinneret']),
  js.configs.recommended,
  typescript.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['packages/*/src/**/*.ts', 'apps/{server,cli,bench}/src/**/*.ts', 'scripts/**/*.ts'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['apps/web/src/**/*.{ts,svelte}'],
    ignores: [...TESTS, 'apps/web/src/i18n/**'],
    plugins: { words },
    rules: { 'words/no-stray-text': 'warn', 'words/no-early-words': 'error' },
  },
  imports('packages/words', [], [noNode]),
  imports('packages/engine', [], [noNode]),
  imports('packages/solver', ['engine'], [noNode]),
  imports('packages/protocol', ['engine'], [noNode]),
  imports('packages/client', ['engine', 'protocol'], [noNode, noSchemas]),
  imports('apps/web/src', ['engine', 'protocol', 'client', 'solver'], [noNode, noSchemas]),
  imports('apps/server', SERVER),
  imports('apps/server/src/games', SERVER, [noFeatures]),
  imports('apps/cli', [...SERVER, 'server']),
  imports('apps/bench', [...SERVER, 'client', 'server']),
);
