import { Linter } from 'eslint';
import svelte from 'eslint-plugin-svelte';
import { expect, test } from 'vitest';
import { words } from '../../tooling/lint-words.js';

const rules = { 'words/no-stray-text': 'error', 'words/no-early-words': 'error' };
const config = [...svelte.configs.base, { plugins: { words }, rules }];
const faultsOf = (code: string) =>
  new Linter().verify(code, config, 'Page.svelte').map(({ messageId, message }) => messageId ?? message);

test.each([
  '<p>won</p>',
  '<p>{count} cards</p>',
  "<p>{won ? 'won' : ''}</p>",
  '<img alt="card" />',
  '<b aria-label="column {number}"></b>',
  '<Empty heading="No games yet" />',
  "<script>toast('copied');</script>",
  "<script>const tabs = [{ value: 'all', label: 'all' }];</script>",
  "<script>const verb = () => 'Play';</script>",
  '<script>const left = (count) => `${count} cards`;</script>',
])('text is caught in %s', (code) => expect(faultsOf(code)).toEqual(['text']));

test.each([
  '<p class="small muted" title={t(\'daily.title\')}>{t(`variant.${id}`)} · {count}</p>',
  '<Button kind="primary" href="/help/{id}" /><b>Spinneret</b><style>p { margin: 0 auto; }</style>',
  "<script>if (key === 'Enter') api('GET /games/:id'); document.querySelector('main h1');</script>",
  "<script module>const title = () => t('daily.title');</script><script>const lead = t('daily.lead');</script>",
])('code passes in %s', (code) => expect(faultsOf(code)).toEqual([]));

test('a fixed locale is caught', () => expect(faultsOf("{count.toLocaleString('en')}")).toEqual(['locale']));

test('words are not asked for while a module loads', () => {
  expect(faultsOf("<script module>const title = t('daily.title');</script>")).toEqual(['early']);
});
