import type { VariantId } from '@spinneret/engine';

/** How each game differs from the others, in one line. */
export const VARIANT_LINES: Record<VariantId, string> = {
  'spider-1': 'All spades, so every run moves. The place to start.',
  'spider-2': 'Spades and hearts. Only a run of one suit moves.',
  'spider-4': 'The classic, and the hardest: all four suits.',
  tarantula: 'Four suits, but a run of one colour moves together.',
  'black-widow': 'Four suits, and any run moves, whatever its suits.',
  spiderette: 'One deck on seven columns. Short and sharp.',
  'grounds-for-divorce': 'Every card face up, and a King goes on an Ace.',
};
