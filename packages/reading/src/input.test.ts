import { VARIANTS, dealFromSeed, parseSeed, replayRecord, unwrap } from '@spinneret/engine';
import { say } from '@spinneret/words/english';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodingOf } from './encoding.ts';
import { readInput as read } from './input.ts';
import { readRecord } from './read.ts';

const start = dealFromSeed(VARIANTS.spiderette, unwrap(parseSeed('lines')));
const record = { variant: 'spiderette', start, actions: ['deal', 'undo'] };

/** The first thing wrong with each value of a text, as the command and the import page find it. */
function faultsOf(text: string) {
  return read(text).map(({ line, value }) => {
    const parsed = value.ok ? readRecord(value.value) : value;
    const end = parsed.ok ? replayRecord(parsed.value) : parsed;
    return end.ok ? null : `${line}: ${say(end)}`;
  });
}

describe('JSON Lines', () => {
  const line = JSON.stringify(record);
  const pretty = JSON.stringify(record, null, 2);

  test('forgive a byte-order mark, any line ending, blank lines and pretty-printing', () => {
    const items = read(`\uFEFF${line}\r\n\r\n${line}\r${pretty}\n${pretty}`);
    expect(items.map(({ value }) => unwrap(value))).toEqual([record, record, record, record]);
    expect(items.slice(0, 3).map((item) => item.line)).toEqual([1, 3, 4]);
  });

  test('forgive code fences, and a list of records', () => {
    const items = read(['```json', JSON.stringify([record, record], null, 2), '```'].join('\n'));
    expect(items.map(({ value }) => unwrap(value))).toEqual([record, record]);
  });

  test('go on after a line that is cut short, wherever it is cut', () => {
    for (let length = 1; length < line.length; length++) {
      expect(faultsOf(`${line.slice(0, length)}\n${line}`), `cut at ${length}`).toEqual([
        expect.stringMatching(/^1: /),
        null,
      ]);
    }
  });

  test('name the line of a fault inside a pretty-printed record', () => {
    expect(faultsOf(pretty.replace('"start":', '"start"'))[0]).toMatch(/^3: This is not JSON/);
  });

  test.each([
    ['curled quotes', line.replace(/"([^"]*)"/g, '“$1”')],
    ['German quotes and no-break spaces', pretty.replace(/"([^"]*)"/g, '„$1“').replaceAll(' ', '\u00a0')],
    ['a comma after a last item', line.replace(']', ',]').replace(/}$/, ',}')],
    ['a comma after the record', `${line},`],
    ['comment lines', `// From Tuesday\n# and Wednesday\n${line} // the end`],
    ['a comment inside', pretty.replace('"start"', '// the deal\n"start"')],
  ])('forgive %s', (_, text) => expect(read(text).map(({ value }) => unwrap(value))).toEqual([record]));

  test('keep a curly quote that stands inside a string', () => {
    expect(unwrap(read('{"comment": "a “b”",}')[0].value)).toEqual({ comment: 'a “b”' });
  });

  test('tell UTF-16 with or without its mark', () => {
    const files = ['\uFEFF{}', '{}'].flatMap((text) => [
      Buffer.from(text),
      Buffer.from(text, 'utf16le'),
      Buffer.from(text, 'utf16le').swap16(),
    ]);
    expect(files.map(encodingOf)).toEqual(['utf-8', 'utf-16le', 'utf-16be', 'utf-8', 'utf-16le', 'utf-16be']);
  });
});

test('a record with any stretch replaced gets an answer', () => {
  const texts = fc.constantFrom(JSON.stringify(record), JSON.stringify(record, null, 1));
  const junk = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'{}[]",:\\\n#7S') }));
  const check = (text, place, length, inserted) => {
    const at = place % text.length;
    return faultsOf(text.slice(0, at) + inserted + text.slice(at + length)).length > 0;
  };
  fc.assert(fc.property(texts, fc.nat(), fc.nat(8), junk, check), { seed: 1, numRuns: 500 });
});

test.each([
  ['{"variant": "a" "start": 1}', 'a comma is missing before "start"'],
  ['{"variant" "a"}', 'a colon is missing before "a"'],
  ["{'variant': 1}", 'single quotes'],
  ['{variant: 1}', '"variant" stands outside quotation marks'],
  ['{\n"variant": "a,\n"start": 1\n}', '2: This is not JSON: a quotation mark is never closed'],
  ['{"variant": 1}:', '":" is out of place'],
  ['{"variant": [1', 'a bracket is never closed'],
  [`{"variant": ${'['.repeat(50_000)}x${']'.repeat(50_000)}}`, 'nest too deep'],
])('broken JSON is told its cause: %#', (text, cause) => {
  expect(faultsOf(text)).toEqual([expect.stringContaining(cause)]);
});

describe('a file of another program', () => {
  const notRecord = (line: number) => expect.stringMatching(`^${line}: This is not a record or a table.`);

  test.each([
    ['XML', '<?xml version="1.0"?>\n<game variant="spider">\n  <card id="7"/>\n</game>'],
    ['bytes', 'PK\u0003\u0004\0\n{\0\u0001\n\ufffd\n'],
    ['JSON', '{"piles": [["KH"]]}'],
    ['pretty-printed JSON', JSON.stringify({ piles: [{ cards: [] }, { cards: [] }] }, null, 2)],
  ])('gets one error: %s', (_, text) => expect(faultsOf(text)).toEqual([notRecord(1)]));

  test('is not assumed of stray lines above a record, which each get their answer', () => {
    expect(faultsOf(`My games\nfrom May\n${JSON.stringify(record)}`)).toEqual([notRecord(1), notRecord(2), null]);
  });
});

test('gives up on a text after 2,000 faults', () => {
  expect(read('{a\n'.repeat(80_000))).toHaveLength(2000);
});
