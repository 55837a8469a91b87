// Makes many tables of one deal. Only what the rules cannot tell apart is swapped, so each is exactly as hard.
import { type Play, type Position, type Suit, type Variant, colourOf, shuffle, stockSizeOf } from '@spinneret/engine';
import { randomNumbers } from '../search/random.ts';

export interface Disguise {
  /** The suit that each suit becomes. */
  readonly suits: ReadonlyMap<string, Suit>;
  /** Where each column goes. */
  readonly places: readonly number[];
}

type Draw = (limit: number) => number;

function drawSuits(variant: Variant, draw: Draw): Map<Suit, Suit> {
  const own = [...new Set(variant.suits)];
  for (;;) {
    const drawn = shuffle(own, draw);
    const keepColour = own.filter((suit, index) => colourOf(suit) === colourOf(drawn[index]!)).length;
    if (variant.travels !== 'colour' || keepColour === 0 || keepColour === own.length) {
      return new Map(own.map((suit, index) => [suit, drawn[index]!]));
    }
  }
}

function drawPlaces(variant: Variant, draw: Draw): number[] {
  const { heights, faceDown, emptyColumns } = variant;
  const places = heights.map((_, place) => place);
  // There a column's cards from the stock depend on the gaps to its left.
  if (emptyColumns === 'skip') return places;
  const lastRow = stockSizeOf(variant) % heights.length;
  const kinds = places.map((place) => `${heights[place]} ${faceDown[place]} ${place < lastRow}`);
  const free = shuffle(places, draw);
  return kinds.map((kind) => {
    const index = free.findIndex((place) => kinds[place] === kind);
    return free.splice(index, 1)[0]!;
  });
}

export function drawDisguise(variant: Variant, seed: number): Disguise {
  const random = randomNumbers(seed);
  const draw: Draw = (limit) => Math.floor(random() * limit);
  return { suits: drawSuits(variant, draw), places: drawPlaces(variant, draw) };
}

/** Each column takes its cards of the stock along. */
export function disguiseDeal({ columns, stock }: Position, { suits, places }: Disguise): Position {
  const rename = <Text extends string>(card: Text): Text => (card.slice(0, -1) + suits.get(card.slice(-1))!) as Text;
  const source = (index: number): number => index - (index % places.length) + places.indexOf(index % places.length);
  return {
    columns: columns.map((_, place) => columns[source(place)]!.map(rename)),
    stock: stock.map((_, index) => rename(stock[source(index)]!)),
    collected: [],
  };
}

export function disguisePlay(play: Play, { places }: Disguise): Play {
  return play.kind === 'move' ? { ...play, from: places[play.from]!, to: places[play.to]! } : play;
}
