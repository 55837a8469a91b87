import { say } from '@spinneret/words/english';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseAction } from './actions.ts';
import { parseCard } from './cards.ts';
import { unwrap } from './outcome.ts';
import { parsePosition, parseView } from './positions.ts';
import { formatRecord, parseRecord, replayRecord } from './records.ts';
import { dealFromSeed, parseSeed } from './seeds.ts';
import { cards, sketch } from './testing/games.ts';
import { VARIANTS } from './variants.ts';

const start = sketch('spiderette', { columns: ['#2H 7S', '8D'] });
const record = { variant: 'spiderette', start, actions: ['0>1:1', 'undo'] };

function faultOf(input) {
  const parsed = parseRecord(input);
  const end = parsed.ok ? replayRecord(parsed.value) : parsed;
  return end.ok ? null : say(end);
}

test.each([
  ['7d', '7D'],
  ['10H', 'TH'],
  ['7♦', '7D'],
  ['q ♠\uFE0F', 'QS'],
  ['14H', undefined],
  ['7', undefined],
  ['7DD', undefined],
])('the card %j is %s', (text, card) => expect(parseCard(text)).toBe(card));

test('actions forgive case and spaces, and nothing else', () => {
  expect(unwrap(parseAction(' 3 > 5 : 2 '))).toEqual({ kind: 'move', from: 3, to: 5, count: 2 });
  expect(unwrap(parseAction('DEAL'))).toEqual({ kind: 'deal' });
  expect(['3>5', '-1>5:2', '3>5:2.5', 'constructor', 7].filter((text) => parseAction(text).ok)).toEqual([]);
});

test('a move that is read again is shared, unless no game could hold it', () => {
  const twice = (text) => new Set([unwrap(parseAction(text)), unwrap(parseAction(text))]).size;
  expect(['12>0:13', '20>0:1', '9>0:100'].map(twice)).toEqual([1, 2, 2]);
});

test('a record leaves out peeks', () => {
  expect(formatRecord(unwrap(parseRecord({ ...record, actions: ['peek', 'resign'] }))).actions).toEqual(['resign']);
});

describe('a bad record names the place and the cause', () => {
  const withColumns = (...texts) => ({
    start: { ...start, columns: start.columns.map((_, at) => cards(texts[at] ?? '')) },
  });

  test.each([
    [{ variant: 'klondike' }, /variant must be one of .*"klondike"/],
    [{ start: undefined }, /In start: A position is an object/],
    [{ start: { ...start, columns: [[]] } }, /Spiderette has 7 columns, but this has 1/],
    [withColumns('#2H 7X', '8D'), /columns\[0\]\[1\] must be a card like 7D or #7D, but is "7X"/],
    [withColumns('7S #2H', '8D'), /columns\[0\] has a face-down card on top/],
    [withColumns('8D #2H 7S'), /columns\[0\] has a face-down card above a face-up one/],
    [withColumns('#2H 7S', '7S'), /too many of 7S; too few of 8D/],
    [{ start: { ...start, collected: ['S'] } }, /65 cards in place of 52/],
    [{ actions: 'deal' }, /actions must be a list/],
    [{ actions: ['deal', 'jump'] }, /Action 2: .*"jump"/],
    [{ actions: ['0>1:1', '0>1:1'] }, /Action 2 \(0>1:1\): A 2 goes only on a 3/],
  ])('case %#', (change, fault) => expect(faultOf({ ...record, ...change })).toMatch(fault));
});

describe('no input makes a reader throw', () => {
  const options = { seed: 1, numRuns: 500 };
  const answered = (outcome) => outcome.ok || say(outcome).length > 0;

  test('any value in any place', () => {
    const check = (value) =>
      [
        parseAction(value),
        parseRecord(value),
        parseView(VARIANTS.spiderette, { ...start, stock: value }),
        ...['variant', 'start', 'actions'].map((key) => parseRecord({ ...record, [key]: value })),
        ...['columns', 'stock', 'collected'].map((key) =>
          parsePosition(VARIANTS.spiderette, { ...start, [key]: value }),
        ),
        parsePosition(VARIANTS.spiderette, { ...start, columns: start.columns.with(2, value) }),
      ].every(answered);
    fc.assert(fc.property(fc.jsonValue(), check), options);
  });

  test('any seed, which is then its own spelling and deals a valid position', () => {
    const check = (prefix, text) => {
      const seed = parseSeed(prefix + text);
      if (!seed.ok) return;
      expect(parseSeed(seed.value)).toEqual(seed);
      expect(parsePosition(VARIANTS.spiderette, dealFromSeed(VARIANTS.spiderette, seed.value)).ok).toBe(true);
    };
    const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.bigInt().map(String), fc.nat().map(String));
    fc.assert(fc.property(fc.constantFrom('', 'pysol:'), texts, check), options);
  });
});
