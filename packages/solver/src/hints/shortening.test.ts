import { VARIANTS, formatAction, startGame, viewOfPosition } from '@spinneret/engine';
import { expect, it } from 'vitest';
import { actionsOf, sketch } from '../testing/games.ts';
import { shortened } from './shortening.ts';

const columns = ['#5H 8S 3D', '9S', '4D', '4C', 'KS', 'KH'];

it.each([
  ['a card that goes by way of another', '0>3:1 3>2:1 0>1:1', '0>2:1 0>1:1'],
  ['a card that goes by way of a gap', '0>6:1 6>2:1 0>1:1', '0>2:1 0>1:1'],
  ['a card that comes back', '0>2:1 2>3:1 3>2:1 0>1:1', '0>2:1 0>1:1'],
  ['the moves before a deal', '0>2:1 2>6:1 deal', '0>6:1 deal'],
  ['nothing, when every move is needed', '0>6:1 0>1:1', '0>6:1 0>1:1'],
])('shortens %s', (_, line, expected) => {
  const game = startGame(VARIANTS.spiderette, viewOfPosition(sketch('spiderette', { columns })));
  expect(shortened(game, actionsOf(line)).map(formatAction).join(' ')).toBe(expected);
});
