import { expect, test } from 'vitest';
import { describeLimit, namesOf } from './race-words.ts';

test('a time limit is given in its largest whole unit', () => {
  expect([90, 60, 5400, 7200].map(describeLimit)).toEqual(['90 seconds', '1 minute', '90 minutes', '2 hours']);
});

test('a long list of names is cut short, and never by just one', () => {
  const racers = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'].map((name) => ({ player: { id: name, name } }));
  expect(namesOf(racers.slice(0, 4))).toBe('Ann, Bob, Cy and Di');
  expect(namesOf(racers)).toBe('Ann, Bob, Cy and 2 others');
});
