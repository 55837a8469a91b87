import { VARIANTS, viewOfPosition } from '@spinneret/engine';
import { expect, it } from 'vitest';
import { Budget } from '../search/budget.ts';
import { moveCode } from '../search/codes.ts';
import { ROOT } from '../search/tree.ts';
import { smallWorkspace } from '../search/workspace.ts';
import { sketch } from '../testing/games.ts';
import { WEIGHTS } from '../weights.ts';
import { Outlook, unseenCards } from './outlook.ts';
import { Sampler } from './sampler.ts';

/** Ranks dealing at once, which is given first, against joining a run before the deal. */
function rankDeals(tolerance, work) {
  const variant = VARIANTS.spiderette;
  const weights = WEIGHTS.hints.spiderette;
  const view = viewOfPosition(sketch('spiderette', { columns: ['KH 8S', '9S', 'KS', 'KD', 'KC', '2S', '2H'] }));
  const workspace = smallWorkspace();
  const { tree } = workspace;
  tree.plant(variant, view, weights);
  const joined = tree.move(ROOT, moveCode(0, 1, 1));
  const unseen = unseenCards(variant, view);
  const trial = { turnFinalists: 2, dealFinalists: 2, followUp: { width: 4, perFamily: 2, patience: 3 }, tolerance };
  const sampler = new Sampler(
    workspace,
    new Outlook(tree, weights, variant, unseen),
    unseen,
    trial,
    new Budget({ work }),
  );
  const ranked = sampler.rankDeals([ROOT, joined].map((node) => ({ node, value: 0 })));
  return ranked.map(({ node }) => (node === joined ? 'joined' : 'at once'));
}

it.each([Infinity, 450])('puts first the position that fares better after a deal, at tolerance %d', (tolerance) => {
  expect(rankDeals(tolerance, Infinity)).toEqual(['joined', 'at once']);
});

it('keeps the first judgement when the work runs out before the sample ends', () => {
  expect(rankDeals(Infinity, 20)).toEqual(['at once', 'joined']);
});
