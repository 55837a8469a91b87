import {
  type Game,
  type Play,
  type Position,
  type Variant,
  type View,
  applyAction,
  revealFrom,
  startGame,
  unwrap,
  viewOf,
  viewOfPosition,
} from '@spinneret/engine';
import { advise } from './advice.ts';

/** Plays a deal with no undo, as far as an adviser that sees only the view takes it. */
export function playByAdvice(variant: Variant, start: Position, adviser: (view: View) => Play[] | undefined): Game {
  const reveal = revealFrom(start);
  let game = startGame(variant, viewOfPosition(start));
  while (game.status === 'playing') {
    const line = adviser(viewOf(game.table));
    if (!line?.length) break;
    for (const play of line) game = unwrap(applyAction(game, play, reveal));
  }
  return game;
}

/** The coach's own game of a deal: it follows every hint. */
export function playByHints(variant: Variant, start: Position): Game {
  return playByAdvice(variant, start, (view) => advise(variant, view)[0]?.actions);
}
