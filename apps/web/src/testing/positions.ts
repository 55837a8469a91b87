import {
  type Card,
  type Play,
  type Position,
  type Suit,
  VARIANTS,
  type VariantId,
  dealFromSeed,
  packOf,
  parsePosition,
  parseSeed,
  startGame,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import { solve } from '@spinneret/solver';

/** A position from its columns, such as `'#KS 7D'`. The rest of the pack is its stock. */
export function positionWith(id: VariantId, written: string[], collected: Suit[] = []): Position {
  const variant = VARIANTS[id];
  const columns = variant.heights.map((_, index) => written[index]?.split(' ').filter(Boolean) ?? []);
  const stock = packOf(variant);
  const gone = collected.flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));
  for (const card of [...columns.flat(), ...gone]) stock.splice(stock.indexOf(card.replace('#', '') as Card), 1);
  return unwrap(parsePosition(variant, { columns, stock, collected }));
}

export function gameWith(id: VariantId, columns: string[], collected: Suit[] = []) {
  return startGame(VARIANTS[id], viewOfPosition(positionWith(id, columns, collected)));
}

/** One-suit Spider, won by `1>0:1`. */
export const NEARLY_WON = {
  variant: 'spider-1',
  start: positionWith('spider-1', ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 'AS'], Array(7).fill('S')),
} as const;

export function dealOf(id: VariantId, seed: string): Position {
  return dealFromSeed(VARIANTS[id], unwrap(parseSeed(seed)));
}

export function winningLineOf(id: VariantId, start: Position): readonly Play[] {
  const solution = solve(VARIANTS[id], start, { work: 5_000_000, shortest: true });
  if (solution.verdict !== 'winnable') throw new Error(`The solver's verdict is ${solution.verdict}.`);
  return solution.actions;
}
