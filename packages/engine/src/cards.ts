import { type Phrase, phrase } from '@spinneret/words';

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['S', 'H', 'D', 'C'] as const;

export type Suit = (typeof SUITS)[number];
export type Card = `${(typeof RANKS)[number]}${Suit}`;

export const SET_LENGTH = RANKS.length;

const SUIT_SPELLINGS: Record<Suit, string> = { S: 'S♠♤', H: 'H♥♡', D: 'D♦♢', C: 'C♣♧' };
const RANK_LETTERS = RANKS.join('');

/** Ace to King. */
export function cardsOfSuit(suit: Suit): Card[] {
  return RANKS.map((rank): Card => `${rank}${suit}`);
}

export const CARDS: readonly Card[] = SUITS.flatMap(cardsOfSuit);

// Every card that is read maps to one shared string, so a server full of games holds 52 of them.
const CARDS_BY_TEXT = new Map<string, Card>(CARDS.map((card) => [card, card]));

const RANKS_BY_CODE = Uint8Array.from(
  { length: 128 },
  (_, code) => RANK_LETTERS.indexOf(String.fromCharCode(code)) + 1,
);

/** 1 for an Ace, 13 for a King. */
export function rankOf(card: Card): number {
  return RANKS_BY_CODE[card.charCodeAt(0)] ?? 0;
}

export function suitOf(card: Card): Suit {
  return card.charAt(1) as Suit;
}

export function colourOf(suit: Suit): 'red' | 'black' {
  return suit === 'H' || suit === 'D' ? 'red' : 'black';
}

/** A rank for a message: its letter, which the grammar may depend on, and its name. */
export function rankWords(rank: number): { rank: string; rankName: Phrase } {
  const letter = RANK_LETTERS.charAt(rank - 1);
  return { rank: letter, rankName: phrase('card.rank', { rank: letter }) };
}

/** Phones add a variation selector after a suit symbol, and Japanese keyboards type at full width. */
function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\s|\uFE0E|\uFE0F/gu, '')
    .toUpperCase();
}

function suitWritten(letter: string): Suit | undefined {
  return letter.length === 1 ? SUITS.find((suit) => SUIT_SPELLINGS[suit].includes(letter)) : undefined;
}

export function parseSuit(text: string): Suit | undefined {
  return suitWritten(tidy(text));
}

const RANKS_BY_NUMBER = new Map([...RANKS.map((rank, index) => [`${index + 1}`, rank] as const), ['0', 'T']]);

function cardWritten(rank: string, suit: Suit | undefined): Card | undefined {
  return suit && CARDS_BY_TEXT.get((RANKS_BY_NUMBER.get(rank) ?? rank) + suit);
}

/** Reads `7D`, and also `7d`, `D7`, `7♦`, `10H`, `0H` and `1S`. A rank alone is of `onlySuit`, if one is given. */
export function parseCard(text: string, onlySuit?: Suit): Card | undefined {
  const exact = CARDS_BY_TEXT.get(text);
  if (exact) return exact;
  const tidied = tidy(text);
  return (
    cardWritten(tidied.slice(0, -1), suitWritten(tidied.slice(-1))) ??
    cardWritten(tidied.slice(1), suitWritten(tidied.charAt(0))) ??
    cardWritten(tidied, onlySuit)
  );
}
