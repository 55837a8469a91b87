import { type Game, type Play, type Table, applyAction, faceAt, viewOf } from '@spinneret/engine';
import { cardName } from '../../i18n/index.ts';

/** The same for two tables that look the same, however they came about. */
export function lookOf(table: Table): string {
  return JSON.stringify(viewOf(table));
}

/** "Nine of spades, column 3 to 5". Columns count from 1 here. */
export function describePlay(table: Table, play: Play): string {
  if (play.kind === 'deal') return 'Deal from the stock';
  const column = table.columns[play.from];
  const face = column && faceAt(column, column.cards.length - play.count);
  const name = face ? cardName(face) : 'a card';
  return `${name.charAt(0).toUpperCase()}${name.slice(1)}, column ${play.from + 1} to ${play.to + 1}`;
}

/** Each play of a line, by the look of the table on which it is due. */
export function stepsOf(game: Game, line: readonly Play[]): Map<string, Play> {
  const steps = new Map<string, Play>();
  let current = game;
  for (const play of line) {
    steps.set(lookOf(current.table), play);
    const next = applyAction(current, play);
    if (!next.ok) break;
    current = next.value;
  }
  return steps;
}
