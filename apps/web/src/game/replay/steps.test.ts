import {
  VARIANTS,
  applyAndShow,
  formatAction,
  replaySeen,
  revealFrom,
  startGame,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import { expect, test } from 'vitest';
import { ENDGAME, actionsOf } from '../../testing/endgames.ts';
import { movesMade } from '../play/moves.ts';
import { moveAt, stepsOf } from './steps.ts';

const variant = VARIANTS[ENDGAME.variant];
const opening = viewOfPosition(ENDGAME.start);
let ended = startGame(variant, opening);
const entries = actionsOf('1>6:1', 'peek', 'undo', 'redo', '0>1:1', 'resign').map((action) => {
  const { game, shown } = unwrap(applyAndShow(ended, action, revealFrom(ENDGAME.start)));
  ended = game;
  return { action: formatAction(action), at: 0, shown };
});
const steps = stepsOf({ opening, entries });

test('a replay has as many moves as the result counts, and ends on the same table', () => {
  const games = replaySeen(variant, steps.moves);
  expect([games.length - 1, movesMade(ended)]).toEqual([4, 4]);
  expect(games.at(-1)!.table).toEqual(ended.table);
});

test('a link counts every action, and opens at the last move made by then', () => {
  expect(steps.seqs).toEqual([0, 1, 3, 4, 5]);
  expect([NaN, -1, 0, 1, 2, 3, 6, 999].map((seq) => moveAt(steps, seq))).toEqual([0, 0, 0, 1, 1, 2, 4, 4]);
});
