import { traitsOf } from '@spinneret/protocol';
import { phrase } from '@spinneret/words';
import type { Parts } from '../../core/core.ts';
import { summaryOf } from '../../core/games/rows.ts';
import { type PagePreviews, gameName, nameOf } from '../../core/previews/preview.ts';
import { factsOf } from '../../core/previews/results.ts';

export function gamePreviews({ reader }: Parts<'reader'>): PagePreviews {
  return {
    async '/game/:id'({ id = '' }) {
      const { row, access } = await reader.open(id, null);
      if (!access.progress || (row.player.private && !access.table)) return undefined;
      const { player, variant, score, status } = summaryOf(row);
      const stage = status === 'playing' ? status : 'ended';
      const result = status === 'playing' || status === 'won' ? status : 'lost';
      const values = { name: nameOf(player), game: gameName(variant), score };
      const nameless = phrase(`preview.game.${result}.nameless`, values);
      // An import's result may be anyone's play.
      const named = stage === 'playing' || traitsOf(row).playedHere;
      return {
        title: named ? phrase(`preview.game.${result}`, values) : nameless,
        nameless,
        description: phrase(`preview.game.description.${access.table ? stage : 'secret'}`),
        label: phrase(`preview.game.label.${stage}`),
        // A chat keeps its preview, so figures that change with each move would soon be wrong.
        facts: stage === 'ended' ? factsOf(row) : [],
        variant,
      };
    },
  };
}
