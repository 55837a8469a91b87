import type { GameSummary } from '@spinneret/protocol';
import { type Moment, timelineOf } from '../../game/rivals/timeline.ts';
import { t } from '../../i18n/index.ts';
import { api } from '../../platform/session.svelte.ts';

export interface Ghost {
  readonly game: GameSummary;
  /** Empty if the cards of that game may not be seen. */
  readonly timeline: readonly Moment[];
}

/** An ended game, timed as its player's clock timed it. */
export async function loadGhost(id: string): Promise<Ghost> {
  const { game, log } = await api('GET /games/:id/log', { params: { id } });
  if (game.withheld) throw new Error(t('play.private'));
  return { game, timeline: log ? timelineOf(game.variant, log, 'clock') : [] };
}
