import { type Action, type Game, type Outcome, type Play, columnsBlockingStock, formatAction } from '@spinneret/engine';
import { messageOf } from '../../i18n/index.ts';
import { announce, dismissToast, toast } from '../../ui/toast.svelte.ts';
import {
  type Cards,
  type Intent,
  type Selection,
  type Tap,
  changeCut,
  pickUp,
  tapColumn,
  targetsOf,
} from '../input/intents.ts';
import { describeSelection } from '../input/speech.ts';
import { playSound } from './sounds.ts';

/** The player's hand: what it has picked up, and the carrying out of what a tap, a drop or a key means. */
export class Hand {
  /** Columns to flash, as a new array each time. */
  flashed = $state.raw<readonly number[]>([]);
  #picked = $state.raw<{ selection: Selection; seq: number }>();
  #hint = $state.raw<Play | null>(null);
  readonly #game: () => Game;
  readonly #act: (action: Action) => Outcome<Game>;

  constructor(game: () => Game, act: (action: Action) => Outcome<Game>) {
    this.#game = game;
    this.#act = act;
  }

  /** Any action, from this tab or another, puts the cards down. */
  get selection(): Selection | null {
    return this.#picked?.seq === this.#game().seq ? this.#picked.selection : null;
  }

  /** What a tap or a drag is read against. */
  get cards(): Cards {
    const { variant, table } = this.#game();
    return { variant, table, hint: this.#hint?.kind === 'move' ? this.#hint : undefined };
  }

  get targets(): number[] {
    return this.selection ? targetsOf(this.cards, this.selection) : [];
  }

  /** A new hint puts down whatever is held, so that the next tap can pick up its cards. */
  setHint(hint: Play | null): void {
    if (hint && (!this.#hint || formatAction(hint) !== formatAction(this.#hint))) this.hold(null);
    this.#hint = hint;
  }

  hold(selection: Selection | null): void {
    this.#picked = selection ? { selection, seq: this.#game().seq } : undefined;
  }

  tap(column: number, tap?: Tap): void {
    this.follow(tapColumn(this.cards, this.selection, column, tap));
  }

  /** Changes the cut, first picking up `column` if nothing is held. */
  cut(change: number, column = 0): void {
    const { selection } = this;
    if (selection) this.follow({ kind: 'select', selection: changeCut(this.cards, selection, change) });
    else this.follow(pickUp(this.cards, column));
  }

  follow(intent: Intent): void {
    if (intent.kind === 'move') return this.act(intent);
    if (intent.kind === 'refuse') return this.#refuse(intent.message);
    if (intent.kind === 'clear') return this.hold(null);
    this.hold(intent.selection);
    dismissToast();
    announce(describeSelection(this.#game(), intent.selection));
    playSound('pick');
  }

  act(action: Action): void {
    const { variant, table } = this.#game();
    this.hold(null);
    dismissToast();
    const outcome = this.#act(action);
    if (outcome.ok) return;
    if (action.kind === 'deal' && table.stock.length > 0) this.flashed = columnsBlockingStock(variant, table);
    this.#refuse(messageOf(outcome));
  }

  #refuse(message: string): void {
    this.hold(null);
    toast(message);
    playSound('refuse');
  }
}
