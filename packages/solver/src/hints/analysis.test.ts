import {
  type KnownTable,
  type Position,
  VARIANTS,
  VARIANT_IDS,
  type Variant,
  facesOf,
  knownOf,
  startKnown,
  viewOfKnown,
} from '@spinneret/engine';
import { say } from '@spinneret/words/english';
import { describe, expect, it } from 'vitest';
import { deal, play, sketch } from '../testing/games.ts';
import { analyse } from './analysis.ts';
import { playOut } from './foresight.ts';
import { planHints } from './hints.ts';

const LIMIT = { work: 500_000 };

/** A position as it is known to someone who has seen the hidden cards that pass a test. */
function knowing(variant: Variant, position: Position, knows: (depth: number, pile: number | 'stock') => boolean) {
  const { table } = play(variant, position);
  const faces = facesOf(position);
  const columns = table.columns.map(({ cards, faceDown }, pile) => ({
    faceDown,
    cards: cards.map((card, index) => (knows(faceDown - index, pile) ? { ...card, face: faces[card.id] } : card)),
  }));
  const stock = table.stock.map((card, index) =>
    knows(index + 1, 'stock') ? { ...card, face: faces[card.id] } : card,
  );
  return knownOf(variant, { ...table, columns, stock });
}

function hintsOf(known: KnownTable) {
  const analysis = analyse(known, LIMIT);
  if (analysis.kind !== 'open') throw new Error(`The table is ${analysis.kind}.`);
  return analysis.hints;
}

describe('with some cards unknown', () => {
  const variant = VARIANTS.spiderette;

  it('gives the usual hints to someone who knows only what shows', () => {
    const known = knowing(variant, deal(variant, 1), () => false);
    expect(hintsOf(known)).toEqual(planHints(variant, viewOfKnown(known)));
  });

  it.each([0, 1])('turns the known card that helps, in column %i, and says why', (good) => {
    // One 9 takes either 8. Under one lies a card that moves on and empties its column; under the other, a King.
    const under = good === 0 ? ['#3D', '#KH'] : ['#KH', '#3D'];
    const columns = [`${under[0]} 8H`, `${under[1]} 8C`, '#2C #5C 9S', '#6H #QC 4D', '#2S JH', '#TD KS', '#6S KD'];
    const known = knowing(variant, sketch('spiderette', { columns }), (_, pile) => pile === 0 || pile === 1);
    const [best] = hintsOf(known);
    expect(best.actions).toEqual([{ kind: 'move', from: good, to: 2, count: 1 }]);
    expect(say(best.reason)).toMatch(/You know the card that turns: the 3 of diamonds/);
  });

  it.each(VARIANT_IDS.filter((id) => !['simple-simon', 'mrs-mop', 'scorpion', 'wasp'].includes(id)))(
    'gives legal lines in %s, and no certainty',
    (id) => {
      const game = VARIANTS[id];
      const known = knowing(game, deal(game, 2), (depth, pile) => pile !== 'stock' && depth === 1 && pile < 3);
      const hints = hintsOf(known);
      expect(hints.length).toBeGreaterThan(0);
      for (const { actions, chance } of hints) {
        expect(playOut(startKnown(known), actions).plays).toBe(actions.length);
        expect(chance * (1 - chance)).toBeGreaterThan(0);
      }
    },
  );

  it('plans for a row that is known', () => {
    const still = sketch('spiderette', { columns: ['KS', 'KH', 'KD', 'KC', 'JS', 'JH', 'JD'] });
    const [best] = hintsOf(knowing(variant, still, (depth) => depth <= 7));
    expect(best.actions).toEqual([{ kind: 'deal' }]);
    expect(say(best.reason)).toMatch(/cards that you know will be dealt/);
  });
});

describe('with every card known', () => {
  const variant = VARIANTS['spider-1'];

  it('gives a line that wins, through the face-down cards and the stock', () => {
    const start = deal(variant, 1);
    const analysis = analyse(
      knowing(variant, start, () => true),
      LIMIT,
    );
    expect(analysis.kind === 'winnable' && play(variant, start, analysis.line).status).toBe('won');
  });

  it('proves a loss, which one unknown card makes a dead end at most', () => {
    const columns = ['KS', 'KH', 'KD', 'KC', 'JS', 'JH', 'JD'];
    const stuck = sketch('spiderette', { columns, rest: 0 });
    expect(
      analyse(
        knowing(VARIANTS.spiderette, stuck, () => true),
        LIMIT,
      ),
    ).toEqual({ kind: 'lost' });
    expect(
      analyse(
        knowing(VARIANTS.spiderette, stuck, (depth) => depth > 1),
        LIMIT,
      ),
    ).toEqual({ kind: 'deadEnd' });
  });

  it('does not call a game lost when the solver gives up', () => {
    const four = VARIANTS['spider-4'];
    const known = knowing(four, deal(four, 1), () => true);
    expect(analyse(known, { work: 1 }).kind).toBe('undecided');
  });
});
