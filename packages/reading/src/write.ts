import { FACE_DOWN, type KnownTable } from '@spinneret/engine';

/** A table as text that a person can read and `readTable` reads back. */
export function writeTable({ variant, columns, stock, collected }: KnownTable): string {
  const lines = columns.map(({ down, up }) => [...down.map((card) => (card ? `#${card}` : FACE_DOWN)), ...up]);
  // With no mark at all, a table of the opening's shape would be taken to have the opening's face-down cards.
  if (variant.faceDown.some(Boolean) && columns.every(({ down }) => down.length === 0)) lines[0]?.unshift('(0)');
  return [
    variant.id,
    ...lines.map((cards, index) => [`${index + 1}:`, ...cards].join(' ')),
    `stock: ${stock.some(Boolean) ? stock.map((card) => card ?? FACE_DOWN).join(' ') : stock.length}`,
    ...(collected.length > 0 ? [`sets: ${collected.join(' ')}`] : []),
    '',
  ].join('\n');
}
