// A table as one word of an address. Links to it lie in forums, so what a code means must never change.
//
// Piles are joined by `-`: first the sets and the stock, then each column. A letter is a card, and a digit from 1 to 9
// is that many unknown cards. `0` ends the sets, each given as its Ace, or a column's face-down cards.
import { CARDS, type Card, SET_LENGTH, suitOf } from './cards.ts';
import { type KnownTable, facesOfKnown } from './known.ts';
import { type Outcome, accept, refuse } from './outcome.ts';
import { parseVariant } from './variants.ts';

/** In the order of `CARDS`. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const MAX_CODE_LENGTH = 256;
const CODE = /^[ANan]*0[A-Za-z1-9]*(-[A-Za-z1-9]*0[A-Za-z]*)+$/;

function writeCards(cards: readonly (Card | null)[]): string {
  const letters = cards.map((card) => (card ? LETTERS[CARDS.indexOf(card)] : '?')).join('');
  return letters.replace(/\?{1,9}/g, ({ length }) => String(length));
}

function readFaces(letters: string): Card[] {
  return [...letters].flatMap((letter) => CARDS[LETTERS.indexOf(letter)] ?? []);
}

function readCards(text: string): (Card | null)[] {
  return [...text].flatMap((sign) => (Number(sign) ? Array<Card | null>(Number(sign)).fill(null) : readFaces(sign)));
}

export function formatTableCode({ columns, stock, collected }: KnownTable): string {
  const piles = [{ down: collected.map((suit): Card => `A${suit}`), up: stock }, ...columns];
  return piles.map(({ down, up }) => `${writeCards(down)}0${writeCards(up)}`).join('-');
}

/** Checks only the form, so that a table which is still being entered can be kept too. */
export function parseTableCode(game: string, code: string): Outcome<KnownTable> {
  const variant = parseVariant(game);
  const broken = refuse('notation.tableCode');
  if (!variant.ok || code.length > MAX_CODE_LENGTH || !CODE.test(code)) return broken;
  const [[sets = '', stock = ''] = [], ...columns] = code.split('-').map((pile) => pile.split('0'));
  const known: KnownTable = {
    variant: variant.value,
    columns: columns.map(([down = '', up = '']) => ({ down: readCards(down), up: readFaces(up) })),
    stock: readCards(stock),
    collected: readFaces(sets).map(suitOf),
  };
  const { heights, suits } = variant.value;
  const plausible = facesOfKnown(known).length <= 2 * suits.length * SET_LENGTH && sets.length <= suits.length;
  return plausible && columns.length === heights.length ? accept(known) : broken;
}

/** The page that analyses a table. */
export function analysePath(known: KnownTable): string {
  return `/analyse/${known.variant.id}/${formatTableCode(known)}`;
}
