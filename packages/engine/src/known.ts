import type { Card, Suit } from './cards.ts';
import { type Game, startGame } from './game.ts';
import { FACE_DOWN, type Position, type Table, type View, tableOf } from './table.ts';
import type { Variant } from './variants.ts';

/** Cards run from the deepest to the top. */
export interface KnownColumn {
  readonly down: readonly (Card | null)[];
  readonly up: readonly Card[];
}

/** A table as far as its player knows it: a view, and those hidden cards that they have seen. Null is an unknown card. */
export interface KnownTable {
  readonly variant: Variant;
  readonly columns: readonly KnownColumn[];
  /** In dealing order. */
  readonly stock: readonly (Card | null)[];
  readonly collected: readonly Suit[];
}

const isKnown = (card: Card | null): card is Card => card !== null;

/** The table must await no face. */
export function knownOf(variant: Variant, { columns, stock, sets }: Table): KnownTable {
  return {
    variant,
    columns: columns.map(({ cards, faceDown }) => {
      const faces = cards.map(({ face }) => face);
      return { down: faces.slice(0, faceDown), up: faces.slice(faceDown).filter(isKnown) };
    }),
    stock: stock.map(({ face }) => face),
    collected: sets.map(({ suit }) => suit),
  };
}

/** Every card in play, in the order of their ids. */
export function facesOfKnown({ columns, stock }: KnownTable): (Card | null)[] {
  return [...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock];
}

export function viewOfKnown({ columns, stock, collected }: KnownTable): View {
  return {
    columns: columns.map(({ down, up }) => [...down.map((): typeof FACE_DOWN => FACE_DOWN), ...up]),
    stock: stock.length,
    collected: [...collected],
  };
}

/** Null while any card is unknown. */
export function positionOfKnown(known: KnownTable): Position | null {
  if (!facesOfKnown(known).every(isKnown)) return null;
  return {
    columns: known.columns.map(({ down, up }) => [...down.filter(isKnown).map((card) => `#${card}` as const), ...up]),
    stock: known.stock.filter(isKnown),
    collected: [...known.collected],
  };
}

/** A game in which the known cards show their faces as they are turned or dealt. */
export function startKnown(known: KnownTable): Game {
  const view = viewOfKnown(known);
  const faces = facesOfKnown(known);
  const { columns, stock, sets } = tableOf(view);
  const named = (cards: Table['stock']): Table['stock'] => cards.map(({ id }) => ({ id, face: faces[id] ?? null }));
  const table = {
    columns: columns.map(({ cards, faceDown }) => ({ cards: named(cards), faceDown })),
    stock: named(stock),
    sets,
  };
  return { ...startGame(known.variant, view), table };
}
