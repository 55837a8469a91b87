import { isNoUndoWin } from '@spinneret/engine';
import { importKindOf, traitsOf } from '@spinneret/protocol';
import { type Phrase, phrase } from '@spinneret/words';
import { MINUTE } from '../../platform/time.ts';
import { type FullRow, durationOf } from '../games/rows.ts';

/** How an ended game went. */
export function factsOf(game: FullRow): Phrase[] {
  const { playedHere, byPerson } = traitsOf(game);
  const minutes = Math.max(1, Math.round(durationOf(game) / MINUTE));
  const imported = importKindOf({ ...game, duration: durationOf(game) });
  return [
    ...(imported ? [phrase(`preview.fact.${imported}`)] : []),
    phrase('preview.fact.moves', { moves: game.plays + game.undos }),
    ...(playedHere && byPerson ? [phrase('preview.fact.minutes', { minutes })] : []),
    ...(game.hints ? [phrase('mark.hints', { hints: game.hints })] : []),
    ...(game.difficulty ? [phrase('grade.deal', { difficulty: game.difficulty })] : []),
    ...(isNoUndoWin(game) ? [phrase('preview.fact.noUndo')] : []),
  ];
}
