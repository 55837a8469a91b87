import type { Card } from './cards.ts';
import type { Position } from './table.ts';
import type { Layout } from './variants.ts';

/** Fisher-Yates, from the last card down. `draw(n)` gives a whole number below n. */
export function shuffle<Item>(pack: readonly Item[], draw: (limit: number) => number): Item[] {
  const cards = [...pack];
  for (let index = cards.length - 1; index > 0; index--) {
    const other = draw(index + 1);
    [cards[index], cards[other]] = [cards[other]!, cards[index]!];
  }
  return cards;
}

/** Deals from the end of the pack, in passes from left to right. The top cards come last, in a pass of their own. */
export function layOut({ heights, faceDown }: Layout, shuffled: readonly Card[]): Position {
  const stock = shuffled.toReversed();
  const columns: Position['columns'] = heights.map(() => []);
  const dealUpTo = (limits: readonly number[]): void => {
    for (let pass = 0; pass < Math.max(...limits); pass++) {
      columns.forEach((column, index) => {
        if (column.length >= limits[index]!) return;
        const card = stock.shift()!;
        column.push(column.length < faceDown[index]! ? `#${card}` : card);
      });
    }
  };
  dealUpTo(heights.map((height) => height - 1));
  dealUpTo(heights);
  return { columns, stock, collected: [] };
}
