import { say, t } from '@spinneret/words/english';
import { describe, expect, test } from 'vitest';
import { parseCard } from './cards.ts';
import { unwrap } from './outcome.ts';
import { parsePosition, parseView } from './positions.ts';
import { formatRecord, parseRecord } from './records.ts';
import { dealFromSeed, parseSeed, pysolNumberIn } from './seeds.ts';
import { viewOfPosition } from './table.ts';
import { cards, sketch } from './testing/games.ts';
import { VARIANTS, VARIANT_IDS, parseVariant } from './variants.ts';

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

test.each(['ＴＤ', '１０♦️', 'D10', '♦T', '0d', 'd0'])('the ten of diamonds may be written %s', (text) => {
  expect(parseCard(text)).toBe('TD');
});

test('a rank may be a number, and needs no suit where there is only one', () => {
  expect(['1H', 'C13', '14S', '7', 'SD'].map((text) => parseCard(text))).toEqual([
    'AH',
    'KC',
    undefined,
    undefined,
    undefined,
  ]);
  const view = viewOfPosition(dealFromSeed(VARIANTS['spider-1'], unwrap(parseSeed('bare'))));
  const hidden = ['??', 'XX', '*', 'x', '？'];
  const columns = view.columns.map((cards) => cards.map((card, depth) => (card === '##' ? hidden[depth] : card[0])));
  expect(unwrap(parseView(VARIANTS['spider-1'], { columns, stock: '50' }))).toEqual(view);
});

test('a game is known by its name', () => {
  expect(VARIANT_IDS.map((id) => unwrap(parseVariant(t(`variant.${id}`))).id)).toEqual(VARIANT_IDS);
  const named = ['Two-suit Spider Solitaire', 'SPIDER (4 suits)', 'will_o_the_wisp', 'BlackWidow'];
  expect(named.map((name) => unwrap(parseVariant(name)).id)).toEqual([
    'spider-2',
    'spider-4',
    'will-o-the-wisp',
    'black-widow',
  ]);
  expect(['spider', 'spider-3', ''].some((name) => parseVariant(name).ok)).toBe(false);
});

test('only a game with no stock need not mention it', () => {
  const withoutStock = (id) => parsePosition(VARIANTS[id], { columns: dealFromSeed(VARIANTS[id], 'a').columns }).ok;
  expect(['mrs-mop', 'wasp'].map(withoutStock)).toEqual([true, false]);
});

test('a finished set that was left lying is collected, and the card under it turns', () => {
  const { stock } = sketch('spiderette', { columns: ['#2H KS-2S', 'AS'] });
  const columns = [cards('#2H KS-AS'), [], [], [], [], [], []];
  expect(unwrap(parsePosition(VARIANTS.spiderette, { columns, stock }))).toEqual({
    columns: columns.with(0, ['2H']),
    stock,
    collected: ['S'],
  });
  const view = { columns: columns.with(0, ['##', ...cards('KS-AS')]), stock: stock.length };
  expect(say(parseView(VARIANTS.spiderette, view))).toContain('shows a finished set');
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
