import type { Card, Position, VariantId } from '@spinneret/engine';
import type { Label } from '@spinneret/words';
import type { Settings } from '../../game/settings/options.ts';

/** A step names cards and not columns, so it holds wherever the learner has put them. Those cards have no twin. */
export type Step = {
  readonly say: Label;
  /** Said in its place once the card has been picked up. */
  readonly held?: Label;
} & ({ readonly move: Card; readonly onto: Card | 'empty' } | { readonly move: 'deal' });

export interface Lesson {
  /** Its address under /learn. */
  readonly id: string;
  readonly title: Label;
  /** The setting that says whether it has been finished. */
  readonly learnt: Extract<keyof Settings, `learnt${string}`>;
  /** Whose rules it follows. It has fewer columns than that game, so its cards are larger. */
  readonly variant: VariantId;
  readonly columns: Position['columns'];
  readonly stock?: Card[];
  readonly steps: readonly Step[];
  /** What to remember. */
  readonly moral: Label;
}

export const LESSONS: readonly Lesson[] = [
  {
    id: 'moving',
    title: 'learn.moving',
    learnt: 'learntMoving',
    variant: 'spider-1',
    columns: [['7S'], ['TS'], ['6S'], ['3S'], ['9S'], ['2S']],
    steps: [
      { say: 'learn.moving.1', held: 'learn.moving.held', move: '6S', onto: '7S' },
      { say: 'learn.moving.2', move: '9S', onto: 'TS' },
      { say: 'learn.moving.3', move: '2S', onto: '3S' },
    ],
    moral: 'learn.moving.moral',
  },
  {
    id: 'runs',
    title: 'learn.runs',
    learnt: 'learntRuns',
    variant: 'spider-1',
    columns: [['TS'], ['2S'], ['9S'], ['8S', '7S'], ['3S', '6S', '5S'], ['KS']],
    steps: [
      { say: 'learn.runs.1', move: '8S', onto: '9S' },
      { say: 'learn.runs.2', move: '9S', onto: 'TS' },
      { say: 'learn.runs.3', move: '6S', onto: '7S' },
    ],
    moral: 'learn.runs.moral',
  },
  {
    id: 'turning',
    title: 'learn.turning',
    learnt: 'learntTurning',
    variant: 'spider-1',
    columns: [['KS'], ['#9S', '4S'], ['AS'], ['5S'], ['#JS', '#3S', '8S'], ['KS']],
    steps: [
      { say: 'learn.turning.1', move: '4S', onto: '5S' },
      { say: 'learn.turning.2', move: '8S', onto: '9S' },
      { say: 'learn.turning.3', move: '3S', onto: '4S' },
    ],
    moral: 'learn.turning.moral',
  },
  {
    id: 'stock',
    title: 'learn.stock',
    learnt: 'learntStock',
    variant: 'spider-1',
    columns: [['KS'], ['9S'], ['5S'], ['JS'], ['2S'], ['7S']],
    stock: ['4S', 'KS', 'QS', '3S', 'AS', '6S'],
    steps: [
      { say: 'learn.stock.1', move: 'deal' },
      { say: 'learn.stock.2', move: '3S', onto: '4S' },
      { say: 'learn.stock.3', move: 'JS', onto: 'QS' },
    ],
    moral: 'learn.stock.moral',
  },
  {
    id: 'empty-column',
    title: 'learn.empty',
    learnt: 'learntEmpty',
    variant: 'spider-1',
    columns: [['#6S', 'KS'], ['JS'], ['4S'], ['5S'], ['#2S', '9S'], ['JS']],
    steps: [
      { say: 'learn.empty.1', move: '4S', onto: '5S' },
      { say: 'learn.empty.2', move: 'KS', onto: 'empty' },
      { say: 'learn.empty.3', move: '5S', onto: '6S' },
    ],
    moral: 'learn.empty.moral',
  },
  {
    id: 'set',
    title: 'learn.set',
    learnt: 'learntSet',
    variant: 'spider-1',
    columns: [['JS'], ['KS', 'QS', 'JS', 'TS', '9S'], ['8S', '7S', '6S', '5S'], ['4S', '3S', '2S'], ['AS'], ['JS']],
    steps: [
      { say: 'learn.set.1', move: '8S', onto: '9S' },
      { say: 'learn.set.2', move: '4S', onto: '5S' },
      { say: 'learn.set.3', move: 'AS', onto: '2S' },
    ],
    moral: 'learn.set.moral',
  },
  {
    id: 'suits',
    title: 'learn.suits',
    learnt: 'learntSuits',
    variant: 'spider-2',
    columns: [['KS'], ['6S'], ['#6H', '5H'], ['TH'], ['7H'], ['2S']],
    steps: [
      { say: 'learn.suits.1', move: '5H', onto: '6S' },
      { say: 'learn.suits.2', move: '5H', onto: '6H' },
      { say: 'learn.suits.3', move: '6H', onto: '7H' },
    ],
    moral: 'learn.suits.moral',
  },
  {
    id: 'tidying',
    title: 'learn.tidying',
    learnt: 'learntTidying',
    variant: 'spider-2',
    columns: [['9S', '8H'], ['9H'], ['4H', '3S'], ['4S'], ['KS'], ['JS']],
    stock: ['KH', '7H', 'AH', '2S', 'TH', '5H'],
    steps: [
      { say: 'learn.tidying.1', move: '8H', onto: '9H' },
      { say: 'learn.tidying.2', move: '3S', onto: '4S' },
      { say: 'learn.tidying.3', move: 'deal' },
      { say: 'learn.tidying.4', move: '9H', onto: 'TH' },
    ],
    moral: 'learn.tidying.moral',
  },
];
