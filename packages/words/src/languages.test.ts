import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { languageFaults } from './checking/faults.ts';
import * as areas from './en/index.ts';
import { readLanguages } from './files/read.ts';
import { AREAS, SOURCE_LANGUAGE, compileAreas } from './languages.ts';
import { phrase } from './phrase.ts';
import { namesFrom } from './player-names.ts';
import { createSpeaker } from './speaker.ts';

const LANGUAGES = readLanguages(fileURLToPath(new URL('../languages', import.meta.url)));

function faultsOf(language: object, source = {}) {
  const faults = languageFaults({ ...SOURCE_LANGUAGE, messages: {}, ...language }, source);
  return faults.map(({ fault }) => fault);
}

function folderWith(name: string, content: string | Buffer) {
  const folder = mkdtempSync(join(tmpdir(), 'spinneret-languages-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return folder;
}

test.each(AREAS)('every key of %s begins with that name, by which the build finds its file', (area) => {
  expect(area).toMatch(/^[a-z]+$/);
  expect(Object.keys(areas[area]).filter((key) => !key.startsWith(`${area}.`))).toEqual([]);
});

test.each(LANGUAGES)('$tag has every message, with the right placeholders and plural forms', (language) => {
  expect(languageFaults(language)).toEqual([]);
  expect(compileAreas(language).size).toBe(AREAS.length);
});

test.each([
  ['de', '<b>{name}</b>: {days, number}', []],
  ['de', '<b>{name}</b>: {days, plural, =1 {ein Tag} other {# Tage}}', []],
  ['de', undefined, ['missing']],
  ['de', '', ['missing']],
  ['de', '<b>{name}</b>: {tage, number}', ['wrong placeholder tage', 'leaves out days']],
  ['de', '<i>{name}</i>: {days}', ['wrong tag i', 'leaves out b']],
  ['de', '<b>{name, number}</b>: {days}', ['wrong placeholder name']],
  ['de', '<b>{name}: {days}', [expect.stringContaining('not ICU')]],
  ['de', '<b>{name}</b>: {days, plural, one {Tag} other {Tage}}', ['leaves out days']],
  ['de', '<b>{name}</b>: {days, plural, other {# Tage}}', ['days lacks the plural form one']],
  ['fr', '<b>{name}</b>: {days, plural, =1 {un jour} other {# jours}}', ['days lacks the plural form one']],
  ['fr', '<b>{name}</b>: {days, selectordinal, other {#e}}', ['days lacks the plural form one']],
  ['fr', "<b>{name}</b>: d'{days}", ['leaves out days']],
  ['pl', '<b>{name}</b>: {days, plural, one {#} few {#} other {#}}', ['days lacks the plural form many']],
  ['ja', '<b>{name}</b>: {days, plural, one {#} other {#}}', [expect.stringContaining('never takes')]],
])('in %s, %j has the faults %j', (tag, text, faults) => {
  const source = { 'a.b': '<b>{name}</b>: {days, plural, other {# days}}' };
  expect(faultsOf({ tag, messages: { 'a.b': text } }, source)).toEqual(faults);
});

test.each([
  ['a.b', '{won, select, yes {won} other {played}}', '{won, select, ja {x} other {y}}', ['won lacks the case yes']],
  ['a.b', '{sets, plural, =0 {} other {# sets}}', '{sets, number}', ['sets lacks the case =0']],
  ['a.b', '{gaps, plural, one {the gap} other {the gaps}}', '空位', []],
  ['a.b', '{moves, plural, one {} other {in {movesInWords} moves}}', '{moves}步', []],
  ['refusal.b', '{rank, select, A {An} other {A}} {rankName}', '{rankName}', []],
])('%s, %j, as %j has the faults %j', (key, english, text, faults) => {
  expect(faultsOf({ tag: 'zh-Hans', messages: { [key]: text } }, { [key]: english })).toEqual(faults);
});

test('a message that English lacks is a fault, and so is a language with no name', () => {
  expect(faultsOf({ name: ' ', messages: { 'a.gone': 'x' } })).toEqual(['missing', 'no such message']);
});

test('made-up names keep each quality with the creatures that it agrees with, and must be many and plain', () => {
  const pattern = '{creature} {quality}';
  const playerNames = [
    { pattern, qualities: ['Astuto'], creatures: ['Zorro', 'Búho'] },
    { pattern, qualities: ['Astuta', 'Extraordinariamente  Veloz'], creatures: ['Nutria'] },
  ];
  expect(namesFrom(playerNames).slice(0, 3)).toEqual(['Zorro Astuto', 'Búho Astuto', 'Nutria Astuta']);
  expect(faultsOf({ playerNames })).toEqual([
    'makes 4 names, and needs 1000',
    expect.stringContaining('more than plain letters'),
    expect.stringContaining('more than 24 characters'),
  ]);
});

const FILE = JSON.stringify({ name: 'Français', playerNames: [], messages: {} }, null, 2);

test('a language is its file alone, as any editor saves it', () => {
  const languages = readLanguages(folderWith('fr-CA.json', `\ufeff${FILE.replaceAll('\n', '\r\n')}`));
  expect(languages.map(({ tag, name }) => `${tag} ${name}`)).toEqual(['en English', 'fr-CA Français']);
});

test.each([
  ['french.json', FILE, /french\.json .* by its language’s tag/],
  ['fr.json', Buffer.from(FILE, 'latin1'), /fr\.json .* utf-8/],
  ['fr.json', FILE.replace('"messages"', '"mesages"'), /fr\.json .*mesages/s],
  ['fr.json', FILE.slice(0, -1), /fr\.json .*JSON/],
])('a faulty %s is refused with its cause', (name, content, cause) => {
  expect(() => readLanguages(folderWith(name, content))).toThrow(cause);
});

function speakerOf(tag: string, messages: Record<string, string>, locale?: string) {
  const sent = JSON.parse(JSON.stringify([...compileAreas({ ...SOURCE_LANGUAGE, tag, messages }).values()]));
  const compiled = Object.assign({}, ...sent);
  return createSpeaker(tag, (key) => compiled[key], locale);
}

test('a compiled area speaks by its own language’s rules, and keeps a value as text', () => {
  const { t, partsOf } = speakerOf('fr', {
    'ui.copy': '{days, plural, one {# jour} other {# jours}}',
    'ui.share': '<b>{name}</b> : {span}',
  });
  expect([0, 2.5].map((days) => t('ui.copy', { days }))).toEqual(['0 jour', '2,5 jours']);
  expect(partsOf('ui.share', { name: '<b>{x}', span: phrase('ui.copy', { days: 2 }) }, ['b'])).toEqual([
    { tag: 'b', parts: ['<b>{x}'] },
    ' : 2 jours',
  ]);
  expect(t('ui.close')).toBe('Close');
  expect(() => t('ui.unknown')).toThrow('ui.unknown');
});

test('numbers and days follow the reader’s region, and plurals the language as it was written', () => {
  const messages = {
    'ui.copy': '{sets, plural, one {# sequência} other {# sequências}}',
    'ui.share': '{date}, {name}',
  };
  expect([0, 1200].map((sets) => speakerOf('pt-BR', messages, 'pt-PT').t('ui.copy', { sets }))).toEqual([
    '0 sequência',
    '1200 sequências',
  ]);
  const values = { date: '2030-01-06', name: '2030-01-06' };
  expect(speakerOf('de', messages, 'de-AT').t('ui.share', values)).toBe('6. Jänner 2030, 2030-01-06');
});
