import { expect, test } from 'vitest';
import * as areas from './en/index.ts';
import { phrase } from './phrase.ts';
import { AREAS, ENGLISH, LANGUAGES, compileArea } from './languages.ts';
import { createSpeaker } from './speaker.ts';
import { translationFaults } from './testing/faults.ts';

test.each(AREAS)('every key of %s begins with that name, by which a page fetches it', (area) => {
  expect(area).toMatch(/^[a-z]+$/);
  expect(Object.keys(areas[area]).filter((key) => !key.startsWith(`${area}.`))).toEqual([]);
});

test.each(Object.keys(LANGUAGES))('%s has every message, with the right placeholders', (language) => {
  expect(translationFaults(ENGLISH, LANGUAGES[language])).toEqual([]);
});

test.each([
  ['<b>{name}</b>: {days, number}', []],
  [undefined, ['a.b: missing']],
  ['<b>{name}</b>: {tage, number}', ['a.b: wrong placeholder tage', 'a.b: leaves out days']],
  ['{name}: {days}', ['a.b: leaves out b']],
  ['<b>{name, number}</b>: {days}', ['a.b: wrong placeholder name']],
  ['<b>{name}: {days}', [expect.stringContaining('not ICU')]],
])('the translation %j has the faults %j', (text, faults) => {
  const source = { 'a.b': '<b>{name}</b> {won, select, yes {won} other {played}} {days, plural, other {# days}}' };
  expect(translationFaults(source, { 'a.b': text })).toEqual(faults);
});

test('a compiled area speaks by its own language’s rules, and keeps a value as text', () => {
  const source = {
    'a.days': '{days, plural, one {# jour} other {# jours}}',
    'a.by': '<b>{name}</b> : {span}',
    'b.c': 'x',
  };
  const messages = JSON.parse(JSON.stringify(compileArea(source, 'a')));
  const { t, partsOf } = createSpeaker('fr', (key) => messages[key]);
  expect([0, 2.5].map((days) => t('a.days', { days }))).toEqual(['0 jour', '2,5 jours']);
  expect(partsOf('a.by', { name: '<b>{x}', span: phrase('a.days', { days: 2 }) }, ['b'])).toEqual([
    { tag: 'b', parts: ['<b>{x}'] },
    ' : 2 jours',
  ]);
  expect(() => t('b.c')).toThrow('b.c');
});
