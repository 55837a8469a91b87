import { expect, test } from 'vitest';
import { summaryOf } from '../../testing/summaries.ts';
import { aroundYou, describeRival, inOrder, percentDone } from './rival.ts';

const rival = (name, given, place = null) => ({ game: summaryOf(name, given), you: false, place, time: null });

test('those with a place come first, and the rest by sets, cards turned and score', () => {
  const rivals = [
    rival('low score', { turned: 5, score: 400 }),
    rival('score', { turned: 5 }),
    rival('turned', { turned: 6, score: 300 }),
    rival('second', { status: 'won', score: 1200 }, 2),
    rival('sets', { sets: 1, score: 200, status: 'resigned', seq: 9 }),
    rival('never played', { seq: 0, turned: 5, score: 600 }),
    rival('first', { status: 'won', score: 900 }, 1),
  ];
  expect(inOrder(rivals).map(({ game }) => game.player.name)).toEqual([
    'first',
    'second',
    'sets',
    'turned',
    'score',
    'low score',
    'never played',
  ]);
});

test.each([
  [1, [1, 2, 3, 4]],
  [3, [1, 2, 3, 4]],
  [20, [1, 19, 20, 21]],
  [50, [1, 48, 49, 50]],
])('whoever is number %i of fifty sees the leader and their neighbours', (own, ranks) => {
  const rivals = Array.from({ length: 50 }, (_, seat) => ({
    ...rival(String(50 - seat), { score: seat }),
    you: 50 - seat === own,
  }));
  const shown = aroundYou(rivals, 4).map(({ rival, rank }) => [rank, Number(rival.game.player.name)]);
  expect(shown).toEqual(ranks.map((rank) => [rank, rank]));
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
    'Ann: 1st place. Won 4:07 after the start, score 1,100, no undo.',
  );
  expect(describeRival({ ...rival('Bob', { sets: 2, turned: 30 }), away: true })).toBe(
    'Bob: Away, 2 of 8 sets, 30 turned, score 500.',
  );
});
