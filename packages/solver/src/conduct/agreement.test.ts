import { VARIANTS, type View, dealFromSeed, lineOf, parseSeed, unwrap } from '@spinneret/engine';
import { expect, it } from 'vitest';
import { advise } from '../hints/advice.ts';
import { playByAdvice } from '../hints/playing.ts';
import { hintsNeeded } from './agreement.ts';

const variant = VARIANTS['baby-spiderette'];
const start = dealFromSeed(variant, unwrap(parseSeed('assisted-4')));

function playedBy(planner?: { width: number }) {
  const hides = ({ stock, columns }: View) => stock > 0 || columns.flat().includes('##');
  const ask = (view: View) => (hides(view) ? advise(variant, view, planner)[0]?.actions : undefined);
  return { variant, start, actions: lineOf(playByAdvice(variant, start, ask)) };
}

it('sees the hints in a short game, but not in its first fifty plays', () => {
  const record = playedBy();
  expect(hintsNeeded(record)).toBeGreaterThan(0);
  expect(hintsNeeded({ ...record, actions: record.actions.slice(0, 50) })).toBe(0);
});

it('leaves alone a strong player who departs from the coach only a few times in a short game', () => {
  expect(hintsNeeded(playedBy({ width: 32 }))).toBe(0);
});
