import { CARDS, FACE_DOWN, SET_LENGTH, type Variant, type View, packOf, suitOf } from '@spinneret/engine';
import { RANK, UNSEEN, codeOf } from '../search/codes.ts';
import { EMPTY } from '../search/columns.ts';
import type { Tree } from '../search/tree.ts';
import type { HintWeights } from '../weights.ts';

const packs = new WeakMap<Variant, number[]>();

/** The cards that a player has not seen, by rank: the pack, less the face-up cards and the collected sets. */
export function unseenCards(variant: Variant, view: View): number[] {
  const pack =
    packs.get(variant) ??
    packOf(variant)
      .map(codeOf)
      .sort((a, b) => RANK[a]! - RANK[b]!);
  packs.set(variant, pack);
  const seen = new Uint8Array(UNSEEN);
  const sets = view.collected.map((suit) => CARDS.filter((card) => suitOf(card) === suit));
  for (const cards of [...view.columns, ...sets]) {
    for (const card of cards) if (card !== FACE_DOWN) seen[codeOf(card)]!++;
  }
  return pack.filter((card) => seen[card] === 0 || seen[card]!-- === 0);
}

/** Judges a position where a line ends: by its columns' scores, and by how ready it is for the next unseen card. */
export class Outlook {
  /** For each rank, the chance that an unseen card has it. */
  private readonly chance = new Float64Array(SET_LENGTH + 1);
  /** For each rank, the rank that it lands on, or 0. */
  private readonly above = new Uint8Array(SET_LENGTH + 1);

  constructor(
    private readonly tree: Tree,
    private readonly weights: HintWeights,
    variant: Variant,
    unseen: readonly number[],
  ) {
    for (const card of unseen) this.chance[RANK[card]!]! += 1 / unseen.length;
    for (let rank = 1; rank < SET_LENGTH; rank++) this.above[rank] = rank + 1;
    if (variant.wraps) this.above[SET_LENGTH] = 1;
  }

  of(node: number): number {
    const { tree, weights, chance, above } = this;
    const { top, run, base, height } = tree.columns;
    let gaps = 0;
    // A bit for each rank that lies on top, and for each that a run lying out of order could land on.
    let offered = 0;
    let wanted = 0;
    for (let place = 0; place < tree.width; place++) {
      const column = tree.column(node, place);
      const rank = RANK[top[column]!]!;
      if (column === EMPTY) gaps++;
      if (rank === 0) continue;
      offered |= 1 << rank;
      const length = run[column]!;
      if (height[column]! - length === height[base[column]!]) {
        wanted |= 1 << above[((rank + length - 2) % SET_LENGTH) + 1]!;
      }
    }
    let value = tree.score[node]!;
    if (gaps > 0) value += weights.firstGap;
    if (gaps > 1) value += weights.secondGap + (gaps - 2) * weights.furtherGap;
    for (let rank = 1; rank <= SET_LENGTH; rank++) {
      if ((offered >> above[rank]!) & 1) value += weights.landing * chance[rank]!;
      if ((wanted >> rank) & 1) value += (offered >> rank) & 1 ? weights.ready : weights.taking * chance[rank]!;
    }
    return value;
  }
}
