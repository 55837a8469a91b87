// A mixed pile lies in order but cannot travel together. To carry it is to move it a run at a time, by way of other
// columns. A carry is written as the one move that it amounts to.
import type { Move } from './actions.ts';
import { type Card, SET_LENGTH } from './cards.ts';
import type { Game } from './game.ts';
import { collectsWith, fillsEmpty, landsOn, orderedLength, runLength, suitedLength, travelsWith } from './rules.ts';
import { type Column, type Table, topFace } from './table.ts';
import type { Variant } from './variants.ts';

/** More moves than the longest carry takes. */
const MOST_MOVES = 100;

/** The column that each card of a pile is in, the deepest first, and the moves that took them there. */
interface Spread {
  readonly places: readonly number[];
  readonly moves: readonly Move[];
}

/** Whether a column takes the first of some cards, with no risk that they finish a set there and leave the table. */
function takes(variant: Variant, column: Column, cards: readonly Card[]): boolean {
  const [card, top] = [cards[0]!, topFace(column)];
  if (!top) return column.cards.length === 0 && fillsEmpty(variant, card);
  const joining = cards.findIndex((each, index) => !collectsWith(variant, each, cards[index - 1] ?? top));
  return (
    landsOn(variant, card, top) && suitedLength(variant, column) + (joining < 0 ? cards.length : joining) < SET_LENGTH
  );
}

/**
 * The fewest moves that carry a mixed pile, of 13 cards at most, and move no other card. Its runs wait in empty columns
 * and on other columns' top cards. Null if there is no way, or if the cards are no mixed pile.
 */
export function carryPile(variant: Variant, table: Table, { from, to, count }: Move): Move[] | null {
  const source = table.columns[from];
  if (!source || count <= runLength(variant, source) || count > orderedLength(variant, source)) return null;
  const pile = source.cards.slice(-count).map(({ face }) => face!);
  const columns = table.columns.with(from, { ...source, cards: source.cards.slice(0, -count) });
  const isEmpty = (place: number): boolean => columns[place]!.cards.length === 0;
  if (from === to || !columns[to] || !takes(variant, columns[to], pile) || (isEmpty(to) && isEmpty(from))) return null;

  const parts = pile.map((card, index) => index === 0 || !travelsWith(variant, card, pile[index - 1]!));
  // A top card takes only one card of the pile, so it is used before an empty column is. A run is split only for one.
  const rests = pile.map((_, index) => {
    const fitting = [...columns.keys()].filter((place) => takes(variant, columns[place]!, pile.slice(index)));
    return [...fitting.filter((place) => !isEmpty(place)), ...(parts[index] ? fitting.filter(isEmpty) : [])];
  });

  function destinations(places: readonly number[], index: number): (number | undefined)[] {
    const free = rests[index]!.filter((place) => !places.includes(place));
    if (index > 0) return [places[index - 1], free[0]];
    return isEmpty(to) ? [free.find(isEmpty), free.find((place) => place !== from)] : [to];
  }

  const queue: Spread[] = [{ places: pile.map(() => from), moves: [] }];
  const seen = new Set([0]);
  for (const { places, moves } of queue) {
    const end = places[0]!;
    if (places.every((place) => place === end) && (isEmpty(to) ? isEmpty(end) : end === to)) {
      // Empty columns are all alike, so the one that the search ended in changes names with the one that was asked for.
      const named = (place: number): number => (place === end ? to : place === to ? end : place);
      return moves.map((move) => ({ ...move, from: named(move.from), to: named(move.to) }));
    }
    places.forEach((here, index) => {
      const top = places.lastIndexOf(here);
      if (parts.lastIndexOf(true, top) > index) return;
      for (const there of destinations(places, index)) {
        if (there === undefined || there === here) continue;
        const next = places.slice().fill(there, index, top + 1);
        // All that matters of a card is what it lies on: the same as at first, another top card, or nothing.
        const key = next.reduce(
          (sum, place, card) => 3 * sum + (place === (next[card - 1] ?? from) ? 0 : isEmpty(place) ? 1 : 2),
          0,
        );
        if (seen.has(key)) continue;
        seen.add(key);
        queue.push({
          places: next,
          moves: [...moves, { kind: 'move', from: here, to: there, count: top + 1 - index }],
        });
      }
    });
  }
  return null;
}

/**
 * The longest stretch of moves from `games[first]` that does nothing but carry a mixed pile, and how many they are.
 * Each of the games is one action on from the last.
 */
export function carryAt(games: readonly Game[], first: number): { move: Move; length: number } | undefined {
  const moveAt = (index: number): Move | undefined => {
    const play = games[index + 1]?.done?.play;
    return play?.kind === 'move' && games[index + 1]!.plays > games[index]!.plays ? play : undefined;
  };
  const from = moveAt(first)?.from;
  if (from === undefined) return undefined;
  const { variant, table } = games[first]!;
  const source = table.columns[from]!;
  const pile = source.cards.slice(-orderedLength(variant, source)).map(({ id }) => id);
  const run = runLength(variant, source);
  let carry: ReturnType<typeof carryAt>;
  for (let length = 1; length <= MOST_MOVES && pile.length > run; length++) {
    const move = moveAt(first + length - 1);
    if (!move) break;
    const { columns, sets } = games[first + length]!.table;
    const { cards } = columns[move.to]!;
    if (sets.length > table.sets.length || !pile.includes(cards.at(-move.count)!.id)) break;
    const count = cards.length - table.columns[move.to]!.cards.length;
    const isWhole = cards.at(-1)!.id === pile.at(-1) && columns[from]!.cards.length === source.cards.length - count;
    if (isWhole && count > run) carry = { move: { kind: 'move', from, to: move.to, count }, length };
  }
  return carry;
}
