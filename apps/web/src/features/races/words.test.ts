import { expect, test } from 'vitest';
import { summaryOf } from '../../testing/summaries.ts';
import { comingsOf, describeLimit, newsOf } from './words.ts';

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
  expect(comingsOf(seated('Ann', 'Bob'), seated('Ann', 'Cy'))).toBe('Cy has joined. Bob has left.');
});

test('a time limit is given in its largest whole unit', () => {
  expect([90, 60, 5400, 7200].map(describeLimit)).toEqual(['90 seconds', '1 minute', '90 minutes', '2 hours']);
});
