import { type Action, type GameRecord, VARIANTS, dealFromSeed, parseSeed, unwrap } from '@spinneret/engine';
import { expect, it } from 'vitest';
import { solve } from '../solve.ts';
import { type Clues, cluesOf } from './clues.ts';
import { ENOUGH_LUCK, foreseenAmong } from './foreseen.ts';
import { luckOf } from './luck.ts';
import { forEachSight } from './sights.ts';

const variant = VARIANTS['spider-2'];
const dealOf = (seed: string, game = variant) => dealFromSeed(game, unwrap(parseSeed(seed)));
const [DEAL, UNDO, REDO]: Action[] = [{ kind: 'deal' }, { kind: 'undo' }, { kind: 'redo' }];

function solved(seed: string): GameRecord {
  const start = dealOf(seed);
  return { variant, start, actions: solve(variant, start, { work: 600_000, shortest: true }).actions };
}

function cluesIn(record: GameRecord): Clues[] {
  const clues: Clues[] = [];
  forEachSight(record, (suspense) => clues.push(cluesOf(suspense)));
  return clues;
}

it('finds the solver’s lines lucky, and the same lines not once their cards were seen and put back', () => {
  const records = [1, 2, 3, 4].map((index) => solved(`lucky-${index}`));
  expect(foreseenAmong(records.map(luckOf))).toContain(true);
  const { start, actions } = records[0];
  const look = [...Array(5).fill(DEAL), ...Array(5).fill(UNDO)];
  const clues = cluesIn({ variant, start, actions: [...look, ...actions] });
  expect(clues.filter(({ kind }) => kind === 'deal')).toHaveLength(50);
  expect(luckOf({ variant, start, actions: [DEAL, UNDO, REDO, UNDO, DEAL] })).toBe(
    luckOf({ variant, start, actions: [DEAL] }),
  );
});

it('counts the twins among the unseen cards, and none that lies face up', () => {
  const open = VARIANTS['open-spider'];
  const start = dealOf('twins', open);
  const [{ faces }] = cluesIn({ variant: open, start, actions: [DEAL] });
  const shares = start.stock.map((face) => [face, start.stock.filter((other) => other === face).length / 50] as const);
  expect(new Map(faces.map(({ face, chance }) => [face, chance]))).toEqual(new Map(shares));
});

it('is a fair bet: over every order of the last cards, the fortune averages what it was before them', () => {
  const start = dealOf('fair', VARIANTS['will-o-the-wisp']);
  const record = (stock, deals: number) =>
    ({
      variant: VARIANTS['will-o-the-wisp'],
      // With every other card showing, the last three of the stock are all that is unseen.
      start: { ...start, columns: start.columns.map((cards) => cards.map((card) => card.replace('#', ''))), stock },
      actions: Array(deals).fill(DEAL),
    }) as GameRecord;
  const [first, [a, b, c]] = [start.stock.slice(0, -3), start.stock.slice(-3)];
  const orders = [
    [a, b, c],
    [a, c, b],
    [b, a, c],
    [b, c, a],
    [c, a, b],
    [c, b, a],
  ];
  const before = luckOf(record(start.stock, 4));
  const gains = orders.map((last) => Math.exp(luckOf(record([...first, ...last], 5)) - before));
  expect(Math.max(...gains)).toBeGreaterThan(1.01);
  expect(gains.reduce((sum, gain) => sum + gain) / 6).toBeCloseTo(1, 6);
});

it('adds evidence up over games, and never against a game that was not lucky itself', () => {
  expect(foreseenAmong([ENOUGH_LUCK])).toEqual([true]);
  expect(foreseenAmong([7])).toEqual([false]);
  expect(foreseenAmong([-20, -20, 7, -20, null, 7])).toEqual([false, false, false, false, false, false]);
  expect(foreseenAmong([-20, 7, 7, -20, 7, 1])).toEqual([false, true, true, false, true, false]);
});
