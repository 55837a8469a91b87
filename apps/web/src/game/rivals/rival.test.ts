import { expect, test } from 'vitest';
import { summaryOf } from '../../testing/summaries.ts';
import { describeRival, inOrder, percentDone } from './rival.ts';

const rival = (name, given, place = null) => ({ game: summaryOf(name, given), you: false, place, time: null });

test('those with a place come first, and the rest by sets, cards turned and score', () => {
  const rivals = [
    rival('low score', { turned: 5, score: 400 }),
    rival('score', { turned: 5 }),
    rival('turned', { turned: 6, score: 300 }),
    rival('second', { status: 'won', score: 1200 }, 2),
    rival('sets', { sets: 1, score: 200, status: 'resigned' }),
    rival('first', { status: 'won', score: 900 }, 1),
  ];
  expect(inOrder(rivals).map(({ game }) => game.player.name)).toEqual([
    'first',
    'second',
    'sets',
    'turned',
    'score',
    'low score',
  ]);
});

test('progress runs from 0 to 100, with or without face-down cards', () => {
  const percents = [{}, { turned: 37 }, { status: 'won' }].map((given) =>
    percentDone(summaryOf('Ann', given).progress, 8),
  );
  expect(percents).toEqual([0, 25, 100]);
  expect(percentDone({ sets: 4, turned: 0, hidden: 0 }, 8)).toBe(50);
});

test('a rival is described in full for a screen reader', () => {
  expect(describeRival({ ...rival('Ann', { status: 'won', score: 1100 }, 1), time: 247_000 })).toBe(
    'Ann: 1st place. Won in 4:07, score 1100, no undo.',
  );
  expect(describeRival({ ...rival('Bob', { sets: 2, turned: 30 }), away: true })).toBe(
    'Bob: Away, 2 of 8 sets, 30 turned, score 500.',
  );
});
