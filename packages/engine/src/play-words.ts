import { type Phrase, phrase } from '@spinneret/words';
import type { Play } from './actions.ts';
import { cardWords } from './card-words.ts';
import type { Game } from './game.ts';
import { runLength } from './rules.ts';
import { faceAt } from './table.ts';
import { isOneSuit } from './variants.ts';

/** "9 of spades, column 3 to 5", for a play or a carry. Columns count from 1 here. */
export function playWords({ variant, table }: Pick<Game, 'variant' | 'table'>, play: Play): Phrase {
  if (play.kind === 'deal') return phrase('coach.play.deal');
  const column = table.columns[play.from];
  const face = column && faceAt(column, column.cards.length - play.count);
  const columns = { from: play.from + 1, to: play.to + 1 };
  if (!face) return phrase('coach.play.unseen', columns);
  const values = { card: cardWords(variant, face), ...columns };
  const move = phrase(isOneSuit(variant) ? 'coach.play.moveRank' : 'coach.play.move', values);
  return play.count > runLength(variant, column) ? phrase('coach.play.carry', { move }) : move;
}
