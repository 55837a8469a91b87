import { RECORD_EXAMPLE } from '@spinneret/engine';
import { expect, test } from 'vitest';
import { messageOf } from '../../i18n/index.ts';
import { NEARLY_WON } from '../../testing/positions.ts';
import { readTextFile } from '../../ui/text-file.ts';
import { findRecords } from './reading.ts';

const record = (actions: string[]) => JSON.stringify({ ...NEARLY_WON, actions });

test('a UTF-16 file is read, and its record is sent on in the plain notation', async () => {
  const text = await readTextFile(
    new File([Buffer.from(`\uFEFF${record(['1 > 0 : 1']).toLowerCase()}`, 'utf16le')], 'a'),
  );
  expect(findRecords(text.value).findings).toMatchObject([
    { line: 1, outcome: { value: { record: { ...NEARLY_WON, actions: ['1>0:1'] }, end: { status: 'won' } } } },
  ]);
});

test.each([
  [' \n', 'game.json is empty.'],
  ['x'.repeat(2 ** 21 + 1), 'game.json is too large: the limit is 2 MB.'],
  ['PNG\r\n\0\0', `game.json is not a text file, so it is not a record. A record is JSON, like ${RECORD_EXAMPLE}.`],
])('a file that can hold no record is refused: %#', async (content, message) => {
  expect(messageOf(await readTextFile(new File([content], 'game.json')))).toBe(message);
});

test('a record with too many actions is refused before it is sent', () => {
  const [{ outcome }] = findRecords(record(Array(5001).fill(['1>2:1', 'undo']).flat())).findings;
  expect(messageOf(outcome)).toBe('A game holds at most 10000 actions, but this has 10002.');
});

test('of many records, the first 50 are checked', () => {
  const { findings, more } = findRecords(`${record([])}\n`.repeat(53));
  expect([findings.length, more]).toEqual([50, 3]);
});
