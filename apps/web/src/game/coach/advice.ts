import { type Game, type Play, type Table, applyAction, faceAt, viewOf } from '@spinneret/engine';
import { cardName, t } from '../../i18n/index.ts';

/** A key that is equal for two tables that show the same cards. */
export function lookOf(table: Table): string {
  return JSON.stringify(viewOf(table));
}

/** "9 of spades, column 3 to 5". Columns count from 1 here. */
export function describePlay(table: Table, play: Play): string {
  if (play.kind === 'deal') return t('coach.play.deal');
  const column = table.columns[play.from];
  const face = column && faceAt(column, column.cards.length - play.count);
  const columns = { from: play.from + 1, to: play.to + 1 };
  return face ? t('coach.play.move', { card: cardName(face), ...columns }) : t('coach.play.unseen', columns);
}

/** The plays of a line, each under the `lookOf` the table that it is played on. */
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
