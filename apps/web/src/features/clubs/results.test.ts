import { expect, test } from 'vitest';
import { seasonCsv, seasonText } from './results.ts';

const row = (name: string, rank: number, places = [rank, 0]) => ({
  rank,
  player: { id: name, name },
  points: 25,
  places,
});

test('a name in a CSV file is text, and never a formula', async () => {
  const names = ['=1+1', '+A1', '-2', '@SUM(A1)', '＝1', 'a;=1+1', 'Zoë "Z", 李'];
  const csv = await seasonCsv({ rounds: [4, 5], table: names.map((name) => row(name, 1)) }, 'en-GB');
  expect(csv.split('\r\n')).toEqual([
    '\ufeff"Player","Place","Points","Round 4","Round 5"',
    ...[`'=1+1`, `'+A1`, `'-2`, `'@SUM(A1)`, `'＝1`, 'a;=1+1', 'Zoë ""Z"", 李'].map((cell) => `"${cell}",1,25,25,`),
    '',
  ]);
});

test.each([
  ...['de', 'de-CH', 'fr', 'es', 'pt-BR', 'nl'].map((locale) => [locale, '"Ann";1;25;25;']),
  ...['en-US', 'es-MX', 'ja', 'zh-Hans'].map((locale) => [locale, '"Ann",1,25,25,']),
])('a CSV file for %s has the row %s', async (locale, line) => {
  expect((await seasonCsv({ rounds: [4, 5], table: [row('Ann', 1)] }, locale)).split('\r\n')[1]).toBe(line);
});

test('a long table is cut short for a chat', () => {
  const table = Array.from({ length: 23 }, (_, index) => row(`P${index + 1}`, index + 1));
  const club = { id: 'c', name: 'Cousins' };
  const lines = seasonText({
    id: 's',
    club,
    number: 2,
    endedAt: null,
    length: 10,
    rounds: [1, 2],
    counted: 2,
    table,
    organiser: false,
  }).split('\n');
  expect(lines.slice(0, 2)).toEqual(['Cousins, season 2 (so far)', '1. P1: 25 points']);
  expect(lines.slice(-2)).toEqual(['20. P20: 25 points', '…and 3 more']);
});
