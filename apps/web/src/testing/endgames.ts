import { type Action, parseAction, unwrap } from '@spinneret/engine';
import { positionWith } from './positions.ts';

export const actionsOf = (...written: string[]): Action[] => written.map((text) => unwrap(parseAction(text)));

/** Two sets from the end of a Spiderette: small enough for the solver to prove every verdict at once. */
export const ENDGAME = {
  variant: 'spiderette',
  start: positionWith(
    'spiderette',
    [
      '#JH #KS #JS 2H',
      '#7H #5S #3S AS',
      '#6H #8S #TS KH',
      '#4S #4H #3H 7S',
      '#QS #8H #6S 9H',
      '#9S #5H AH',
      '#QH #TH 2S',
    ],
    ['C', 'D'],
  ),
} as const;

/** The endgame can still be won after the first of these, and not after the second. */
export const BLUNDER = actionsOf('1>6:1', '0>1:1', '5>1:1');
