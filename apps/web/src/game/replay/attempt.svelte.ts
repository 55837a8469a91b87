import { type Game, type Reveal, lineOf, refuse, viewOf } from '@spinneret/engine';
import type { TryVerdict, Yardstick } from '@spinneret/solver';
import { messageOf } from '../../i18n/index.ts';
import { SolverThread } from '../coach/solver-thread.ts';
import { PositionDealer } from '../position/position-dealer.svelte.ts';

type Judgement = TryVerdict & { verdict: Exclude<TryVerdict['verdict'], 'unfinished'> };

/** A second try at a mistake. It is played on a copy of the table, and judged as the game was: by what showed. */
export class Attempt<Mistake extends Yardstick = Yardstick> {
  readonly mistake: Mistake;
  readonly dealer: PositionDealer;
  judgement = $state.raw<Judgement>();
  failure = $state<string>();
  readonly #thread = new SolverThread();

  constructor(mistake: Mistake, from: Game, reveal?: Reveal) {
    this.mistake = mistake;
    this.dealer = new PositionDealer(from, {
      reveal,
      refusal: () => (this.open ? undefined : refuse('replay.try.over')),
      onchange: (game) => void this.#judge(game),
    });
    // A solver that cannot be loaded is reported when there is something to judge.
    this.#thread.ask((solver) => solver.wake()).catch(() => undefined);
  }

  /** Whether cards may still be moved. A try ends with its verdict, or with the first new card. */
  get open(): boolean {
    const [{ table, status }, before] = [this.dealer.game, this.dealer.start.table];
    const turned = table.columns.some(({ faceDown }, place) => faceDown !== before.columns[place]?.faceDown);
    const dealt = table.stock.length !== before.stock.length;
    return status === 'playing' && !turned && !dealt && !this.judgement && !this.failure;
  }

  get good(): boolean {
    return this.judgement?.verdict === 'asGood';
  }

  /** Whether it has ended, and another is called for. */
  get missed(): boolean {
    return !this.good && Boolean(this.judgement ?? this.failure);
  }

  get mayPlayOn(): boolean {
    return this.good && this.dealer.game.status === 'playing';
  }

  close(): void {
    this.#thread.close();
  }

  async #judge(game: Game): Promise<void> {
    this.judgement = this.failure = undefined;
    if (!game.done) return;
    const view = viewOf(this.dealer.start.table);
    const [outcome] = await Promise.allSettled([
      this.#thread.ask((solver) => solver.judgeTry(game.variant.id, view, this.mistake, lineOf(game))),
    ]);
    if (game !== this.dealer.game) return;
    if (outcome.status === 'rejected') return void (this.failure = messageOf(outcome.reason));
    const { verdict } = outcome.value;
    if (verdict !== 'unfinished') this.judgement = { ...outcome.value, verdict };
  }
}
