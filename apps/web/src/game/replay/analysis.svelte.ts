import {
  type Game,
  type GameRecord,
  type Play,
  type SeenLog,
  type Variant,
  applyAction,
  parseAction,
  revealFrom,
  unwrap,
} from '@spinneret/engine';
import { type Review, winningLine } from '@spinneret/solver';
import { proxy } from 'comlink';
import { messageOf } from '../../i18n/index.ts';
import { SolverThread } from '../coach/solver-thread.ts';
import type { Dealer } from '../dealer/dealer.ts';

function playsOf(actions: readonly string[]): Play[] {
  return actions
    .map((text) => unwrap(parseAction(text)))
    .filter((play) => play.kind === 'move' || play.kind === 'deal');
}

/** What the all-seeing solver makes of an ended game. It runs in this browser, and its findings grow as it goes. */
export class Analysis {
  review = $state.raw<Review>();
  /** The winning line kept with the deal. */
  solution = $state.raw<{ plays: Play[]; score: number }>();
  running = $state(true);
  failure = $state<string>();
  #record: GameRecord | undefined;
  #stopped = false;
  readonly #thread = new SolverThread();

  async run(dealer: Dealer, variant: Variant, log: SeenLog): Promise<void> {
    this.running = true;
    this.failure = undefined;
    try {
      const { start, solution } = await dealer.disclose();
      if (this.#stopped) return;
      const record = { variant, start, actions: log.entries.map(({ action }) => unwrap(parseAction(action))) };
      this.#record = record;
      if (solution) this.solution = { plays: playsOf(solution.actions), score: solution.score };
      const report = proxy((review: Review) => void (this.review = review));
      await this.#thread.ask((solver) => solver.review(record, this.solution?.plays, report));
    } catch (error) {
      this.failure = messageOf(error);
    } finally {
      this.running = false;
      this.#thread.stop();
    }
  }

  stop(): void {
    this.#stopped = true;
    this.#thread.stop();
  }

  winFrom(seq: number): Play[] | null {
    return this.#record && this.review ? winningLine(this.#record, this.review, seq) : null;
  }

  /** The positions that a line passes through, beginning with `from`. */
  follow(from: Game, plays: readonly Play[]): Game[] {
    const reveal = this.#record && revealFrom(this.#record.start);
    let game: Game = { ...from, status: 'playing' };
    return [game, ...plays.map((play) => (game = unwrap(applyAction(game, play, reveal))))];
  }
}
