import { type Action, parseAction } from './actions.ts';
import type { Card } from './cards.ts';
import { type Game, applyAction, startGame } from './game.ts';
import { type Outcome, accept, unwrap } from './outcome.ts';
import type { Reveal, View } from './table.ts';
import type { Variant } from './variants.ts';

export interface SeenEntry {
  action: string;
  /** Milliseconds since the game began, by the server's clock. */
  at: number;
  /** The cards seen for the first time: those dealt, left to right, then those turned, left to right. */
  shown: Card[];
}

/** All that a game has shown, and the one form in which it reaches a client. */
export interface SeenLog {
  opening: View;
  entries: SeenEntry[];
}

/** Applies an action on the side that knows the deal, and notes which cards it showed. */
export function applyAndShow(game: Game, action: Action, reveal: Reveal): Outcome<{ game: Game; shown: Card[] }> {
  const shown: Card[] = [];
  const next = applyAction(game, action, (id) => {
    const face = reveal(id);
    if (face) shown.push(face);
    return face;
  });
  return next.ok ? accept({ game: next.value, shown }) : next;
}

/** Applies an entry on the side that knows only what it is shown. */
export function applySeen(game: Game, entry: SeenEntry): Outcome<Game> {
  const action = parseAction(entry.action);
  let next = 0;
  return action.ok ? applyAction(game, action.value, () => entry.shown[next++] ?? null) : action;
}

/** The game at each `seq`, from the opening on. */
export function replaySeen(variant: Variant, log: SeenLog): Game[] {
  let game = startGame(variant, log.opening);
  return [game, ...log.entries.map((entry) => (game = unwrap(applySeen(game, entry))))];
}
