import {
  VARIANTS,
  VARIANT_IDS,
  type VariantId,
  dealFromSeed,
  formatAction,
  legalPlays,
  parseKnown,
  positionOf,
  replayRecord,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import { say } from '@spinneret/words/english';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readRecord, readTable, readView } from './read.ts';
import { writeTable } from './write.ts';

const dealOf = (id: VariantId, seed = 'typed') => dealFromSeed(VARIANTS[id], seed);

/** A record of some arbitrary plays, and the position on which it ends. */
function middleOf(id: VariantId, plays: number) {
  const record = { variant: VARIANTS[id], start: dealOf(id), actions: [] };
  let game = unwrap(replayRecord(record));
  for (let made = 0; made < plays; made++) {
    const legal = legalPlays(game.variant, game.table);
    if (legal.length === 0) break;
    record.actions.push(legal[(7 * made) % legal.length]);
    game = unwrap(replayRecord(record));
  }
  return { record, position: positionOf(game.table, record.start) };
}

const lines = (cells: string[][], between = ' ') => cells.map((each) => each.join(between)).join('\n');
const rowsOf = (columns: string[][], gap: string) =>
  Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, depth) =>
    columns.map((cards) => cards[depth] ?? gap),
  );
const unmarked = (columns: string[][]) => columns.map((cards) => cards.map((card) => card.replace('#', '')));

