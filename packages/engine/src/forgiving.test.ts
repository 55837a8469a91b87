import { say } from '@spinneret/words/english';
import { describe, expect, test } from 'vitest';
import { unwrap } from './outcome.ts';
import { parsePosition, parseView } from './positions.ts';
import { formatRecord, parseRecord } from './records.ts';
import { dealFromSeed, parseSeed, pysolNumberIn } from './seeds.ts';
import { viewOfPosition } from './table.ts';
import { sketch } from './testing/games.ts';
import { VARIANTS } from './variants.ts';

const start = sketch('spiderette', { columns: ['KH-5H', '4H-AH'], rest: 'collected' });
const record = { variant: 'spiderette', start, actions: ['1>0:4'] };
const bare = { variant: 'spiderette', start };

describe('the keys of a record', () => {
  test.each([
    {
      Variant: 'spiderette',
      START: { Columns: start.columns, Stock: [], Collected: start.collected },
      Actions: ['1>0:4'],
    },
    { record },
    { ...record, comment: 'deal', moves: 1, solution: ['deal'] },
  ])('may be in any case, wrapped, or beside notes: %#', (input) => {
    expect(formatRecord(unwrap(parseRecord(input)))).toEqual(record);
  });

  test.each([
    [{ ...bare, moves: ['1>0:4'] }, '"moves"'],
    [{ ...bare, actions: [], action: '1>0:4' }, '"action"'],
    [{ ...bare, actoins: ['1>0:4'] }, '"actoins"'],
    [{ ...bare, start: { ...start, actions: ['1>0:4'] } }, '"start.actions"'],
    [{ record: bare, actions: ['1>0:4'] }, '"actions"'],
  ])('never lose their moves in silence: %#', (input, key) => {
    expect(say(parseRecord(input))).toContain(`this record has them under ${key}`);
  });

  test('that are notes pass in a record with no actions', () => {
    const noted = { ...bare, comment: 'deal', tags: ['undo'], solution: ['1>0:4'], moves: 0, history: [] };
    expect(unwrap(parseRecord(noted)).actions).toEqual([]);
  });
});

describe('a pack in other suits', () => {
  const written = (value, suits) =>
    JSON.parse(JSON.stringify(value).replace(/[SH](?=")/g, (suit) => suits['SH'.indexOf(suit)]));

  test.each([
    ['spider-1', 'C'],
    ['spider-1', 'H'],
    ['spider-2', 'CH'],
    ['spider-2', 'CD'],
    ['spider-2', 'SC'],
    ['spider-2', 'DH'],
  ])('is read into the suits of %s from %s', (id, suits) => {
    const position = dealFromSeed(VARIANTS[id], unwrap(parseSeed('suits')));
    const view = viewOfPosition(position);
    expect(unwrap(parsePosition(VARIANTS[id], written(position, suits)))).toEqual(position);
    expect(unwrap(parseView(VARIANTS[id], written(view, suits)))).toEqual(view);
  });

  test('has its faults told in the suits that were written, and one stray card is still a fault', () => {
    const position = sketch('spider-1', { columns: ['KS-2S', 'AS'], rest: 'collected' });
    const changed = (card) => ({ ...position, columns: position.columns.with(1, [card]) });
    const faultOf = (input) => say(parsePosition(VARIANTS['spider-1'], input));
    expect(faultOf(written(changed('2S'), 'C'))).toContain('too many of 2C; too few of AC');
    expect(faultOf(changed('AC'))).toContain('too many of AC; too few of AS');
  });
});

describe('sets that are not listed', () => {
  const { columns } = start;
  const { spiderette } = VARIANTS;

  test('are worked out from the cards that are missing', () => {
    expect(unwrap(parsePosition(spiderette, { columns, stock: [] })).collected).toEqual(['S', 'D', 'C']);
    expect(unwrap(parseView(spiderette, { columns, stock: 0 })).collected).toEqual(['S', 'D', 'C']);
  });

  test('are asked for where unseen cards leave their suits open', () => {
    expect(say(parseView(spiderette, { columns, stock: 13 }))).toMatch(/^2 whole sets are missing.*"collected"/);
    const oneSuit = viewOfPosition(sketch('spider-1', { columns: ['7S'] }));
    expect(unwrap(parseView(VARIANTS['spider-1'], { columns: oneSuit.columns, stock: 77 })).collected).toEqual([
      'S',
      'S',
    ]);
  });

  test('do not excuse a lost card, or a list that is wrong', () => {
    expect(parsePosition(spiderette, { columns: columns.with(1, ['AH']), stock: [] }).key).toBe('notation.pack');
    expect(parsePosition(spiderette, { columns, stock: [], collected: [] }).key).toBe('notation.pack');
  });
});

describe('a PySolFC number', () => {
  test.each(['#20517', '# 20517', '20,517', '20.517', '20’517', '20_517', 'MS20517', '#ms20517', '２０５１７'])(
    'may be written %s',
    (text) => expect(unwrap(parseSeed(`pysol:${text}`))).toBe('pysol:20517'),
  );

  test('after ms is refused where it would name another shuffle', () => {
    expect(unwrap(parseSeed('pysol:ms31999'))).toBe('pysol:31999');
    expect(say(parseSeed('pysol:ms32000'))).toContain('only up to 31999');
  });

  test.each(['pysol 20517', 'PySolFC #20517', 'pysol-20517', 'PySol game 20,517', '#20517', 'ms20517'])(
    'is seen in %s, which stays a seed of its own',
    (text) => expect([pysolNumberIn(text), unwrap(parseSeed(text))]).toEqual(['20517', text.toLowerCase()]),
  );

  test('is not seen in other words', () => {
    expect(['20517', 'pysol', 'ms smith', '#family', 'game 7'].filter(pysolNumberIn)).toEqual([]);
  });
});
