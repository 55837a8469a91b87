import {
  type Action,
  type Game,
  type Outcome,
  type Play,
  type Refusal,
  type Reveal,
  applyAction,
  lineOf,
} from '@spinneret/engine';
import { Hand } from '../play/hand.svelte.ts';

interface Options {
  /** Without it, a card that is turned or dealt shows no face. */
  reveal?: Reveal;
  /** Why a play may not be made, apart from the rules. */
  refusal?: (game: Game, play: Play) => Refusal | undefined;
  /** Called after each play, undo and reset. */
  onchange?: (game: Game) => void;
}

/** Deals one given position on the device, for a lesson, a puzzle or a second try. It stores nothing. */
export class PositionDealer {
  readonly start: Game;
  readonly hand = new Hand(
    () => this.game,
    (action) => this.act(action),
  );
  #game: Game;
  readonly #options: Options;

  /** The moves that led to `from` cannot be undone. */
  constructor(from: Game, options: Options = {}) {
    this.start = { ...from, done: null, undone: null };
    this.#game = $state.raw(this.start);
    this.#options = options;
  }

  get game(): Game {
    return this.#game;
  }

  /** The plays made so far, without those that were undone. */
  get line(): Play[] {
    return lineOf(this.#game);
  }

  act(action: Action): Outcome<Game> {
    const { reveal, refusal } = this.#options;
    const game = this.#game;
    const play =
      action.kind === 'move' || action.kind === 'deal' ? action : action.kind === 'redo' && game.undone?.play;
    // Here even a winning move can be undone.
    const next = (play && refusal?.(game, play)) || applyAction({ ...game, status: 'playing' }, action, reveal);
    if (next.ok) this.#show(next.value);
    return next;
  }

  reset(): void {
    this.hand.hold(null);
    this.#show(this.start);
  }

  #show(game: Game): void {
    this.#game = game;
    this.#options.onchange?.(game);
  }
}
