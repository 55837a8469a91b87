import { expect, test } from 'vitest';
import { formatAction } from './actions.ts';
import { applyAction, lineOf, progressOf, scoreOf } from './game.ts';
import { unwrap } from './outcome.ts';
import { awaitsFaces } from './table.ts';
import { begin } from './testing/games.ts';

const oneMoveFromASet = begin('spider-4', { columns: ['#3D KH-2H', '#9C AH', '4S'] });

test('every move, deal, undo and redo costs 1, and a set earns 100 while it is collected', () => {
  const actions = ['1>0:1', 'undo', 'redo', '0>2:1', 'deal', 'peek', 'resign'];
  const scores = actions.map((_, index) => scoreOf(oneMoveFromASet.play(...actions.slice(0, index + 1)).game));
  expect(scores).toEqual([599, 498, 597, 596, 595, 595, 595]);
});

test('the score has no floor', () => {
  const dithering = Array.from({ length: 300 }, () => ['2>3:1', 'undo']).flat();
  expect(scoreOf(oneMoveFromASet.play(...dithering).game)).toBe(-100);
});

test('undo brings back a set and turns cards down again, and the cards part as before', () => {
  const undone = oneMoveFromASet.play('1>0:1', 'undo');
  expect(undone.position).toEqual(oneMoveFromASet.position);
  expect(undone.view).toEqual(oneMoveFromASet.view);
  expect(undone.legal).toEqual(oneMoveFromASet.legal);
});

test('a new move empties what could be redone', () => {
  expect(oneMoveFromASet.play('1>0:1', 'undo', '2>3:1').refusal('redo')).toBe('There is nothing to redo.');
  expect(oneMoveFromASet.refusal('undo')).toBe('There is nothing to undo.');
});

test.each(['undo', 'redo', 'deal', 'resign', 'peek'])('a win and a resignation are final: no %s', (action) => {
  const won = begin('spider-1', { columns: ['KS-2S', 'AS'], rest: 'collected' }).play('1>0:1');
  expect(won.refusal(action)).toBe('This game has ended.');
  expect(oneMoveFromASet.play('2>3:1', 'resign').refusal(action)).toBe('This game has ended.');
});

test('progress counts sets, turned cards and deals left', () => {
  expect(progressOf(oneMoveFromASet.play('1>0:1').game)).toEqual({
    sets: 1,
    hidden: 0,
    turned: 2,
    stock: 88,
    dealsLeft: 9,
    score: 599,
  });
});

test('the line leaves out what was undone', () => {
  const { game } = oneMoveFromASet.play('2>3:1', 'undo', '1>0:1', '0>2:1', 'undo', 'redo');
  expect(lineOf(game).map(formatAction)).toEqual(['1>0:1', '0>2:1']);
});

test('without the deal, a turned card has no face and cannot be built on', () => {
  const guessed = unwrap(applyAction(oneMoveFromASet.game, { kind: 'move', from: 1, to: 3, count: 1 }));
  expect(awaitsFaces(guessed.table)).toBe(true);
  expect(applyAction(guessed, { kind: 'move', from: 2, to: 1, count: 1 })).toEqual({
    ok: false,
    key: 'refusal.awaitedCard',
  });
});
