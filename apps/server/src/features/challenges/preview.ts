import { traitsOf } from '@spinneret/protocol';
import { phrase } from '@spinneret/words';
import type { Parts } from '../../core/core.ts';
import { summaryOf } from '../../core/games/rows.ts';
import { type PagePreviews, gameName, nameOf } from '../../core/previews/preview.ts';
import { factsOf } from '../../core/previews/results.ts';

export function challengePreviews({ reader }: Parts<'reader'>): PagePreviews {
  return {
    async '/challenge/:id'({ id = '' }) {
      const { row } = await reader.openRecord(id, null);
      const { player, variant, score, status } = summaryOf(row);
      const [result, game] = [status === 'won' ? status : 'lost', gameName(variant)] as const;
      // An import's result may be anyone's play.
      const unsigned = traitsOf(row).playedHere
        ? undefined
        : phrase(`preview.game.${result}.nameless`, { game, score });
      return {
        title: unsigned ?? phrase(`preview.challenge.${result}`, { name: nameOf(player), game, score }),
        nameless: unsigned ?? phrase(`preview.challenge.${result}.nameless`, { game, score }),
        description: phrase('preview.challenge.description'),
        label: phrase('preview.challenge.label'),
        facts: factsOf(row),
        variant,
      };
    },
  };
}
