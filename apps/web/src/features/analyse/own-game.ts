import { type KnownTable, type View, isTableOf, viewOfKnown } from '@spinneret/engine';
import type { ReplyOf } from '@spinneret/protocol';
import { traitsOf } from '@spinneret/protocol/constants';
import { lastServerGame } from '../../game/dealer/last-table.ts';
import { api, connection } from '../../platform/session.svelte.ts';

export type OwnGame = NonNullable<ReplyOf<'POST /games/matching'>['game']>;

const PATIENCE = 4000;

/** The one game of the server's that can be played here with no connection, with the moves that are still unsent. */
function keptGameShowing(view: View): OwnGame | null {
  const id = lastServerGame();
  if (!id) return null;
  const live = connection.follow(id);
  const { details, game, mine } = live.state;
  live.close();
  if (!mine || !game || details?.status !== 'playing') return null;
  const counts = details.ranked || traitsOf(details).contest;
  return counts && isTableOf(game, view) ? { id, hintsAllowed: details.hintsAllowed } : null;
}

/** The visitor's own ranked or race game in play that shows this table, in which advice is a hint. */
export async function ownGameShowing(table: KnownTable): Promise<OwnGame | null> {
  const body = { variant: table.variant.id, view: viewOfKnown(table) };
  try {
    return (await api('POST /games/matching', { body, signal: AbortSignal.timeout(PATIENCE) })).game;
  } catch {
    return keptGameShowing(body.view);
  }
}
