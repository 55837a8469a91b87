import { expect, test } from 'vitest';
import { matchPath } from './match.ts';

test.each([
  ['/', '/', {}],
  ['/game/:id', '/game/a%20b/', { id: 'a b' }],
  ['/game/:id', '/game/100%', { id: '100%' }],
  ['/game/:id', '/game', null],
  ['/game/:id', '/race/a', null],
  ['/', '/help', null],
])('%s against %s', (pattern, path, parameters) => {
  expect(matchPath(pattern, path)).toEqual(parameters);
});
