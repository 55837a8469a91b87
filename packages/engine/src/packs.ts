// Checks written cards against a game's pack, which other programs make of other suits.
import { type Phrase, phrase } from '@spinneret/words';
import { CARDS, type Card, SET_LENGTH, SUITS, type Suit, cardsOfSuit, colourOf, suitOf } from './cards.ts';
import { type Outcome, accept, refuse } from './outcome.ts';
import { type Variant, packOf } from './variants.ts';

/** How many cards a refusal names. */
const NAMED_CARDS = 6;

/** For each suit of the game, the suit that stands for it. Its own suits stand for themselves, and colours are kept. */
function standIns(variant: Variant, written: ReadonlySet<Suit>): Map<Suit, Suit> {
  const own = new Set(variant.suits);
  const suits = new Map([...own].map((suit) => [suit, suit]));
  if (written.size > own.size) return suits;
  const free = [...own].filter((suit) => !written.has(suit));
  for (const foreign of SUITS.filter((suit) => written.has(suit) && !own.has(suit))) {
    const sameColour = free.findIndex((suit) => colourOf(suit) === colourOf(foreign));
    suits.set(free.splice(Math.max(sameColour, 0), 1)[0]!, foreign);
  }
  return suits;
}

/** How many more of each card there are than the pack holds. */
function surplusOf(variant: Variant, cards: readonly Card[]): (card: Card) => number {
  const counts = new Map<Card, number>();
  const surplus = (card: Card): number => counts.get(card) ?? 0;
  for (const card of cards) counts.set(card, surplus(card) + 1);
  for (const card of packOf(variant)) counts.set(card, surplus(card) - 1);
  return surplus;
}

/** The sets that must have been collected, if whole sets are all that is missing. */
function missingSets(variant: Variant, known: readonly Card[], unknown: number): Outcome<Suit[]> {
  const count = variant.suits.length - (known.length + unknown) / SET_LENGTH;
  if (count <= 0 || !Number.isInteger(count)) return accept([]);
  const surplus = surplusOf(variant, known);
  const possible = SUITS.flatMap((suit) =>
    Array<Suit>(Math.max(0, -Math.max(...cardsOfSuit(suit).map(surplus)))).fill(suit),
  );
  const open = possible.length > count && new Set(possible).size > 1;
  return open ? refuse('notation.whichSets', { count }) : accept(possible.slice(0, count));
}

function packFaults(variant: Variant, present: readonly Card[], unknown: number): Phrase[] {
  const surplus = surplusOf(variant, present);
  const extra = CARDS.filter((card) => surplus(card) > 0);
  const missing = unknown > 0 ? [] : CARDS.filter((card) => surplus(card) < 0);
  const count = present.length + unknown;
  const wanted = variant.suits.length * SET_LENGTH;
  const listed = (key: `notation.pack${'Surplus' | 'Shortfall'}`, cards: Card[]): Phrase =>
    phrase(key, { cards: cards.slice(0, NAMED_CARDS).join(', '), more: cards.slice(NAMED_CARDS).length });
  return [
    count !== wanted && phrase('notation.packSize', { count, wanted }),
    extra.length > 0 && listed('notation.packSurplus', extra),
    missing.length > 0 && listed('notation.packShortfall', missing),
  ].filter((fault) => fault !== false);
}

interface Fit {
  /** In the game's own suits. */
  readonly collected: Suit[];
  /** Puts a written card, face up or down, into the game's own suits. */
  readonly rename: <Text extends string>(card: Text) => Text;
}

/** Fits the known cards, `unknown` more and the sets to the pack. Sets that are not listed are worked out. */
export function fitPack(variant: Variant, known: Card[], unknown: number, listed: Suit[] | null): Outcome<Fit> {
  const suits = standIns(variant, new Set([...known.map(suitOf), ...(listed ?? [])]));
  // Faults are told in the suits that were written.
  const written: Variant = { ...variant, suits: variant.suits.map((suit) => suits.get(suit)!) };
  const sets = listed ? accept(listed) : missingSets(written, known, unknown);
  if (!sets.ok) return sets;
  const faults = packFaults(written, [...known, ...sets.value.flatMap(cardsOfSuit)], unknown);
  if (faults.length > 0) {
    const all = faults.reduce((first, second) => phrase('notation.faults', { first, second }));
    return refuse('notation.pack', { game: phrase(`variant.${variant.id}`), faults: all });
  }
  const ownSuits = new Map<string, Suit>([...suits].map(([own, standIn]) => [standIn, own]));
  const rename = <Text extends string>(card: Text): Text => {
    const own = ownSuits.get(card.slice(-1));
    return own && !card.endsWith(own) ? ((card.slice(0, -1) + own) as Text) : card;
  };
  return accept({ collected: sets.value.map(rename), rename });
}
