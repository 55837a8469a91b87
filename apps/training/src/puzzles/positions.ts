import {
  type Game,
  type Play,
  type Position,
  type Variant,
  type View,
  applyAction,
  legalMoves,
  revealFrom,
  startGame,
  suitedLength,
  unwrap,
  viewOf,
  viewOfPosition,
} from '@spinneret/engine';
import { GLANCE, Planner, findFinish, shippedModel } from '@spinneret/solver/bench';

const FINISH_WORK = 30_000;
/** How many plays before a win a careless ending may begin. */
const CARELESS_FROM = Array.from({ length: 24 }, (_, index) => 27 - index);
const CARELESS_MOVES = 16;

function quickLine(variant: Variant, view: View): Play[] {
  const finish = findFinish(variant, view, FINISH_WORK, 0);
  if (finish) return finish;
  const planner = new Planner(variant, view, shippedModel());
  const [best] = planner.plan(GLANCE);
  return best ? planner.lineTo(best) : [];
}

/** The game after each play, as a hasty program plays a deal from the view alone. */
export function selfPlay(variant: Variant, start: Position): Game[] {
  const reveal = revealFrom(start);
  const games = [startGame(variant, viewOfPosition(start))];
  while (games.at(-1)!.status === 'playing') {
    const line = quickLine(variant, viewOf(games.at(-1)!.table));
    if (line.length === 0) break;
    for (const play of line) games.push(unwrap(applyAction(games.at(-1)!, play, reveal)));
  }
  return games;
}

/**
 * Other ways in which a won game might have gone on, by random moves that part no cards in suit. The program's own
 * endings are too tidy to puzzle anyone.
 */
export function carelessEndings(games: Game[], start: Position, random: () => number): Game[] {
  if (games.at(-1)!.status !== 'won') return [];
  const reveal = revealFrom(start);
  return CARELESS_FROM.flatMap((playsLeft) => {
    const ending = [games.at(-1 - playsLeft)!];
    while (ending.length <= CARELESS_MOVES) {
      const game = ending.at(-1)!;
      const { variant, table } = game;
      const moves = legalMoves(variant, table).filter(
        ({ from, to, count }) =>
          count >= suitedLength(variant, table.columns[from]!) &&
          (table.columns[to]!.cards.length > 0 || table.columns[from]!.faceDown > 0),
      );
      const move = moves[Math.floor(random() * moves.length)];
      if (!move) break;
      ending.push(unwrap(applyAction(game, move, reveal)));
    }
    return ending.filter(({ status }) => status === 'playing');
  });
}
