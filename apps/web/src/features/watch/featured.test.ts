import { expect, test } from 'vitest';
import { summaryOf } from '../../testing/summaries.ts';
import { keepPlaces, liveGames } from './featured.ts';

const namesOf = (games) => games.map(({ player }) => player.name);

test('a race shows its leading game in progress, or the featured one, if its tables are on show', () => {
  const games = [summaryOf('Won', { status: 'won' }), summaryOf('Last'), summaryOf('Leader', { sets: 2 })];
  const races = ['tables', 'progress'].map((spectators) => ({ spectators, players: games.map((game) => ({ game })) }));
  expect(namesOf(liveGames({ games: [summaryOf('Solo')], races }, null))).toEqual(['Solo', 'Leader']);
  expect(namesOf(liveGames({ games: [], races }, 'game of Last'))).toEqual(['Last']);
});

test('tables keep their places when the order of the list changes', () => {
  const [ann, bob, cy, di] = ['Ann', 'Bob', 'Cy', 'Di'].map((name) => summaryOf(name));
  expect(namesOf(keepPlaces([ann, bob, cy], [di, cy, ann]))).toEqual(['Ann', 'Cy', 'Di']);
});
