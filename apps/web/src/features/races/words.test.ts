import { expect, test } from 'vitest';
import { summaryOf } from '../../testing/summaries.ts';
import { describeArrivals, newsOf } from './words.ts';

const bob = (given, place = null) => [{ game: summaryOf('Bob', given), you: false, place, time: null }];

test.each([
  ['a first look', [], bob({ status: 'won' }, 1), []],
  ['a set', bob({}), bob({ sets: 1 }), ['Bob has 1 set.']],
  ['a set undone', bob({ sets: 1 }), bob({}), []],
  ['a win that has no place yet', bob({ sets: 7 }), bob({ status: 'won' }), []],
  ['the first place', bob({ status: 'won' }), bob({ status: 'won' }, 1), ['Bob has won the race.']],
  ['a later place', bob({ sets: 7 }), bob({ status: 'won' }, 2), ['Bob has finished 2nd.']],
  ['a resignation', bob({}), bob({ status: 'resigned' }), ['Bob has resigned.']],
  ['the time limit', bob({}), bob({ status: 'expired' }, 1), []],
])('the news of %s', (_, before, now, texts) => expect(newsOf(before, now).map(({ text }) => text)).toEqual(texts));

test('a lobby tells who came and who went', () => {
  const seated = (...names) => names.map((name) => ({ player: { id: name, name } }));
  expect(describeArrivals(seated('Ann', 'Bob'), seated('Ann', 'Cy'))).toBe('Cy has joined. Bob has left.');
});

test('of a crowd, only the winner is news', () => {
  const crowd = (given, placeOf: (seat: number) => number | null = () => null) =>
    Array.from({ length: 9 }, (_, seat) => ({ game: summaryOf(`No. ${seat}`, given), place: placeOf(seat) }));
  const news = newsOf(
    crowd({}),
    crowd({ status: 'won' }, (seat) => seat + 1),
  );
  expect(news.map(({ text }) => text)).toEqual(['No. 0 has won the race.']);
});
