import { type Game, awaitsFaces } from '@spinneret/engine';
import { untrack } from 'svelte';
import { joinSentences } from '../../i18n/index.ts';
import { announce, messages } from '../../ui/toast.svelte.ts';
import { describeChange } from '../input/speech.ts';
import { movesMade } from './moves.ts';
import { type Sound, playSound } from './sounds.ts';

function soundOf(before: Game, after: Game): Sound {
  if (after.status === 'won') return 'win';
  if (after.table.sets.length > before.table.sets.length) return 'set';
  return after.table.stock.length === before.table.stock.length ? 'place' : 'deal';
}

/** Sounds and speaks each change of a game, whoever made it, for as long as the calling component lives. */
export function giveFeedback(current: () => Game, offline: () => boolean): void {
  let heard = untrack(current);
  let spoken = heard;
  $effect(() => {
    const game = current();
    // A move and the card that it turns make one sentence, so it waits for the card.
    const complete = !awaitsFaces(game.table) || offline();
    untrack(() => {
      if (movesMade(game) !== movesMade(heard)) playSound(soundOf(heard, game));
      heard = game;
      if (!complete) return;
      const text = describeChange(spoken, game);
      // What a carry cost is on show, and must not be talked over.
      const cost = movesMade(game) > movesMade(spoken) + 1 && messages.shown?.text;
      if (text) announce(joinSentences([cost, text]));
      spoken = game;
    });
  });
}
