import { phrase } from '@spinneret/words';
import type { Parts } from '../../core/core.ts';
import { PUBLIC_PLAYER } from '../../core/games/rows.ts';
import { playerOf } from '../../core/players/names.ts';
import { findPlayers } from '../../core/players/players.ts';
import { type PagePreviews, nameOf } from '../../core/previews/preview.ts';
import { statisticsOf } from './figures.ts';

export function playerPreviews({ database }: Parts<'database'>): PagePreviews {
  return {
    async '/player/:id'({ id = '' }) {
      const [player] = await findPlayers(database, { id, deletedAt: null, ...PUBLIC_PLAYER });
      if (!player) return undefined;
      const played = await statisticsOf(database, id);
      const wins = played.reduce((sum, { won }) => sum + won, 0);
      const scores = played.flatMap(({ bestScore }) => bestScore ?? []);
      return {
        title: phrase('preview.player.title', { name: nameOf(playerOf(player)) }),
        nameless: phrase('preview.player.title.nameless'),
        description: phrase('preview.player.description', { wins }),
        label: phrase('preview.player.label'),
        facts:
          wins > 0
            ? [phrase('preview.fact.wins', { wins }), phrase('preview.fact.bestScore', { score: Math.max(...scores) })]
            : [],
        variant: played.sort((one, other) => other.played - one.played)[0]?.variant,
      };
    },
  };
}
