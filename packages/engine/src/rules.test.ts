import { describe, expect, test } from 'vitest';
import { isStuck } from './legality.ts';
import { columnsBlockingStock, runLength } from './rules.ts';
import { begin, cards } from './testing/games.ts';

const stuck = ({ game }) => isStuck(game.variant, game.table);

describe('landing', () => {
  const table = begin('spider-4', { columns: ['7S', '8H', '9S', 'KD', 'AD', '', '#2C 5C 4C'] });

  test.each([
    ['0>1:1', null],
    ['3>5:1', null],
    ['6>5:2', null],
    ['0>2:1', 'A 7 goes only on an 8.'],
    ['1>0:1', 'An 8 goes only on a 9.'],
    ['3>4:1', 'A King goes only to an empty column.'],
    ['6>5:3', 'Face-down cards cannot move.'],
    ['6>5:4', 'That column does not hold so many cards.'],
    ['6>5:0', 'A move takes at least one card.'],
    ['5>0:1', 'That column is empty.'],
    ['0>0:1', 'A run must move to another column.'],
    ['0>10:1', 'There is no such column: this game has 10.'],
  ])('%s: %s', (action, refusal) => expect(table.refusal(action)).toBe(refusal));

  test('an uncovered card turns up at once', () => {
    expect(table.play('6>5:2').view.columns[6]).toEqual(['2C']);
  });
});

describe('travelling', () => {
  test.each([
    ['spider-4', 2, 'Only cards of one suit move together.'],
    ['tarantula', 3, 'Only cards of one colour move together.'],
    ['black-widow', 4, 'Only cards in descending order move together.'],
  ])('%s carries %i cards of the same column', (id, length, refusal) => {
    const table = begin(id, { columns: ['KC 9S 8D 7H 6H'] });
    expect(runLength(table.game.variant, table.game.table.columns[0])).toBe(length);
    expect(table.refusal(`0>1:${length}`)).toBeNull();
    expect(table.refusal(`0>1:${length + 1}`)).toBe(refusal);
  });
});

describe('collecting', () => {
  test('a set leaves at once, and the card under it turns up', () => {
    const { view } = begin('spider-4', { columns: ['#3D KH-2H', 'AH'] }).play('1>0:1');
    expect(view.columns[0]).toEqual(['3D']);
    expect(view.collected).toEqual(['H']);
  });

  test.each(['tarantula', 'black-widow'])('in %s a colour is not enough', (id) => {
    expect(begin(id, { columns: ['KH-2H', 'AD'] }).play('1>0:1').view.collected).toEqual([]);
  });

  test('face-down cards never count toward a set', () => {
    const { view } = begin('spider-1', { columns: ['#KS QS-2S', 'AS'] }).play('1>0:1');
    expect(view.columns[0]).toEqual(['##', ...cards('QS-AS')]);
    expect(view.collected).toEqual([]);
  });

  test('one stock deal collects every set that it finishes, left to right', () => {
    const columns = ['KH-2H', '5D', 'KS-2S', '5D', '6D', '6D', '7D', '7D', '8D', '#9D KC-2C'];
    const { view } = begin('spider-4', { columns, stock: 'AH 2D AS 2D 3D 3D 4D 4D 8D AC' }).play('deal');
    expect(view.collected).toEqual(['H', 'S', 'C']);
    expect([view.columns[0], view.columns[2], view.columns[9]]).toEqual([[], [], ['9D']]);
  });

  test('the last set wins, after a move', () => {
    const table = begin('spider-1', { columns: ['KS-2S', 'AS'], rest: 'collected' });
    expect(table.play('1>0:1').game.status).toBe('won');
  });

  test('the last set wins, after a stock deal', () => {
    const table = begin('grounds-for-divorce', { columns: ['KS-2S'], stock: 'AS', rest: 'collected' });
    expect(table.play('deal').game.status).toBe('won');
  });

  test('an empty table is no win while the stock holds cards', () => {
    expect(begin('spider-1', { columns: ['KS-2S', 'AS'] }).play('1>0:1').game.status).toBe('playing');
  });
});

describe('the stock', () => {
  test('refuses while a column is empty, and names the columns', () => {
    const table = begin('spiderette', { columns: ['KS QS', '', '2S', '3S', '', '4S', '5S 6S'] });
    expect(table.refusal('deal')).toBe('Fill every empty column before dealing.');
    expect(columnsBlockingStock(table.game.variant, table.game.table)).toEqual([1, 4]);
  });

  test.each(['spider-1', 'spider-2', 'spider-4', 'tarantula', 'black-widow', 'spiderette'])(
    'in %s deals to every column when the table has fewer cards than columns, and not when it has as many',
    (id) => {
      const lowest = id === 'spiderette' ? 8 : 5;
      const few = begin(id, { columns: [`KS-${lowest}S`] });
      const dealt = few.play('deal').position.columns;
      expect(dealt.map((column) => column.at(-1))).toEqual(few.start.stock.slice(0, dealt.length));
      expect(begin(id, { columns: [`KS-${lowest - 1}S`] }).legal).not.toContain('deal');
    },
  );

  test('deals until it runs out, and never again', () => {
    const columns = ['AS', '2S', '3S', '4S', '5S', '6S', '7S'];
    const dealt = begin('spiderette', { columns, stock: 'AH 2H 3H', rest: 6 }).play('deal');
    expect(dealt.view.columns.map((column) => column.at(-1))).toEqual(cards('AH 2H 3H 4S 5S 6S 7S'));
    expect(dealt.refusal('deal')).toBe('The stock is used up.');
  });
});

describe('Grounds for a Divorce', () => {
  test('a run passes through Ace and King, and a set starts at any rank', () => {
    const table = begin('grounds-for-divorce', { columns: ['5H-3H', '2H-6H'] });
    expect(table.play('1>0:10').view.collected).toEqual(['H']);
  });

  test('a longer run gives up its top 13 cards', () => {
    const table = begin('grounds-for-divorce', { columns: ['5H-AH', 'KH-4H'] });
    expect(table.play('1>0:10').view.columns[0]).toEqual(['5H', '4H']);
  });

  test('the stock skips empty columns', () => {
    const { view } = begin('grounds-for-divorce', { columns: ['', '5H', '', '9C'], stock: 'AS 2S' }).play('deal');
    expect(view.columns.slice(0, 5)).toEqual([[], ['5H', 'AS'], [], ['9C', '2S'], []]);
  });

  test('an empty table gets one card, on the first column', () => {
    const { view } = begin('grounds-for-divorce', { columns: [], stock: 'AS' }).play('deal');
    expect([view.columns[0], view.columns.flat().length]).toEqual([['AS'], 1]);
  });
});

describe('stuck', () => {
  const noMoves = ['2S', '2H', '4S', '4H', '6S', '6H', '8S'];

  test('with no stock and no move; the game goes on', () => {
    const table = begin('spiderette', { columns: noMoves, rest: 0 });
    expect([stuck(table), table.game.status]).toEqual([true, 'playing']);
  });

  test('not while the stock can deal', () => {
    expect(stuck(begin('spiderette', { columns: noMoves }))).toBe(false);
  });

  test('not when splitting a run fills the gap that blocks the stock', () => {
    const table = begin('spiderette', { columns: ['KS QS', '', ...noMoves.slice(2)] });
    expect(stuck(table)).toBe(false);
    expect(table.play('0>1:1').legal).toContain('deal');
  });

  test('not after a win', () => {
    expect(stuck(begin('spiderette', { columns: ['KS-2S', 'AS'], rest: 'collected' }).play('1>0:1'))).toBe(false);
  });
});
