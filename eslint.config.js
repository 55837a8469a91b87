import { readFileSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import boundaries from 'eslint-plugin-boundaries';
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

/**
 * Lets the code in `root` import only from its own room and from the floors below it. A room is a pattern of files, and
 * the floors are given from the top down. What is in no room may import nothing, and may not be imported.
 */
function floors(root, plan) {
  const rooms = plan.flat();
  const policies = plan.flatMap((floor, level) =>
    floor.map((room) => ({
      from: { file: { categories: room } },
      allow: { to: { file: { categories: [room, ...plan.slice(level + 1).flat()] } } },
    })),
  );
  return {
    files: [`${root}/**/*.{ts,svelte}`],
    ignores: TESTS,
    plugins: { boundaries },
    settings: {
      'boundaries/root-path': fileURLToPath(new URL(root, import.meta.url)),
      'boundaries/files': rooms.map((room) => ({ pattern: room, category: room })),
      'boundaries/files-single-match': true,
      'boundaries/flag-as-external': { customSourcePatterns: ['#*'] },
    },
    rules: {
      'boundaries/no-unknown-files': 'error',
      'boundaries/dependencies': ['error', { default: 'disallow', checkUnknownLocals: true, policies }],
    },
  };
}

/** Each feature is a room of its own, so none can import another. */
function featuresOf(root) {
  return readdirSync(new URL(`${root}/features`, import.meta.url)).map((name) => `features/${name}/**`);
}

/** The folder of the server that owns each model. A new model cannot be used until it is placed. */
const OWNERS = {
  'core/games': ['Game', 'Deal', 'Action', 'PackedLog', 'Result', 'HintKey'],
  'core/players': ['Player', 'Token'],
  'core/contests': ['Contest', 'Entrant'],
  'core/standings': ['Standing', 'Milestone', 'StandingChange'],
  'core/marks': ['FirstPlay'],
  'features/account': ['Code'],
  'features/accuracy': ['Review', 'Exercise'],
  'features/challenges': ['ReceivedChallenge'],
  'features/clubs': ['Club', 'Member', 'RoundSchedule', 'Season', 'SeasonFinish', 'Round', 'ClubInvitation'],
  'features/dailies': ['Daily'],
  'features/moderation': ['Report', 'Moderation'],
  'features/offline': ['OfflineGame'],
  'features/pairing': ['Seeker', 'Rating', 'RatingChange'],
  'features/player-settings': ['PlayerSettings'],
  'features/puzzles': ['Puzzler', 'PuzzleAttempt', 'PuzzleRating'],
  'features/races': ['RemovedRacer'],
  'features/reminders': ['CalendarFeed', 'PushKeys', 'PushSubscription', 'SentPush'],
  platform: ['Service', 'Job', 'SharedAsset'],
};

/** Lets `folder` use its own tables alone, through Prisma or in SQL. The core's folders may also read each other's. */
function tablesOf(folder) {
  const schema = readFileSync(new URL('prisma/schema.prisma', import.meta.url), 'utf8');
  const bans = [...schema.matchAll(/^model (\w+) [^]*?@@map\("(\w+)"\)/gm)].flatMap(([, model, table]) => {
    const owner = Object.keys(OWNERS).find((each) => OWNERS[each].includes(model));
    if (owner === folder) return [];
    const mayRead = folder.startsWith('core') && owner?.startsWith('core');
    const methods = `create|update|upsert|delete${mayRead ? '' : '|find[FMU]|count$|aggregate|groupBy'}`;
    const clauses = `INTO|UPDATE|${mayRead ? 'DELETE FROM' : 'FROM|JOIN'}`;
    const delegate = model[0].toLowerCase() + model.slice(1);
    return [
      `CallExpression[callee.object.property.name=${delegate}][callee.property.name=/^(${methods})/]`,
      `TemplateElement[value.raw=/\\b(${clauses})\\s+${table}\\b/]`,
    ].map((selector) => ({
      selector,
      message: `The table ${table} belongs to ${owner ?? 'nobody yet'}. Call its owner.`,
    }));
  });
  const files = [`apps/server/src/${folder}/**/*.ts`];
  return { files, ignores: TESTS, rules: { 'no-restricted-syntax': ['error', ...bans] } };
}

const noNode = { group: ['node:*'], message: 'This code also runs in browsers.' };
const noSchemas = {
  regex: '^@spinneret/protocol$',
  allowTypeImports: true,
  message: 'Take only types from here, so that zod stays out of the page. Values are in /constants.',
};
const onlyTheDealer = {
  regex: '/(session[.]svelte|server-dealer)[.]ts$|^@spinneret/client$',
  allowImportNames: ['session'],
  message: 'Ask the dealer, so that the game may also live on the device.',
};
const SERVER = ['engine', 'protocol', 'reading', 'solver'];
const WEB = [...SERVER, 'client'];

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
    files: ['packages/*/src/**/*.ts', 'apps/{server,cli,bench,system-tests,training}/src/**/*.ts', 'scripts/**/*.ts'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['apps/web/src/**/*.{ts,svelte}'],
    ignores: [...TESTS, 'apps/web/src/i18n/**'],
    plugins: { words },
    rules: { 'words/no-stray-text': 'error', 'words/no-early-words': 'error' },
  },
  imports('packages/words', [], [noNode]),
  imports('packages/words/src/files', []),
  imports('packages/engine', [], [noNode]),
  imports('packages/reading', ['engine'], [noNode]),
  imports('packages/solver', ['engine'], [noNode]),
  imports('packages/protocol', ['engine'], [noNode]),
  imports('packages/client', ['engine', 'protocol'], [noNode, noSchemas]),
  imports('apps/web/src', WEB, [noNode, noSchemas]),
  imports('apps/web/src/game/{play,coach,replay}', WEB, [noNode, noSchemas, onlyTheDealer]),
  imports('apps/server', SERVER),
  imports('apps/cli', [...SERVER, 'server']),
  imports('apps/training', ['engine', 'solver']),
  imports('apps/system-tests', [...SERVER, 'client', 'server']),
  imports('apps/bench', [...SERVER, 'client', 'server', 'system-tests', 'training']),
  ['**', 'core', ...Object.keys(OWNERS)].map(tablesOf),
  floors('apps/web/src', [
    ['main.ts'],
    ['app/**'],
    ['pages/**'],
    featuresOf('apps/web/src'),
    ['game/replay/**', 'game/rivals/**'],
    ['game/coach/**', 'game/position/**'],
    ['game/play/**'],
    ['game/dealer/**', 'game/input/**', 'game/settings/**'],
    ['table/**'],
    ['ui/**'],
    ['platform/**'],
    ['i18n/**'],
  ]),
  floors('apps/server/src', [
    ['index.ts'],
    ['app/**'],
    featuresOf('apps/server/src'),
    ['core/*.ts'],
    ['core/contests/**', 'core/marks/**'],
    ['core/access/**', 'core/live/**', 'core/previews/**', 'core/solving/**', 'core/standings/**'],
    ['core/games/**'],
    ['core/players/**'],
    ['platform/backup/**', 'platform/http/**', 'platform/realtime/**'],
    ['platform/{platform,jobs,failure,limits,push,threads,time-zones}.ts'],
    ['platform/database/**'],
    ['platform/*.ts'],
  ]),
);
