import {
  type Action,
  type Game,
  type Outcome,
  type Play,
  carryPile,
  columnsBlockingStock,
  formatAction,
} from '@spinneret/engine';
import { messageOf, t } from '../../i18n/index.ts';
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

const lineLength = ({ plays, undos }: Game): number => plays - undos;

/** The player's hand: what it has picked up, and the carrying out of what a tap, a drop or a key means. */
export class Hand {
  /** Columns to flash, as a new array each time. */
  flashed = $state.raw<readonly number[]>([]);
  #picked = $state.raw<{ selection: Selection; seq: number }>();
  #hint = $state.raw<Play | null>(null);
  /** The later moves of each carry, by their place in the game's line. One undo or redo takes a carry whole. */
  readonly #carried: (string | undefined)[] = [];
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

  /** A carry's moves are all made at once, so no tap, closed page or other tab can come between them. */
  act(action: Action): void {
    const game = this.#game();
    const { variant, table } = game;
    this.hold(null);
    dismissToast();
    const actions = this.#actionsFor(game, action);
    for (const [made, each] of actions.entries()) {
      const outcome = this.#act(each);
      if (!outcome.ok) {
        if (action.kind === 'deal' && table.stock.length > 0) this.flashed = columnsBlockingStock(variant, table);
        return this.#refuse(messageOf(outcome));
      }
      if (each.kind === 'move') this.#carried[lineLength(game) + made] = made > 0 ? formatAction(each) : undefined;
    }
    const moves = actions.length;
    if (moves > 1) toast(t(action.kind === 'undo' ? 'play.carried.undone' : 'play.carried', { moves }));
  }

  #actionsFor(game: Game, action: Action): Action[] {
    if (action.kind === 'move') return carryPile(game.variant, game.table, action) ?? [action];
    const actions = [action];
    const back = action.kind === 'undo';
    let step = back ? game.done : action.kind === 'redo' ? game.undone?.earlier : null;
    for (; step; step = step.earlier) {
      const place = lineLength(game) + (back ? -actions.length : actions.length);
      if (this.#carried[place] !== formatAction(step.play)) break;
      actions.push(action);
    }
    return actions;
  }

  #refuse(message: string): void {
    this.hold(null);
    toast(message);
    playSound('refuse');
  }
}
