import {
  DIFFICULTIES,
  VARIANTS,
  dealFromSeed,
  isWhollyOpen,
  parsePosition,
  parseSeed,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { play } from '../testing/games.ts';
import { gradedDeal, gradedNumbers } from './deals.ts';
import { proofOf } from './proofs.ts';

const shapeOf = ({ columns }: { columns: string[][] }) => columns.map((cards) => cards.map((card) => card.length));

describe.each(Object.values(VARIANTS).filter((variant) => !isWhollyOpen(variant)))('$id', (variant) => {
  it('has a dozen deals or more of each grade, and none twice', () => {
    const lists = DIFFICULTIES.map((difficulty) => gradedNumbers(variant, difficulty));
    for (const list of lists) expect(list.length).toBeGreaterThanOrEqual(12);
    expect(new Set(lists.flat()).size).toBe(lists.flat().length);
  });

  it('wins every deal by its proof, in disguise, from the usual layout and a whole pack', () => {
    const usual = shapeOf(dealFromSeed(variant, unwrap(parseSeed('any'))));
    for (const difficulty of DIFFICULTIES) {
      gradedNumbers(variant, difficulty).forEach((_, index) => {
        const deal = gradedDeal(variant, difficulty, 1000 + index);
        expect(unwrap(parsePosition(variant, deal.start))).toEqual(deal.start);
        expect(shapeOf(deal.start)).toEqual(usual);
        expect(play(variant, deal.start, proofOf(variant, deal)).status).toBe('won');
      });
    }
  });
});

it.each(['spider-1', 'spider-2', 'spider-4'] as const)('shows no table of %s twice in 300 easy games', (id) => {
  const deals = Array.from({ length: 300 }, (_, turn) => gradedDeal(VARIANTS[id], 'easy', turn));
  const listed = gradedNumbers(VARIANTS[id], 'easy');
  expect(deals.slice(0, listed.length).map(({ number }) => number)).toEqual(listed);
  expect(new Set(deals.map(({ start }) => JSON.stringify(viewOfPosition(start)))).size).toBe(300);
});
