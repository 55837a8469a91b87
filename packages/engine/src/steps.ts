import type { Move, Play } from './actions.ts';
import { SET_LENGTH, suitOf } from './cards.ts';
import { showsSet, stockTargets } from './rules.ts';
import {
  type CollectedSet,
  type Column,
  type Reveal,
  type Table,
  type TableCard,
  tableCard,
  topFace,
} from './table.ts';
import type { Variant } from './variants.ts';

/** Something that a play caused in one column. */
interface Effect {
  readonly kind: 'dealt' | 'collected' | 'turned';
  readonly column: number;
}

/** A play and its effects in order: all that undo needs, and far smaller than a copy of the table. */
export interface Step {
  readonly play: Play;
  readonly effects: readonly Effect[];
}

const NO_EFFECTS: readonly Effect[] = [];
/** By column. Games share them, since a server holds the undo steps of thousands. */
const EFFECTS: Record<Effect['kind'], Effect[]> = { dealt: [], collected: [], turned: [] };

function effectOf(kind: Effect['kind'], column: number): Effect {
  return (EFFECTS[kind][column] ??= { kind, column });
}

/** A table being changed. Columns are replaced, never edited, so the table that it came from stays as it was. */
class Draft {
  readonly columns: Column[];
  stock: readonly TableCard[];
  sets: readonly CollectedSet[];

  constructor(table: Table) {
    this.columns = [...table.columns];
    this.stock = table.stock;
    this.sets = table.sets;
  }

  column(index: number): Column {
    const column = this.columns[index];
    if (!column) throw new RangeError(`There is no column ${index}.`);
    return column;
  }

  take(index: number, count: number): TableCard[] {
    const { cards, faceDown } = this.column(index);
    this.columns[index] = { cards: cards.slice(0, -count), faceDown };
    return cards.slice(-count);
  }

  put(index: number, added: readonly TableCard[]): void {
    const { cards, faceDown } = this.column(index);
    this.columns[index] = { cards: cards.concat(added), faceDown };
  }

  changeFaceDown(index: number, change: 1 | -1): void {
    const { cards, faceDown } = this.column(index);
    this.columns[index] = { cards, faceDown: faceDown + change };
  }

  finish(): Table {
    return { columns: this.columns, stock: this.stock, sets: this.sets };
  }
}

function lookAt(cards: readonly TableCard[], reveal: Reveal): TableCard[] {
  return cards.map((card) => (card.face ? card : tableCard(card.id, reveal(card.id))));
}

function moveRun(draft: Draft, { from, to, count }: Move): void {
  draft.put(to, draft.take(from, count));
}

/** Collects the column's finished sets, then turns up what that or the play uncovered. */
function settle(variant: Variant, draft: Draft, column: number, reveal: Reveal, effects: Effect[]): void {
  for (;;) {
    const top = topFace(draft.column(column));
    if (!top || !showsSet(variant, draft.column(column))) break;
    draft.sets = [...draft.sets, { suit: suitOf(top), cards: draft.take(column, SET_LENGTH) }];
    effects.push(effectOf('collected', column));
  }
  const { cards, faceDown } = draft.column(column);
  if (faceDown > 0 && faceDown === cards.length) {
    draft.put(column, lookAt(draft.take(column, 1), reveal));
    draft.changeFaceDown(column, -1);
    effects.push(effectOf('turned', column));
  }
}

/** Makes a play that is known to be legal. */
export function takeStep(variant: Variant, table: Table, play: Play, reveal: Reveal): { table: Table; step: Step } {
  const draft = new Draft(table);
  const effects: Effect[] = [];
  let touched: number[];
  if (play.kind === 'move') {
    moveRun(draft, play);
    touched = play.from < play.to ? [play.from, play.to] : [play.to, play.from];
  } else {
    touched = stockTargets(variant, table);
    for (const column of touched) {
      draft.put(column, lookAt(draft.stock.slice(0, 1), reveal));
      draft.stock = draft.stock.slice(1);
      effects.push(effectOf('dealt', column));
    }
  }
  for (const column of touched) settle(variant, draft, column, reveal, effects);
  // A grown array keeps spare room, which adds up in the undo history of thousands of games.
  return { table: draft.finish(), step: { play, effects: effects.length > 0 ? effects.slice() : NO_EFFECTS } };
}

/** Puts every card back. Faces that were seen stay known, though they lie face down again. */
export function reverseStep(table: Table, { play, effects }: Step): Table {
  const draft = new Draft(table);
  for (const { kind, column } of effects.toReversed()) {
    if (kind === 'turned') {
      draft.changeFaceDown(column, 1);
    } else if (kind === 'collected') {
      draft.put(column, draft.sets.at(-1)?.cards ?? []);
      draft.sets = draft.sets.slice(0, -1);
    } else {
      draft.stock = [...draft.take(column, 1), ...draft.stock];
    }
  }
  if (play.kind === 'move') moveRun(draft, { kind: 'move', from: play.to, to: play.from, count: play.count });
  return draft.finish();
}
