import type { Card } from './cards.ts';
import type { Position } from './table.ts';
import type { Variant } from './variants.ts';

/** Fisher-Yates, from the last card down. `draw(n)` gives a whole number below n. */
export function shuffle(pack: readonly Card[], draw: (limit: number) => number): Card[] {
  const cards = [...pack];
  for (let index = cards.length - 1; index > 0; index--) {
    const other = draw(index + 1);
    [cards[index], cards[other]] = [cards[other]!, cards[index]!];
  }
  return cards;
}

/** Deals from the end of the pack, in passes from left to right: the face-down cards first, then the rest. */
export function layOut(variant: Variant, shuffled: readonly Card[], heights = variant.heights): Position {
  const stock = shuffled.toReversed();
  const columns: Position['columns'] = heights.map(() => []);
  const dealUpTo = (limits: readonly number[], prefix: '' | '#'): void => {
    for (let pass = 0; pass < Math.max(...limits); pass++) {
      columns.forEach((column, index) => {
        if (column.length < limits[index]!) column.push(`${prefix}${stock.shift()!}`);
      });
    }
  };
  dealUpTo(
    heights.map((height) => (variant.faceUp === 'all' ? 0 : height - 1)),
    '#',
  );
  dealUpTo(heights, '');
  return { columns, stock, collected: [] };
}
