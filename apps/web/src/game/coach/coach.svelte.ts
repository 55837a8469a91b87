import { type Game, type Play, awaitsFaces, viewOf } from '@spinneret/engine';
import type { Hint } from '@spinneret/solver';
import { messageOf, needArea, t } from '../../i18n/index.ts';
import { toast } from '../../ui/toast.svelte.ts';
import type { Dealer } from '../dealer/dealer.ts';
import { describePlay, lookOf, stepsOf } from './advice.ts';
import { SolverThread } from './solver-thread.ts';

void needArea('hint');

const FINISH_PACE = 110;
/** A hint that takes longer than this says that it is coming. */
const PATIENCE = 500;

/** Help that works from the view alone, and so costs a game nothing: hints, dead ends and certain wins. */
export class Coach {
  /** How many moves a certain win takes, if one is known. */
  movesToWin = $state<number>();
  finishing = $state(false);
  #deadEnd = $state(false);
  #steps = $state.raw<Map<string, Play>>();
  #offered: { look: string; hints: Hint[]; index: number } | undefined;
  #thinking = false;
  #closed = false;
  readonly #thread = new SolverThread();
  readonly #dealer: Dealer;
  readonly #game: () => Game;

  constructor(dealer: Dealer, game: () => Game) {
    this.#dealer = dealer;
    this.#game = game;
  }

  get #look(): string {
    return lookOf(this.#game().table);
  }

  /** A hint of several moves is pointed out move by move, for as long as the player follows it. */
  get highlight(): Play | null {
    return this.#steps?.get(this.#look) ?? null;
  }

  get hopeless(): string | null {
    return this.#deadEnd && this.#game().table.stock.length === 0 ? t('coach.deadEnd') : null;
  }

  /** Shows the best line; asked again at the same table, the next best. */
  async hint(): Promise<void> {
    if (this.#thinking || this.finishing) return;
    this.#thinking = true;
    const slow = setTimeout(() => toast(t('coach.thinking')), PATIENCE);
    try {
      await this.#dealer.faces();
      await this.#offerHint();
    } catch (error) {
      toast(messageOf(error));
    } finally {
      this.#thinking = false;
      clearTimeout(slow);
    }
  }

  /** Looks for a dead end or a certain win. The last answer stands until the next, so that no offer flickers. */
  async lookAhead(): Promise<void> {
    const { variant, table, status } = this.#game();
    const look = this.#look;
    if (!this.highlight) this.#steps = undefined;
    if (this.finishing || awaitsFaces(table)) return;
    const open = status === 'playing' && table.stock.length === 0;
    const view = viewOf(table);
    const line = open ? await this.#thread.ask((solver) => solver.finish(variant.id, view)) : null;
    const deadEnd = open && !line && (await this.#thread.ask((solver) => solver.isDeadEnd(variant.id, view)));
    if (look !== this.#look) return;
    this.movesToWin = line?.length;
    this.#deadEnd = deadEnd;
  }

  /** Plays out a certain win. Any action of the player's own stops it. */
  async finish(): Promise<void> {
    if (this.finishing) return;
    this.finishing = true;
    this.#steps = undefined;
    try {
      const { variant, table, seq } = this.#game();
      const line = await this.#thread.ask((solver) => solver.finish(variant.id, viewOf(table)));
      if (!line) toast(t('coach.uncertain'));
      for (const [made, play] of (line ?? []).entries()) {
        if (this.#closed || this.#game().seq !== seq + made || !this.#dealer.act(play).ok) break;
        await new Promise((resolve) => setTimeout(resolve, FINISH_PACE));
      }
    } catch (error) {
      toast(messageOf(error));
    } finally {
      this.finishing = false;
    }
  }

  close(): void {
    this.#closed = true;
    this.#thread.stop();
  }

  async #offerHint(): Promise<void> {
    const game = this.#game();
    const look = this.#look;
    if (awaitsFaces(game.table)) return toast(t('coach.awaitsCard'));
    if (this.#offered?.look === look && this.highlight) this.#offered.index++;
    else {
      const hints = await this.#thread.ask((solver) => solver.hints(game.variant.id, viewOf(game.table)));
      if (look !== this.#look) return;
      this.#offered = { look, hints, index: 0 };
    }
    const { hints, index } = this.#offered;
    const hint = hints[index % hints.length];
    const first = hint?.actions[0];
    if (!first) return toast(this.hopeless ?? t('coach.noHint'));
    this.#dealer.countHint();
    this.#steps = stepsOf(game, hint.actions);
    const { reason } = hint;
    const advice =
      first.kind === 'deal'
        ? t('coach.advice.deal', { reason })
        : t('coach.advice.move', { move: describePlay(game.table, first), reason });
    if (index > 0 && hints.length === 1) toast(t('coach.advice.only', { advice }));
    else toast(index % hints.length > 0 ? t('coach.advice.other', { advice }) : advice);
  }
}
