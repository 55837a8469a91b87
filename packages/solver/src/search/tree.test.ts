import {
  VARIANTS,
  VARIANT_IDS,
  applyAction,
  formatAction,
  legalPlays,
  positionOf,
  revealFrom,
  unwrap,
} from '@spinneret/engine';
import { expect, it } from 'vitest';
import { deal, play, smallEndgame } from '../testing/games.ts';
import { WEIGHTS } from '../weights.ts';
import { DEAL, codeOf, playOf } from './codes.ts';
import { EMPTY } from './columns.ts';
import { listAllMoves, listLikelyMoves } from './moves.ts';
import { randomNumbers } from './random.ts';
import { ROOT } from './tree.ts';
import { smallWorkspace } from './workspace.ts';

it.each(VARIANT_IDS)('has the legal plays and the positions of the engine, through random games of %s', (id) => {
  const { tree, moves } = smallWorkspace();
  const random = randomNumbers(1);
  const cardsOf = (column: number): number[] =>
    column === EMPTY ? [] : [...cardsOf(tree.columns.beneath[column]), tree.columns.top[column]];
  const starts = [
    { variant: VARIANTS[id], position: deal(VARIANTS[id], 1) },
    ...Array.from({ length: 20 }, (_, seed) => smallEndgame(VARIANTS[id], seed)),
  ];
  for (const { variant, position } of starts) {
    tree.plant(variant, position, WEIGHTS.solve[id]);
    let node = ROOT;
    let game = play(variant, position);
    for (let step = 0; step < 60; step++) {
      const likely = [...moves.subarray(0, listLikelyMoves(tree, node, moves))];
      const codes = [...moves.subarray(0, listAllMoves(tree, node, moves)), ...(tree.canDeal(node) ? [DEAL] : [])];
      expect(codes.map(playOf).map(formatAction).sort()).toEqual(
        legalPlays(variant, game.table).map(formatAction).sort(),
      );
      expect(codes).toEqual(expect.arrayContaining(likely));
      if (codes.length === 0) break;

      const code = codes[Math.floor(random() * codes.length)];
      node = code === DEAL ? tree.deal(node) : tree.move(node, code);
      game = unwrap(applyAction(game, playOf(code), revealFrom(position)));
      expect(variant.heights.map((_, place) => cardsOf(tree.column(node, place)))).toEqual(
        positionOf(game.table, position).columns.map((cards) => cards.map(codeOf)),
      );
    }
  }
});
