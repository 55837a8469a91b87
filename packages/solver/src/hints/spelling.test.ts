import { VARIANTS, formatAction, positionOf, revealFrom } from '@spinneret/engine';
import { expect, it } from 'vitest';
import { codeOf, isSwap, moveCode, swapCode } from '../search/codes.ts';
import { EMPTY } from '../search/columns.ts';
import { listSteps } from '../search/steps.ts';
import { ROOT } from '../search/tree.ts';
import { smallWorkspace } from '../search/workspace.ts';
import { solve } from '../solve.ts';
import { deal, play, positionAfter, sketch } from '../testing/games.ts';
import { WEIGHTS } from '../weights.ts';
import { spellOut } from './spelling.ts';

const FULL = ['KS', 'KH', 'KD', 'KC'];

function stepsAt(columns) {
  const { tree, moves } = smallWorkspace();
  tree.plant(VARIANTS.spiderette, sketch('spiderette', { columns }), WEIGHTS.plan);
  return [...moves.slice(0, listSteps(tree, ROOT, moves))];
}

it('swaps two piles into suit through a gap, parking the one that takes fewer moves', () => {
  const columns = ['8S 7H 6C', '8H 7S', ...FULL];
  expect(stepsAt(columns)).toContain(swapCode(0, 1, 2));
  const game = play(VARIANTS.spiderette, sketch('spiderette', { columns }));
  expect(spellOut(game, [swapCode(0, 1, 2)]).plays.map(formatAction)).toEqual([
    '1>6:1',
    '0>6:1',
    '0>1:1',
    '6>1:1',
    '6>0:1',
  ]);
  expect(stepsAt([...columns, '2D'])).not.toContain(swapCode(0, 1, 2));
});

it('carries no pile by way of a card on which it would finish a set', () => {
  expect(stepsAt(['3S 2S AH', '4S', '2H', 'KS', 'KD', 'KC', 'QC'])).toContain(moveCode(0, 1, 3));
  expect(stepsAt(['3S 2S AH', '4S', 'KH-2H', 'KS', 'KD', 'KC', 'QC'])).not.toContain(moveCode(0, 1, 3));
});

it.each(['spider-2', 'spider-4', 'tarantula', 'black-widow'])(
  'can make every step that is listed along a won game of %s, and reaches the same table as the search',
  (id) => {
    const variant = VARIANTS[id];
    const { tree, moves } = smallWorkspace();
    const cardsOf = (column) =>
      column === EMPTY ? [] : [...cardsOf(tree.columns.beneath[column]), tree.columns.top[column]];
    const made = { carries: 0, swaps: 0 };
    for (const seed of [1, 2, 3]) {
      const start = deal(variant, seed);
      const { actions } = solve(variant, start, { work: 5_000_000 });
      for (let length = 0; length < actions.length; length++) {
        const position = positionAfter(variant, start, actions.slice(0, length));
        tree.plant(variant, position, WEIGHTS.plan);
        for (const step of moves.slice(0, listSteps(tree, ROOT, moves))) {
          const { game, plays } = spellOut(play(variant, position), [step], revealFrom(position));
          const node = tree.move(ROOT, step);
          expect(positionOf(game.table, position).columns.map((cards) => cards.map(codeOf))).toEqual(
            variant.heights.map((_, place) => cardsOf(tree.column(node, place))),
          );
          if (plays.length > 1) made[isSwap(step) ? 'swaps' : 'carries']++;
        }
      }
    }
    expect(made.swaps).toBeGreaterThan(5);
    expect(made.carries > 5).toBe(variant.travels !== 'any');
  },
);
