import { createHash } from 'node:crypto';
import type { Goal, Puzzle, StoredPuzzle, VariantId } from '@spinneret/engine';

/** The most moves of each class of length. */
const LENGTHS = [2, 3, 4, 6, 8, 14];

/** From the puzzle alone, so that it never changes. The order of the columns makes no new puzzle. */
export function idOf({ variant, view, goal }: Puzzle): string {
  const columns = view.columns.map((cards) => cards.join('')).sort();
  return createHash('sha256')
    .update([variant, goal, ...columns].join(' '))
    .digest('hex')
    .slice(0, 10);
}

const kindOf = (variant: VariantId, goal: Goal, moves: number): string =>
  `${variant} ${goal} ${LENGTHS.find((most) => moves <= most)}`;

/** The puzzles so far, with room for `quota` of each game, goal and class of length. */
export class Collection {
  private readonly ids = new Set<string>();
  private readonly counts = new Map<string, number>();

  constructor(private readonly quota: number) {}

  add({ id, variant, goal, moves }: StoredPuzzle): void {
    const kind = kindOf(variant, goal, moves);
    this.ids.add(id);
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
  }

  wants(puzzle: Puzzle): boolean {
    return this.hasRoom(puzzle.variant, puzzle.goal, puzzle.moves) && !this.ids.has(idOf(puzzle));
  }

  /** 0 once there is no more room. */
  longestWanted(variant: VariantId, goal: Goal): number {
    return LENGTHS.findLast((moves) => this.hasRoom(variant, goal, moves)) ?? 0;
  }

  private hasRoom(variant: VariantId, goal: Goal, moves: number): boolean {
    return (this.counts.get(kindOf(variant, goal, moves)) ?? 0) < this.quota;
  }
}
