import {
  type Game,
  type Play,
  type Position,
  type Variant,
  type View,
  applyAction,
  dealFromSeed,
  parseSeed,
  revealFrom,
  startGame,
  unwrap,
  viewOf,
  viewOfPosition,
} from '@spinneret/engine';

/** The deal of the seed `SERIES-INDEX`. */
export function dealOf(variant: Variant, series: string, index: number): Position {
  return dealFromSeed(variant, unwrap(parseSeed(`${series}-${index}`)));
}

/** Plays a deal with no undo, as far as an adviser that sees only the view takes it. */
export function playByAdvice(variant: Variant, start: Position, advise: (view: View) => Play[] | undefined): Game {
  const reveal = revealFrom(start);
  let game = startGame(variant, viewOfPosition(start));
  while (game.status === 'playing') {
    const line = advise(viewOf(game.table));
    if (!line) break;
    for (const play of line) game = unwrap(applyAction(game, play, reveal));
  }
  return game;
}

/** The processor time of this process in milliseconds. Unlike the clock, it stands still while others run. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
