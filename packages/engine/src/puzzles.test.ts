import { expect, it } from 'vitest';
import { parseAction } from './actions.ts';
import { unwrap } from './outcome.ts';
import { type Goal, formatPuzzle, readPuzzle, solvesPuzzle } from './puzzles.ts';
import { type Sketch, begin } from './testing/games.ts';

const FULL = ['KH', 'KH', 'KH', 'KH', 'QH'];
const TABLE = { columns: ['#2H 9S 4H', '5H', 'TS', 'KS-3S', '2S AS', ...FULL] };
const ENDING = { columns: ['KS-6S', '2S AS 5S-3S'], rest: 'collected' } as const;

const actionsOf = (line: string) => line.split(' ').flatMap((word) => (word ? unwrap(parseAction(word)) : []));

function judge(drawn: Sketch, goal: Goal, moves: number, line: string) {
  const outcome = solvesPuzzle(
    { variant: 'spider-2', view: begin('spider-2', drawn).view, goal, moves },
    actionsOf(line),
  );
  return outcome.ok ? outcome.value : outcome.key;
}

it.each([
  ['turn', 2, '0>1:1 0>2:1', true],
  ['turn', 3, '0>1:1 0>2:1', true],
  ['turn', 1, '0>1:1 0>2:1', false],
  ['turn', 2, '0>1:1', false],
  ['turn', 2, '', false],
  ['turn', 2, '0>1:1 0>2:1 9>8:1', false],
  ['turn', 2, '0>1:1 undo 0>1:1 0>2:1', false],
  ['turn', 2, 'deal', false],
  ['turn', 2, '0>2:1', 'refusal.landing'],
  ['set', 1, '4>3:2', true],
  ['set', 3, '0>1:1 0>2:1 4>3:2', false],
  ['empty', 1, '9>8:1', true],
  ['empty', 1, '0>1:1', false],
  ['win', 1, '4>3:2', false],
] as const)('judges the goal %s in %i, by "%s", as %s', (goal, moves, line, expected) => {
  expect(judge(TABLE, goal, moves, line)).toBe(expected);
});

it('counts only an empty column that is gained, and a win only when no card is left', () => {
  expect(judge(ENDING, 'empty', 1, '0>2:8')).toBe(false);
  expect(judge(ENDING, 'win', 2, '1>0:3')).toBe(false);
  expect(judge(ENDING, 'win', 2, '1>0:3 1>0:2')).toBe(true);
});

it('reads the line that it writes', () => {
  const { view } = begin('spider-2', TABLE);
  const puzzle = { id: 'a', variant: 'spider-2', view, goal: 'turn', moves: 2, rating: 700 } as const;
  const stored = { ...puzzle, solution: actionsOf('0>1:1 0>2:1') };
  expect(readPuzzle(formatPuzzle(stored))).toEqual(stored);
});
