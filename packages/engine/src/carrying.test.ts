import { describe, expect, it } from 'vitest';
import { type Move, formatAction, parseAction } from './actions.ts';
import { type Card, RANKS, SUITS } from './cards.ts';
import { carryAt, carryPile } from './carrying.ts';
import { type Game, applyAction, startGame } from './game.ts';
import { legalMoves } from './legality.ts';
import { unwrap } from './outcome.ts';
import { type View, viewOf } from './table.ts';
import { cards } from './testing/games.ts';
import { VARIANTS, type VariantId } from './variants.ts';

const gameOf = (id: VariantId, columns: string[]) =>
  startGame(VARIANTS[id], { columns: columns.map(cards), stock: 0, collected: [] } as View);
const moveOf = (text: string) => unwrap(parseAction(text)) as Move;
const through = (game: Game, moves: Move[]) => [game, ...moves.map((move) => (game = unwrap(applyAction(game, move))))];
const look = ({ table }: Game) => viewOf(table).columns.join('/');

function carried(id: VariantId, columns: string[], move: string) {
  const { variant, table } = gameOf(id, columns);
  return carryPile(variant, table, moveOf(move))?.map(formatAction).join(' ') ?? null;
}

/** Tries every legal move of the pile's cards, and knows nothing else about carrying. */
function fewestMoves(start: Game, { from, to, count }: Move): number | null {
  const { columns } = viewOf(start.table);
  columns[to].push(...columns[from].splice(-count));
  const pile = start.table.columns[from].cards.slice(-count).map(({ id }) => id);
  const reached = new Map([[look(start), start]]);
  for (const [key, game] of reached) {
    if (key === columns.join('/')) return game.plays;
    for (const move of legalMoves(game.variant, game.table)) {
      if (!pile.includes(game.table.columns[move.from].cards.at(-move.count).id)) continue;
      const next = unwrap(applyAction(game, move));
      if (!reached.has(look(next))) reached.set(look(next), next);
    }
  }
  return null;
}

describe('carryPile', () => {
  it.each([
    ['through an empty column', ['KD 9S 8H 7H', 'TC', ''], '0>1:3', '0>2:2 0>1:1 2>1:2'],
    ['by way of a top card', ['KD 9S 8H', 'TC', '9D'], '0>1:2', '0>2:1 0>1:1 2>1:1'],
    ['to the empty column that is named', ['KD 9S 8H', '', ''], '0>1:2', '0>2:1 0>1:1 2>1:1'],
    ['past the card that it turns', ['## 9S 8H', 'TC', ''], '0>1:2', '0>2:1 0>1:1 2>1:1'],
    ['by way of the card that it lay on', ['9D 9S 8H', '', 'TC'], '0>1:2', '0>1:1 0>2:1 1>0:1 2>1:1 0>1:1'],
    ['nowhere without room', ['KD 9S 8H 7C', 'TC', ''], '0>1:3', null],
    ['not onto the wrong rank', ['KD 9S 8H', 'JC', ''], '0>1:2', null],
    ['not out of order', ['KD 9S 7H', 'TC', '', ''], '0>1:2', null],
    ['not from one empty column to another', ['9S 8H', '', ''], '0>1:2', null],
    ['not by a card that would take its run into a set', ['KD 3D 2H AH', '4C', 'KH-3H'], '0>1:3', null],
    ['not if it is a run', ['KD 9S 8S', 'TC', ''], '0>1:2', null],
    ['not to a column that does not exist', ['KD 9S 8H', 'TC', ''], '0>7:2', null],
  ])('carries a pile %s', (_, columns, move, expected) => expect(carried('spider-4', columns, move)).toBe(expected));

  it('follows each game’s rules', () => {
    expect(carried('tarantula', ['KD 9S 8C 7H 6D', 'TC', ''], '0>1:4')).toBe('0>2:2 0>1:2 2>1:2');
    expect(carried('grounds-for-divorce', ['5D AS KH', '2C', ''], '0>1:2')).toBe('0>2:1 0>1:1 2>1:1');
    for (const id of ['black-widow', 'scorpion'] as const)
      expect(carried(id, ['KD 9S 8H', 'TS', ''], '0>1:2')).toBe(null);
  });

  it('takes as few moves as a search of every legal move finds, and changes nothing else', () => {
    let seed = 1;
    const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
    const card = (rank: number): Card => `${RANKS[rank]}${SUITS[below(3)]}`;
    const lengths = new Set<number | null>();
    for (let trial = 0; trial < 250; trial++) {
      const count = 2 + below(5);
      const pile = Array.from({ length: count }, (_, index) => card(8 - index));
      const other = () => (below(3) === 0 ? '' : card(9 - below(7)));
      const columns = [`${other()} ${pile.join(' ')}`, below(2) ? card(9) : '', other(), other(), other()];
      const game = gameOf(trial % 4 ? 'spider-4' : 'tarantula', columns);
      const move: Move = { kind: 'move', from: 0, to: 1, count };
      const [moves, fewest] = [carryPile(game.variant, game.table, move), fewestMoves(game, move)];
      if (fewest === 1 || (columns[0].startsWith(' ') && !columns[1])) continue;
      expect(moves?.length ?? null, columns.join('/')).toBe(fewest);
      lengths.add(fewest);
      if (moves) expect(carryAt(through(game, moves), 0)).toEqual({ move, length: fewest });
    }
    expect([...lengths]).toEqual(expect.arrayContaining([null, 3, 5, 7, 9]));
  });

  it('carries thirteen cards of which no two travel together', () => {
    const pile = RANKS.map((rank, index) => rank + SUITS[index % 2]).reverse();
    const game = gameOf('spider-4', [`5D ${pile.join(' ')}`, '', '', '', '', '']);
    const games = through(game, carryPile(game.variant, game.table, moveOf('0>1:13')));
    expect(viewOf(games.at(-1).table).columns).toEqual([['5D'], pile, [], [], [], []]);
    expect(carryAt(games, 0)).toEqual({ move: moveOf('0>1:13'), length: games.length - 1 });
  });
});

describe('carryAt', () => {
  const game = gameOf('spider-4', ['KD 9S 8H', 'TC', '', '4D', '5D']);

  it.each([
    ['a carry, and not the move after it', '0>2:1 0>1:1 2>1:1 3>4:1', 3],
    ['no carry that is unfinished', '0>2:1 0>1:1', undefined],
    ['no carry with another move in it', '0>2:1 3>4:1 0>1:1 2>1:1', undefined],
    ['no carry with an undo in it', '0>2:1 0>1:1 undo 0>1:1 2>1:1', undefined],
    ['no carry in a run that goes there and back', '0>2:1 2>0:1', undefined],
  ])('finds %s', (_, line, length) => {
    expect(carryAt(through(game, line.split(' ').map(moveOf)), 0)?.length).toBe(length);
  });
});
