import { type KnownTable, SUITS, VARIANTS, VARIANT_IDS, knownOf, parseView, viewOfKnown } from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { middleGame } from '../../testing/middle-games.ts';
import { formatEntry, parseEntry } from './address.ts';
import { countLeft, faultsOf, stockSizes } from './counts.ts';
import {
  type Entry,
  blankEntry,
  entryOf,
  goTo,
  goToHidden,
  likelyCard,
  putCard,
  removeCard,
  setFaceDown,
  setSets,
  setStock,
} from './entry.ts';
import { typeKey } from './typing.ts';

/** One tap opens a drop-down, and another chooses. */
const DROP_DOWN = 2;

function tableAfter(...given: Parameters<typeof middleGame>): KnownTable {
  const { game } = middleGame(...given);
  return knownOf(game.variant, game.table);
}

/** Enters a table as the page asks for it, and counts the taps, from choosing the game to asking for a move. */
function enter(wanted: KnownTable, newDeal: boolean) {
  let entry = blankEntry(wanted.variant, newDeal);
  let taps = DROP_DOWN + 2;
  const tap = (next: Entry, cost = 1) => ((entry = next), (taps += cost));
  wanted.columns.forEach(({ down, up }, pile) => {
    if (entry.table.columns[pile].down.length !== down.length) tap(setFaceDown(entry, down.length), DROP_DOWN);
    for (const card of up) tap(putCard(entry, card));
    if (entry.pile === pile) tap(goTo(entry, pile + 1));
  });
  if (entry.table.stock.length !== wanted.stock.length) tap(setStock(entry, wanted.stock.length), DROP_DOWN);
  for (const suit of new Set(wanted.collected)) {
    tap(setSets(entry, suit, wanted.collected.filter((other) => other === suit).length), DROP_DOWN);
  }
  return { table: entry.table, taps };
}

const texts = ({ table }: Entry) => faultsOf(table).map(({ text }) => text);

describe('entering a table', () => {
  it.each(VARIANT_IDS)('takes one tap for each card of a new deal of %s', (id) => {
    const wanted = tableAfter(id, 'opening', 0);
    const { table, taps } = enter(wanted, true);
    expect(table).toEqual(wanted);
    expect(faultsOf(table)).toEqual([]);
    const showing = wanted.columns.flatMap(({ up }) => up).length;
    expect(taps).toBe(showing + 4);
    if (showing === wanted.columns.length) expect(taps).toBeLessThanOrEqual(25);
  });

  it.each(['one', 'two', 'three'])('takes at most 100 taps for four suits with 40 cards showing: %s', (seed) => {
    const wanted = tableAfter('spider-4', seed, 40);
    const { table, taps } = enter(wanted, false);
    expect(table).toEqual(wanted);
    expect(stockSizes(blankEntry(wanted.variant, false).table)).toContain(wanted.stock.length);
    expect(taps).toBeLessThanOrEqual(100);
  });

  it('offers the next lower card in suit, until the pack has none', () => {
    let entry = putCard(blankEntry(VARIANTS.spiderette, false), '8H');
    expect(likelyCard(entry)).toBe('7H');
    expect(likelyCard(putCard(entry, 'AH'))).toBeUndefined();
    entry = goTo(putCard(goTo(entry, 1), '7H'), 0);
    expect([countLeft(entry.table, '7H'), likelyCard(entry)]).toEqual([0, undefined]);
    expect(likelyCard(putCard(blankEntry(VARIANTS['grounds-for-divorce'], false), 'AH'))).toBe('KH');
  });

  it('deletes the card entered last, though a new deal has passed on', () => {
    const blank = blankEntry(VARIANTS['spider-2'], true);
    expect(removeCard(putCard(blank, '8H'))).toEqual(blank);
    expect(removeCard(blank)).toBe(blank);
  });

  it('takes hidden cards that are known, and keeps the stock’s when a row has gone', () => {
    let entry = putCard(goToHidden(blankEntry(VARIANTS.spiderette, false), 2), '4C');
    expect(entry.table.columns[2]).toEqual({ down: [null, '4C'], up: [] });
    expect([entry.slot, goToHidden(entry, 0).pile]).toEqual([0, 1]);
    expect(parseEntry(formatEntry(entry))).toEqual(entry);
    entry = putCard(putCard(goTo(entry, 7, 7), '5C'), '6C');
    expect(setStock(entry, 17).table.stock.slice(0, 3)).toEqual(['5C', '6C', null]);
    expect(removeCard(entry).table.stock.slice(7, 9)).toEqual(['5C', null]);
  });

  it('outlasts a reload, however unfinished', () => {
    const entry = putCard(blankEntry(VARIANTS['big-spider'], true), '8H');
    expect(parseEntry(formatEntry(entry))).toEqual(entry);
    expect(parseEntry(formatEntry(entry).replace('pile=1', 'pile=99.5')).pile).toBe(13);
  });

  it('reads typed cards', () => {
    expect(typeKey(SUITS, undefined, 'Q')).toEqual({ rank: 'Q' });
    expect(typeKey(SUITS, 'Q', 'H')).toEqual({ card: 'QH' });
    expect(typeKey(['S', 'H'], 'Q', 'D')).toBeUndefined();
    expect(['1', '0', 'T'].map((key) => typeKey(['S'], undefined, key))).toEqual([
      undefined,
      { card: 'TS' },
      { card: 'TS' },
    ]);
  });
});

describe('a count that does not add up', () => {
  const opening = entryOf(tableAfter('spiderette', 'opening', 0));
  const [[first], , [third]] = opening.table.columns.map(({ up }) => up);

  it('names a doubled card and its columns', () => {
    const doubled = putCard(goTo(opening, 2, 2), first);
    expect(texts(doubled)).toEqual([expect.stringMatching(/too often: the pack has 1\. See column 1 and column 3\.$/)]);
    expect(faultsOf(doubled.table)[0].columns).toEqual([0, 2]);
    expect(parseView(opening.table.variant, viewOfKnown(doubled.table)).ok).toBe(false);
    expect(texts(putCard(goTo(doubled, 2, 2), third))).toEqual([]);
  });

  it('names a column with nothing face up', () => {
    expect(texts(removeCard(goTo(opening, 2)))[0]).toMatch(/^Column 3 has no face-up card/);
  });

  it('says which stock, or how many sets, would mend it', () => {
    expect(texts(setStock(opening, 17))).toEqual([
      '7 cards are missing. It would add up with 4 deals left in the stock.',
    ]);
    const one = entryOf(tableAfter('spider-1', 'opening', 0));
    expect(texts(setSets(one, 'S', 1))).toEqual(['There are 13 cards too many. It would add up with 0 sets gone.']);
  });

  it('names the missing card where all lie open', () => {
    const open = entryOf(tableAfter('simple-simon', 'opening', 0));

    expect(texts(removeCard(open))).toEqual([expect.stringMatching(/^1 card is missing\. Look for: \w+ of \w+\.$/)]);
  });
});