describe('a middle game', () => {
  const seen = viewOfPosition(middleOf('spider-4', 25).position);
  // The third column is emptied onto the fourth, as if face up all along.
  const moved = seen.columns[2].filter((card) => card !== '##');
  const buried = seen.columns[2].filter((card) => card === '##');
  const view = { ...seen, columns: seen.columns.with(2, []).with(3, [...buried, ...seen.columns[3], ...moved]) };
  const { columns, stock } = view;
  const counted = (say: (hidden: number) => string) =>
    columns.map((cards) => [say(cards.lastIndexOf('##') + 1), ...cards.filter((card) => card !== '##')]);
  const tenAs10 = (text: string) => text.replace(/T(?=[SHDC])/g, '10');

  test.each([
    ['columns, with a blank line for an empty one', `${lines(columns)}\n`],
    ['columns after colons', lines(columns.map((cards) => [':', ...cards]))],
    ['numbered columns', lines(columns.map((cards, index) => [`Column ${index + 1}:`, ...cards]))],
    ['columns numbered from 0, with no stops', lines(columns.map((cards, index) => [index, ...cards]))],
    [
      'columns whose empty one is left out',
      lines(columns.flatMap((cards, at) => (cards[0] ? [[`${at + 1}.`, ...cards]] : []))),
    ],
    ['counts in brackets', lines(counted((hidden) => `: (${hidden})`))],
    ['counts in words', lines(counted((hidden) => `: ${hidden} face down,`))],
    ['rows with gaps marked', lines(rowsOf(columns, '__'))],
    ['rows lined up by spaces', tenAs10(lines(rowsOf(columns, '  '), '  ')).replace(/(10.) /g, '$1')],
    [
      'a spreadsheet with a heading and a margin',
      lines([['', 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], ...rowsOf(columns, '').map((row) => ['', ...row])], ';'),
    ],
    [
      'quoted cells',
      lines(
        rowsOf(columns, '').map((row) => row.map((cell) => `"${cell}"`)),
        ',',
      ),
    ],
    [
      'a Markdown table',
      rowsOf(columns, '')
        .map((row, at) => `| ${row.join(' | ')} |${at ? '' : '\n|---|---|'}`)
        .join('\n'),
    ],
    [
      'a forum post',
      `I am stuck, as you see!\n\`\`\`\n${lines(rowsOf(columns, '--')).replaceAll('##', 'XX').replaceAll('H', '♥️')}\n\`\`\`\nThanks`,
    ],
  ])('is read from %s', (_, text) => {
    for (const note of [`Stock: ${stock}`, `${stock / 10} deals left`]) {
      expect(unwrap(readView(`${note}\n${text}`, { variant: 'spider-4' })).view).toEqual(view);
      expect(unwrap(readView(`\uFEFFFour-suit Spider\n${text}\n${note}`.replaceAll('\n', '\r\n'))).view).toEqual(view);
    }
    expect(unwrap(readView(text, { variant: 'spider-4' })).view).toEqual(view);
  });

  test.each([
    [(text) => text.replace(/[2-9](?=[SHDC])/, 'Z'), /^Line \d+: "Z." is not a card/],
    [(text) => text.replace('## ', ''), /103 cards in place of 104/],
    [(text) => text.replace('## ', '').replace(/stock.*/, ''), /does not say how many are in the stock/],
    [(text) => text.replace(/^2: ## (.*)/m, '2: $1 ##'), /^Column 2 has a face-down card on top/],
    [(text) => `${text}sets: 1`, /given as 1, but the cards that are left make it 0/],
    [(text) => `${text}Foundations: H-5`, /"H-5" is not a finished set/],
    [
      (text) => text.replace(/^\d+:/gm, '').replace(/\n.*\nstock/, '\n\n\n7S\nstock'),
      /has 10 columns, and these lines are neither/,
    ],
    [(text) => text + '\n'.repeat(1000), /at most 1,000 lines/],
    [(text) => text + 'KS '.repeat(7000), /and 20,000 characters/],
    [() => ' ', /the text is empty/],
  ])('with a slip is told its cause: %#', (slip, cause) => {
    expect(say(readTable(slip(writeTable(unwrap(parseKnown(VARIANTS['spider-4'], view))))))).toMatch(cause);
  });
});

describe('a whole deal', () => {
  test.each(VARIANT_IDS)('of %s needs no marks, in rows or in columns, with the stock last', (variant) => {
    const start = dealOf(variant);
    const columns = unmarked(start.columns);
    const stockRows =
      start.stock
        .join(',')
        .match(/(\w\w,?){1,10}/g)
        ?.join('\n') ?? '';
    const rows = `rows\n${lines(rowsOf(columns, ''), ',').toLowerCase()}\n${stockRows}`;
    for (const text of [rows, `columns\n${lines(columns)}\n\n${start.stock.join(' ')}`]) {
      expect(unwrap(readRecord(text, { variant })).start).toEqual(start);
    }
  });

  test('is known for its game where only one fits, and otherwise lists them', () => {
    const { columns } = dealOf('simple-simon');
    const listed = `Foundations: H-0 C-0 D-0 S-0\nFreecells:\n${lines(columns.map((cards) => [':', ...cards]))}`;
    for (const text of [listed, lines(columns), lines(rowsOf(columns, ''))]) {
      expect(unwrap(readRecord(text))).toMatchObject({ variant: { id: 'simple-simon' }, start: { columns } });
    }
    const spider = dealOf('spider-2');
    const text = `${lines(spider.columns)}\nTalon: ${spider.stock.join(' ')}`;
    expect(unwrap(readRecord(text)).start).toEqual(spider);
    const four = dealOf('spider-4');
    const open = `${lines(four.columns)}\nstock: 50`;
    expect(readTable(open).variants).toEqual(['spider-4', 'tarantula', 'black-widow', 'relaxed-spider']);
    expect(unwrap(readTable(`My Spider game, no. 4\n${open}`)).variant.id).toBe('spider-4');
  });

  test('whose lines could be rows or columns is asked about', () => {
    const { columns, stock } = dealOf('scorpion');
    const text = `${lines(unmarked(columns))}\nstock: ${stock.join(' ')}`;
    expect(readTable(text, { variant: 'scorpion' }).layouts).toEqual(['columns', 'rows']);
    expect(unwrap(readRecord(text, { variant: 'scorpion', layout: 'columns' })).start.columns).toEqual(columns);
  });

  test('is read from Solvitaire, whose stock deals from its end', () => {
    const start = dealOf('tarantula');
    const piles = start.columns.map((cards) =>
      cards.map((card) => (card[0] === '#' ? card.slice(1).toLowerCase() : card)),
    );
    const text = JSON.stringify({ 'tableau piles': piles, stock: start.stock.toReversed() });
    expect(unwrap(readRecord(text, { variant: 'tarantula' })).start).toEqual(start);
  });
});

test('an opening of one suit may be just its ten ranks', () => {
  const view = viewOfPosition(dealOf('spider-1'));
  const ranks = view.columns.map((cards) => cards.at(-1)[0].replace('T', '10'));
  expect(unwrap(readView(ranks.join(' ')))).toEqual({ variant: VARIANTS['spider-1'], view });
});

test('a run may be written by its ends, and cards with no space between', () => {
  const { columns, collected } = unwrap(
    readTable('Wasp\n1: K-8♥\n2: 7h6h5h\n3: 4 H, 3H-2H-AH\nFoundations: S-K D-K C-K H-0'),
  );
  expect(columns.slice(0, 3).map(({ up }) => up.join(' '))).toEqual(['KH QH JH TH 9H 8H', '7H 6H 5H', '4H 3H 2H AH']);
  expect(collected).toEqual(['S', 'D', 'C']);
});

test.each(VARIANT_IDS)('a table of %s is read back from its text, however much of it is known', (id) => {
  const { record, position } = middleOf(id, 40);
  const partly = { ...position, stock: position.stock.map((card, index) => (index % 3 ? '##' : card)) };
  const allUp = { ...dealOf(id), columns: unmarked(dealOf(id).columns) };
  for (const fields of [position, partly, viewOfPosition(position), allUp]) {
    const known = unwrap(parseKnown(VARIANTS[id], fields));
    expect(unwrap(readTable(writeTable(known)))).toEqual(known);
  }
  const notation = { variant: id, start: record.start, actions: record.actions.map(formatAction) };
  expect(readTable(JSON.stringify(notation))).toEqual(parseKnown(VARIANTS[id], position));
});

test('a table with any stretch replaced gets a table that reads back, or a sentence', () => {
  const tables = (['spider-1', 'spider-4', 'scorpion', 'simple-simon'] as const).flatMap((id) => {
    const { columns, stock } = middleOf(id, 10).position;
    return [
      writeTable(unwrap(parseKnown(VARIANTS[id], { columns, stock }))),
      `${lines(rowsOf(columns, '  '))}\n${stock.join(',')}`,
    ];
  });
  const pieces = [
    '\n',
    ' ',
    '  ',
    ',',
    ':',
    '#',
    '##',
    '-',
    '(99)',
    '7',
    '10',
    'KS',
    'K-A',
    'stock:',
    'sets:',
    '9 deals',
    'rows',
    '{',
    '[',
  ];
  const junk = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...pieces) }));
  const check = (text, place, length, inserted, variant) => {
    const at = place % text.length;
    const read = readTable(text.slice(0, at) + inserted + text.slice(at + length), { variant });
    if (read.ok) expect(readTable(writeTable(read.value))).toEqual(read);
    else expect(say(read)).toMatch(/\.$/);
  };
  const variants = fc.option(fc.constantFrom(...VARIANT_IDS), { nil: undefined, freq: 2 });
  const lengths = fc.oneof(fc.nat(4), fc.nat(600));
  fc.assert(fc.property(fc.constantFrom(...tables), fc.nat(), lengths, junk, variants, check), {
    seed: 1,
    numRuns: 1500,
  });
});

test.each([
  ['face-down counts', '99x '.repeat(20), 'notation.tooManyCards'],
  ['a stock of them', `KS QS\nstock\n${'99x '.repeat(4000)}`, 'notation.tooManyCards'],
  ['characters that grow when read', `KS QS\n${'…'.repeat(10_000)}`, 'notation.tableTooLong'],
  ['one long word', `KS QS\nKS${'.'.repeat(1000)}QS JS TS`, 'notation.typedCard'],
  ['wrappers', `${'{"record":'.repeat(20_000)}1${'}'.repeat(20_000)}`, 'notation.json.tooDeep'],
])('refuses a text with too much in it: %s', (_, text, key) => {
  expect(JSON.stringify(readTable(text))).toContain(key);
});
