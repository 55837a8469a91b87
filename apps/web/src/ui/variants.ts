import { VARIANTS, type VariantId } from '@spinneret/engine';

/** How each game differs from the others, in one line. */
export const VARIANT_LINES: Record<VariantId, string> = {
  'spider-1': 'All spades: the place to start.',
  'spider-2': 'Only runs of one suit move.',
  'spider-4': 'The classic, and a hard one.',
  tarantula: 'Runs of one colour move.',
  'black-widow': 'Any run moves, whatever its suits.',
  spiderette: 'One deck, seven columns, quick.',
  'grounds-for-divorce': 'All face up, and Kings go on Aces.',
};

/** Leaves out what belongs to a game that this page does not know: the server may be of a newer release. */
export function known<Item extends { variant: VariantId }>(items: readonly Item[]): Item[] {
  return items.filter(({ variant }) => Object.hasOwn(VARIANTS, variant));
}
