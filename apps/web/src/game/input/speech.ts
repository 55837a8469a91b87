// What a screen reader says about the table. Columns count from 1 here.
import {
  type Column,
  type Game,
  type Move,
  columnsBlockingStock,
  faceAt,
  legalMoves,
  progressOf,
} from '@spinneret/engine';
import { cardName, suitName } from '../../i18n/index.ts';
import { plural } from '../../ui/format.ts';
import { type Cards, type Selection, runAt, targetsOf } from './intents.ts';

function nameAt(column: Column | undefined, fromTop: number): string {
  const face = column && faceAt(column, column.cards.length - fromTop);
  return face ? cardName(face) : 'a card not yet turned';
}

function runName(column: Column | undefined, count: number): string {
  return count > 1 ? `${nameAt(column, count)} down to ${nameAt(column, 1)}` : nameAt(column, 1);
}

/** The top run comes first, since a listener can stop there. */
export function describeColumn(cards: Cards, index: number): string {
  const column = cards.table.columns[index];
  if (!column?.cards.length) return `Column ${index + 1}: empty`;
  const run = Math.max(1, runAt(cards, index));
  const under = Array.from({ length: column.cards.length - column.faceDown - run }, (_, place) =>
    nameAt(column, run + place + 1),
  );
  const parts = [
    runName(column, run),
    under.length > 0 && `on ${under.join(', ')}`,
    column.faceDown > 0 && `${column.faceDown} face down`,
  ];
  return `Column ${index + 1}: ${parts.filter(Boolean).join('; ')}`;
}

export function describeStock({ variant, table }: Cards): string {
  if (table.stock.length === 0) return 'Stock: empty';
  const left =
    variant.emptyColumns === 'skip'
      ? plural(table.stock.length, 'card')
      : plural(Math.ceil(table.stock.length / table.columns.length), 'deal');
  const blocked = columnsBlockingStock(variant, table).length > 0;
  return `Stock: ${left} left${blocked ? ', waiting for the empty columns to be filled' : ''}`;
}

export function describeSelection(cards: Cards, selection: Selection): string {
  const targets = targetsOf(cards, selection).map((column) => column + 1);
  const fits = targets.length > 0 ? `Fits column ${targets.join(', ')}` : 'Fits nowhere';
  return `Picked up ${runName(cards.table.columns[selection.column], selection.count)}. ${fits}.`;
}

export function describeTable(game: Game): string {
  const { sets, hidden, score } = progressOf(game);
  const tops = game.table.columns.map(
    (column, index) => `${index + 1}: ${column.cards.length > 0 ? nameAt(column, 1) : 'empty'}`,
  );
  return `${tops.join('. ')}. ${describeStock(game)}. ${sets} of ${game.variant.suits.length} sets. ${hidden} face down. Score ${score}.`;
}

/** Every run could go to an empty column, so those are named once. */
export function describeMoves(cards: Cards): string {
  const { columns, stock } = cards.table;
  const moves = legalMoves(cards.variant, cards.table)
    .filter(({ to }) => columns[to]?.cards.length)
    .map(({ from, to, count }) => `${nameAt(columns[from], count)}, ${from + 1} to ${to + 1}.`);
  const empty = columns.flatMap((column, index) => (column.cards.length === 0 ? [index + 1] : []));
  const mayDeal = stock.length > 0 && columnsBlockingStock(cards.variant, cards.table).length === 0;
  const parts = [
    moves.length > 0 ? `${plural(moves.length, 'move')}: ${moves.join(' ')}` : 'No card fits on another.',
    empty.length > 0 && `Any run can go to empty column ${empty.join(', ')}.`,
    mayDeal && 'You can deal.',
  ];
  return parts.filter(Boolean).join(' ');
}

function describeMove(before: Game, { from, to, count }: Move): string {
  return `${runName(before.table.columns[from], count)} to column ${to + 1}.`;
}

function describeAction(before: Game, after: Game): string | false {
  if (after.undos > before.undos) {
    const play = after.undone?.play;
    if (play?.kind !== 'move') return play ? 'Deal undone.' : 'Undone.';
    return `Undone: ${nameAt(after.table.columns[play.from], play.count)} is back on column ${play.from + 1}.`;
  }
  const wasInStock = new Set(before.table.stock.map(({ id }) => id));
  const dealt = after.table.columns.flatMap(({ cards }) => cards.filter(({ id }) => wasInStock.has(id)));
  if (after.table.stock.length < before.table.stock.length) {
    return `Dealt ${dealt.map(({ face }) => (face ? cardName(face) : 'a card')).join(', ')}. ${describeStock(after)}.`;
  }
  const play = after.plays === before.plays + 1 ? after.done?.play : undefined;
  return play?.kind === 'move' && describeMove(before, play);
}

/** What happened between two moments of a game. It is empty when no card changed. */
export function describeChange(before: Game, after: Game): string {
  const wasDown = new Set(
    before.table.columns.flatMap(({ cards, faceDown }) => cards.slice(0, faceDown).map(({ id }) => id)),
  );
  const sets = after.table.sets.slice(before.table.sets.length).map(({ suit }, index) => {
    const number = before.table.sets.length + index + 1;
    return `Set of ${suitName(suit)} collected, ${number} of ${after.variant.suits.length}.`;
  });
  const columns = after.table.columns.flatMap(({ cards, faceDown }, index) => {
    if (cards.length === 0) return before.table.columns[index]?.cards.length ? [`Column ${index + 1} is empty.`] : [];
    const turned = cards.slice(faceDown).filter(({ id }) => wasDown.has(id));
    return turned.flatMap(({ face }) => (face ? [`Turned ${cardName(face)} in column ${index + 1}.`] : []));
  });
  return [describeAction(before, after), ...sets, ...columns].filter(Boolean).join(' ');
}
