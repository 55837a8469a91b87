import { type Card, type Suit, parseCard } from './cards.ts';

export const FACE_DOWN = '##';

/** Every card, in the public notation: `#7D` lies face down. Columns run from the deepest card to the top. */
export interface Position {
  columns: (Card | `#${Card}`)[][];
  stock: Card[];
  collected: Suit[];
}

/** A position in which `##` stands for each card that is not known. */
export interface PartialPosition {
  columns: (Card | `#${Card}` | typeof FACE_DOWN)[][];
  stock: (Card | typeof FACE_DOWN)[];
  collected: Suit[];
}

/** A position as a player sees it. */
export interface View {
  columns: (Card | typeof FACE_DOWN)[][];
  stock: number;
  collected: Suit[];
}

export interface TableCard {
  /** The card's place in the deal: down each column, then through the stock. It says nothing about the face. */
  readonly id: number;
  /** Null until the card has been seen. */
  readonly face: Card | null;
}

/** By id and face. Tables share them, since a server holds the tables of thousands. */
const TABLE_CARDS: Map<Card | null, TableCard>[] = [];

export function tableCard(id: number, face: Card | null): TableCard {
  const byFace = (TABLE_CARDS[id] ??= new Map());
  let card = byFace.get(face);
  if (!card) byFace.set(face, (card = { id, face }));
  return card;
}

export interface Column {
  readonly cards: readonly TableCard[];
  /** How many of the deepest cards lie face down. */
  readonly faceDown: number;
}

export interface CollectedSet {
  readonly suit: Suit;
  /** Empty for a set that was collected before the start position. */
  readonly cards: readonly TableCard[];
}

/** Where the cards lie. A table holds no face that has not been seen, on the server as in a browser. */
export interface Table {
  readonly columns: readonly Column[];
  readonly stock: readonly TableCard[];
  readonly sets: readonly CollectedSet[];
}

/** Gives the face of a card that is turned up for the first time, or null if it is not known yet. */
export type Reveal = (id: number) => Card | null;

/** The face that shows at a place in a column, if any does. */
export function faceAt(column: Column, index: number): Card | null {
  return index >= column.faceDown ? (column.cards[index]?.face ?? null) : null;
}

export function topFace(column: Column): Card | null {
  return faceAt(column, column.cards.length - 1);
}

export function tableOf(view: View): Table {
  let nextId = 0;
  return {
    columns: view.columns.map((cards) => ({
      cards: cards.map((card) => tableCard(nextId++, card === FACE_DOWN ? null : card)),
      faceDown: cards.lastIndexOf(FACE_DOWN) + 1,
    })),
    stock: Array.from({ length: view.stock }, () => tableCard(nextId++, null)),
    sets: view.collected.map((suit) => ({ suit, cards: [] })),
  };
}

export function viewOf(table: Table): View {
  return {
    columns: table.columns.map((column) => column.cards.map((_, index) => faceAt(column, index) ?? FACE_DOWN)),
    stock: table.stock.length,
    collected: table.sets.map((set) => set.suit),
  };
}

export function viewOfPosition(position: PartialPosition): View {
  return {
    columns: position.columns.map((cards) =>
      cards.map((card) => (card.startsWith('#') ? FACE_DOWN : parseCard(card)!)),
    ),
    stock: position.stock.length,
    collected: [...position.collected],
  };
}

/** Every known face of a start position. Where all are known, the index is the card's id. */
export function facesOf(start: PartialPosition): Card[] {
  const faces: Card[] = [];
  for (const cards of [...start.columns, start.stock]) {
    for (const card of cards) {
      const face = parseCard(card.startsWith('#') ? card.slice(1) : card);
      if (face) faces.push(face);
    }
  }
  return faces;
}

export function revealFrom(start: Position): Reveal {
  const faces = facesOf(start);
  return (id) => faces[id] ?? null;
}

/** Joins a table with the unseen faces of the position that it started from. */
export function positionOf(table: Table, start: Position): Position {
  const faces = facesOf(start);
  const faceOf = ({ id }: TableCard): Card => {
    const face = faces[id];
    if (!face) throw new Error('This table did not start from that position.');
    return face;
  };
  return {
    columns: table.columns.map(({ cards, faceDown }) =>
      cards.map((card, index) => (index < faceDown ? (`#${faceOf(card)}` as const) : faceOf(card))),
    ),
    stock: table.stock.map(faceOf),
    collected: table.sets.map((set) => set.suit),
  };
}

export function faceDownCount(table: Table): number {
  return table.columns.reduce((sum, column) => sum + column.faceDown, 0);
}

/** Whether a card has been turned up whose face is still on its way from the server. */
export function awaitsFaces(table: Table): boolean {
  return table.columns.some(({ cards, faceDown }) => cards.some((card, index) => index >= faceDown && !card.face));
}
