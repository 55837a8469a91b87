import { type Outcome, accept, quote, refuse } from './outcome.ts';

export interface Move {
  readonly kind: 'move';
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** An action that takes the game forward, and so can be undone. */
export type Play = Move | { readonly kind: 'deal' };

/** A `peek` changes no card: it notes in the log that the all-seeing solver was asked. */
export type Action = Play | { readonly kind: 'undo' | 'redo' | 'resign' | 'peek' };

const WORDS = new Map<string, Action>(
  (['deal', 'undo', 'redo', 'resign', 'peek'] as const).map((kind) => [kind, { kind }]),
);

export function formatAction(action: Action): string {
  return action.kind === 'move' ? `${action.from}>${action.to}:${action.count}` : action.kind;
}

export function parseAction(input: unknown): Outcome<Action> {
  if (typeof input === 'string') {
    const text = input.trim();
    const move = /^(\d{1,3})\s*>\s*(\d{1,3})\s*:\s*(\d{1,3})$/.exec(text);
    if (move) return accept({ kind: 'move', from: Number(move[1]), to: Number(move[2]), count: Number(move[3]) });
    const word = WORDS.get(text.toLowerCase());
    if (word) return accept(word);
  }
  return refuse(`An action is a move like 3>5:2, or deal, undo, redo or resign, but this is ${quote(input)}.`);
}
