import {
  CARDS,
  type Card,
  type Play,
  type Variant,
  collectsWith,
  fillsEmpty,
  landsOn,
  rankOf,
  travelsWith,
} from '@spinneret/engine';

// A search holds cards and plays as small numbers. A card is its index in the engine's CARDS.

/** A card whose face is not known. It lands on nothing, and nothing lands on it. */
export const UNSEEN = CARDS.length;
/** What an empty column shows. */
export const FLOOR = UNSEEN + 1;
/** Added to a card that lies face down. */
export const HIDDEN = 64;
export const CODES = 2 * HIDDEN;

/** From 1 for an Ace to 13 for a King; 0 where no face shows. */
export const RANK = Uint8Array.from({ length: CODES }, (_, code) => (code < UNSEEN ? rankOf(CARDS[code]!) : 0));

const CODE_BY_TEXT = new Map<string, number>([
  ...CARDS.map((card, code) => [card, code] as const),
  ...CARDS.map((card, code) => [`#${card}`, HIDDEN + code] as const),
  ['##', HIDDEN + UNSEEN],
]);

export function codeOf(card: Card | `#${Card}` | '##'): number {
  return CODE_BY_TEXT.get(card)!;
}

/** How a card lies on another. Each kind of link implies those before it. */
export const BREAK = 0;
export const LANDS = 1;
export const TRAVELS = 2;
export const COLLECTS = 3;

const linkTables = new WeakMap<Variant, Uint8Array>();

/** The engine's three rules as a table, indexed by `card * CODES + below`. */
export function linksOf(variant: Variant): Uint8Array {
  let links = linkTables.get(variant);
  if (links) return links;
  links = new Uint8Array(CODES * CODES);
  for (const [code, card] of CARDS.entries()) {
    for (const [belowCode, below] of CARDS.entries()) {
      if (!landsOn(variant, card, below)) continue;
      const obeyed = [travelsWith, collectsWith].filter((rule) => rule(variant, card, below));
      links[code * CODES + belowCode] = LANDS + obeyed.length;
    }
  }
  linkTables.set(variant, links);
  return links;
}

/** For each card, 1 if an empty column takes it. An unseen card goes there only if every card does. */
export function fillersOf(variant: Variant): Uint8Array {
  const fillers = new Uint8Array(CODES);
  for (const [code, card] of CARDS.entries()) fillers[code] = Number(fillsEmpty(variant, card));
  fillers[UNSEEN] = Number(variant.emptyTakes === 'any');
  return fillers;
}

/** No move has this code, as a move takes at least one card. */
export const DEAL = 0;

export const moveCode = (from: number, to: number, count: number): number => from | (to << 4) | (count << 8);
export const sourceOf = (move: number): number => move & 15;
export const targetOf = (move: number): number => (move >> 4) & 15;
export const countOf = (move: number): number => (move >> 8) & 127;

const SWAP = 1 << 15;
/** The top `count` cards of one column change places with the other's cards from the same rank up. */
export const swapCode = (from: number, to: number, count: number): number => moveCode(from, to, count) | SWAP;
export const isSwap = (move: number): boolean => move >= SWAP;

export function playOf(code: number): Play {
  if (code === DEAL) return { kind: 'deal' };
  return { kind: 'move', from: sourceOf(code), to: targetOf(code), count: countOf(code) };
}
