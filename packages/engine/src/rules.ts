import { type Card, SET_LENGTH, colourOf, rankOf, suitOf } from './cards.ts';
import { type Column, type Table, faceAt } from './table.ts';
import type { Variant } from './variants.ts';

/** Landing: onto a card one rank higher, and in some games only of the same suit. */
export function landsOn(variant: Variant, card: Card, below: Card): boolean {
  if (variant.lands === 'suit' && suitOf(card) !== suitOf(below)) return false;
  const step = rankOf(below) - rankOf(card);
  return step === 1 || (variant.wraps && step === 1 - SET_LENGTH);
}

/** Whether an empty column takes a run whose deepest card this is. */
export function fillsEmpty(variant: Variant, card: Card): boolean {
  return variant.emptyTakes === 'any' || rankOf(card) === SET_LENGTH;
}

/** Travelling: whether a card moves along with the one that it lies on. */
export function travelsWith(variant: Variant, card: Card, below: Card): boolean {
  if (variant.travels === 'pile') return true;
  if (!landsOn(variant, card, below)) return false;
  switch (variant.travels) {
    case 'suit':
      return suitOf(card) === suitOf(below);
    case 'colour':
      return colourOf(suitOf(card)) === colourOf(suitOf(below));
    case 'any':
      return true;
  }
}

/** Collecting: whether a card and the one that it lies on can be neighbours in a set. */
export function collectsWith(variant: Variant, card: Card, below: Card): boolean {
  return suitOf(card) === suitOf(below) && landsOn(variant, card, below);
}

function linkedLength(variant: Variant, column: Column, linked: typeof landsOn): number {
  let length = 0;
  let above: Card | null = null;
  for (let index = column.cards.length - 1; index >= 0; index--) {
    const face = faceAt(column, index);
    if (!face || (above && !linked(variant, above, face))) break;
    above = face;
    length++;
  }
  return length;
}

/** How many of a column's top cards can travel together. */
export function runLength(variant: Variant, column: Column): number {
  return linkedLength(variant, column, travelsWith);
}

/** How many of a column's top cards are in order, whatever their suits. No rank is counted twice. */
export function orderedLength(variant: Variant, column: Column): number {
  return Math.min(SET_LENGTH, linkedLength(variant, column, landsOn));
}

/** How many of a column's top cards are in order and of one suit. */
export function suitedLength(variant: Variant, column: Column): number {
  return linkedLength(variant, column, collectsWith);
}

export function showsSet(variant: Variant, column: Column): boolean {
  return column.cards.length >= SET_LENGTH && suitedLength(variant, column) >= SET_LENGTH;
}

/** The empty columns that make the stock refuse. */
export function columnsBlockingStock(variant: Variant, { columns }: Table): number[] {
  const cardsOnTable = columns.reduce((sum, column) => sum + column.cards.length, 0);
  // With too few cards to fill the columns, refusing would lock the player out.
  if (variant.emptyColumns !== 'refuse' || cardsOnTable < columns.length) return [];
  return columns.flatMap((column, index) => (column.cards.length === 0 ? [index] : []));
}

/** The columns that the next stock deal puts a card on, in order. */
export function stockTargets(variant: Variant, { columns, stock }: Table): number[] {
  const targets = columns.flatMap((column, index) =>
    variant.emptyColumns === 'skip' && column.cards.length === 0 ? [] : [index],
  );
  return (targets.length > 0 ? targets : [0]).slice(0, stock.length);
}
