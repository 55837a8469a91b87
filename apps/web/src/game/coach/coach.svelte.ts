import { type Game, type Play, awaitsFaces, viewOf } from '@spinneret/engine';
import type { Hint } from '@spinneret/solver';
import { get } from 'svelte/store';
import { messageOf, t } from '../../i18n/index.ts';
import { announce, dismissToast, toast } from '../../ui/toast.svelte.ts';
import type { Dealer } from '../dealer/dealer.ts';
import { describePlay, firstStepOf, viewKeyOf, playsMadeByView, reasonsFor } from './advice.ts';
import { SolverThread } from './solver-thread.ts';

const FINISH_PACE = 110;
/** A hint that takes longer than this says that it is coming. */
const PATIENCE = 500;

/** A hint that the player is following. */
export interface Guidance {
  readonly hint: Hint;
  /** How many of its plays have been made, and the next, or the carry that the next few come to. */
  readonly made: number;
  readonly play: Play;
  readonly headline: string;
}

/** A hint on show, and whether it is the best, the next best, or all that there is. */
interface Plan {
  readonly hint: Hint;
  readonly choice: 'best' | 'other' | 'only';
  readonly playsMade: Map<string, number>;
}

/** Help that works from the view alone, and so costs a game nothing: hints, dead ends and certain wins. */
export class Coach {
  /** How many moves a certain win takes, if one is known. */
  movesToWin = $state<number>();
  finishing = $state(false);
  #deadEnd = $state(false);
  #plan = $state.raw<Plan>();
  #offered: { viewKey: string; index: number } | undefined;
  #planned: { viewKey: string; hints: Hint[] } | undefined;
  #thinking = false;
  #closed = false;
  readonly #thread = new SolverThread();
  readonly #dealer: Dealer;
  readonly #game: () => Game;

  constructor(dealer: Dealer, game: () => Game) {
    this.#dealer = dealer;
    this.#game = game;
  }

  get #viewKey(): string {
    return viewKeyOf(this.#game().table);
  }

  /** A hint of several moves is pointed out step by step, for as long as the player follows it. */
  get guidance(): Guidance | null {
    const made = this.#plan?.playsMade.get(this.#viewKey);
    if (!this.#plan || made === undefined) return null;
    const { hint, choice } = this.#plan;
    const play = firstStepOf(this.#game(), hint.actions.slice(made));
    if (!play) return null;
    const move = describePlay(this.#game(), play);
    const headline = made > 0 || choice === 'best' ? move : t(`coach.advice.${choice}`, { move });
    return { hint, made, play, headline };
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

  dismissHint(): void {
    this.#plan = undefined;
  }

  /** How often following the hints from here wins. */
  async chance(): Promise<number> {
    return (await this.#hints())[0]?.chance ?? 0;
  }

  /** Looks for a dead end or a certain win. The last answer stands until the next, so that no offer flickers. */
  async lookAhead(): Promise<void> {
    const { variant, table, status } = this.#game();
    const viewKey = this.#viewKey;
    if (!this.guidance) this.dismissHint();
    if (this.finishing || awaitsFaces(table)) return;
    const open = status === 'playing' && table.stock.length === 0;
    const view = viewOf(table);
    const line = open ? await this.#thread.ask((solver) => solver.finish(variant.id, view)) : null;
    const deadEnd = open && !line && (await this.#thread.ask((solver) => solver.isDeadEnd(variant.id, view)));
    if (viewKey !== this.#viewKey) return;
    this.movesToWin = line?.length;
    this.#deadEnd = deadEnd;
  }

  /** Plays out a certain win. Any action of the player's own stops it. */
  async finish(): Promise<void> {
    if (this.finishing) return;
    this.finishing = true;
    this.dismissHint();
    try {
      const { variant, table, seq } = this.#game();
      const line = await this.#thread.ask((solver) => solver.finish(variant.id, viewOf(table)));
      if (!line) return toast(t('coach.uncertain'));
      for (const [made, play] of line.entries()) {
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
    this.#thread.close();
  }

  async #hints(): Promise<Hint[]> {
    const { variant, table } = this.#game();
    const viewKey = this.#viewKey;
    if (this.#planned?.viewKey === viewKey) return this.#planned.hints;
    const hints = await this.#thread.ask((solver) => solver.hints(variant.id, viewOf(table)));
    this.#planned = { viewKey, hints };
    return hints;
  }

  async #offerHint(): Promise<void> {
    const game = this.#game();
    const viewKey = this.#viewKey;
    if (awaitsFaces(game.table)) return toast(t('coach.awaitsCard'));
    const hints = await this.#hints();
    if (viewKey !== this.#viewKey) return;
    const index = this.#offered?.viewKey === viewKey && this.guidance ? this.#offered.index + 1 : 0;
    const hint = hints[index % hints.length];
    const mayUndo = game.done && get(this.#dealer).details?.undoAllowed;
    if (!hint) return toast(this.hopeless ?? t(mayUndo ? 'coach.noHint' : 'coach.noHint.noUndo'));
    this.#offered = { viewKey, index };
    this.#dealer.countHint();
    const choice = index % hints.length > 0 ? 'other' : index > 0 && hints.length === 1 ? 'only' : 'best';
    this.#plan = { hint, choice, playsMade: playsMadeByView(game, hint.actions) };
    dismissToast();
    announce(t('coach.advice', { move: this.guidance?.headline ?? '', plan: reasonsFor(hint)[0] ?? '' }));
  }
}
