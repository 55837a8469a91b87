import {
  type Action,
  type Game,
  type Play,
  type PuzzleStatus,
  type Refusal,
  VARIANTS,
  applyAction,
  puzzleStatus,
  refuse,
  startGame,
} from '@spinneret/engine';
import { playSound } from '../../game/play/sounds.ts';
import { PositionDealer } from '../../game/position/position-dealer.svelte.ts';
import { anyUnseenFace } from './faces.ts';
import type { Answer, Posed } from './posed.ts';

/** One puzzle on the table: the player's tries, and its solution a move at a time. */
export class Solving {
  readonly puzzle: Posed;
  readonly dealer: PositionDealer;
  /** How many tries have ended here. Giving up is one. */
  ended = $state(0);
  answer = $state.raw<Answer>();
  /** Whether the first try could not be handed in. */
  unsent = $state(false);
  showing = $state(false);
  #handedIn: Promise<unknown> | undefined;

  constructor(puzzle: Posed) {
    this.puzzle = puzzle;
    const variant = VARIANTS[puzzle.variant];
    this.dealer = new PositionDealer(startGame(variant, puzzle.view), {
      reveal: anyUnseenFace(variant, puzzle.view),
      refusal: (game, play) => this.#refusal(game, play),
      onchange: () => this.#changed(),
    });
  }

  get status(): PuzzleStatus {
    return puzzleStatus(this.puzzle, this.dealer.game);
  }

  /** Whether the try that counts is still to come. */
  get isFirst(): boolean {
    return this.ended === 0 && !this.puzzle.tried;
  }

  /** While the solution is shown, its next move. */
  get shownMove(): Play | undefined {
    return this.showing ? this.answer?.solution[this.dealer.line.length] : undefined;
  }

  tryAgain(): void {
    this.showing = false;
    this.dealer.reset();
  }

  async show(): Promise<void> {
    this.ended++;
    if (!this.answer) await this.#handIn([]);
    this.showing = true;
    this.dealer.reset();
  }

  /** Settles once the first try has arrived, or has failed to. */
  async handedIn(): Promise<void> {
    await this.#handedIn?.catch(() => undefined);
  }

  /** A slip that no solution could hold is refused, and does not cost the player their try. */
  #refusal(game: Game, play: Play): Refusal | undefined {
    if (this.status !== 'open') return refuse(this.status === 'solved' ? 'puzzle.solved' : 'puzzle.failed');
    if (play.kind === 'deal') return refuse('puzzle.refused.deal');
    const next = applyAction(game, play);
    return next.ok && puzzleStatus(this.puzzle, next.value) === 'turned' ? refuse('puzzle.refused.turn') : undefined;
  }

  #changed(): void {
    if (this.showing || this.status === 'open') return;
    this.ended++;
    // A set and a win have their sounds already.
    if (this.status === 'solved' && ['empty', 'turn'].includes(this.puzzle.goal)) playSound('set');
    if (!this.answer) this.#handIn(this.dealer.line).catch(() => undefined);
  }

  async #handIn(actions: readonly Action[]): Promise<void> {
    const handedIn = this.puzzle.answer(actions);
    this.#handedIn = handedIn;
    try {
      this.answer = await handedIn;
    } finally {
      this.unsent = !this.answer;
    }
  }
}
