import type { Variant, VariantId } from '@spinneret/engine';

type Advice = readonly [lead: string, more: string];

const TURN: Advice = [
  'Turn hidden cards first.',
  'Of two moves, take the one that turns a card, best of all in a short column.',
];
const IN_SUIT: Advice = ['Build in suit when there is a choice.', 'Only a run of one suit becomes a set.'];
const FEW_SUITS: Advice = ['Work on one or two suits first.', 'The first set frees room for all the others.'];
const ALWAYS: Advice[] = [
  ['An empty column is the best thing to own.', 'Use it to sort other columns, and fill it as late as you can.'],
  ['Tidy up before you deal.', 'A deal buries every column. The badge on the stock counts what is still to come.'],
];

const OWN: Partial<Record<VariantId, Advice[]>> = {
  'spider-1': [['Start from the high cards.', 'Nothing lands on an Ace, so a column that ends in one is closed.']],
  tarantula: [
    ['Colour gives reach, and only suit gives sets.', 'Hearts and diamonds move together, but never leave together.'],
    ['Split a mixed run while it is short.', 'A long one takes many free places to sort.'],
    ['An empty column is worth even more than in Spider,', 'since bigger runs move through it.'],
  ],
  'black-widow': [
    ['Sort as you go.', 'Moving is easy here. When two runs hold the same rank, swap their ends into suit.'],
  ],
  spiderette: [
    ['Dig at the right early.', 'The left columns empty quickly, but most hidden cards lie in the last three.'],
  ],
  'grounds-for-divorce': [
    ['Plan before you move.', 'Nothing is hidden but the stock, so look for the column that is cheapest to clear.'],
    ['Keep a column empty through a deal.', 'The stock skips it, so it stays yours.'],
  ],
};

export function adviceFor(variant: Variant): Advice[] {
  const suits = new Set(variant.suits).size;
  return [
    ...(OWN[variant.id] ?? []),
    ...(variant.faceUp === 'top' ? [TURN] : []),
    ...(suits > 1 ? [IN_SUIT] : []),
    ...ALWAYS,
    ...(suits > 2 ? [FEW_SUITS] : []),
  ];
}
