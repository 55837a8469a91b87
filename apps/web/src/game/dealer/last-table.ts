import type { LiveState } from '@spinneret/client';
import type { Me } from '@spinneret/protocol';
import { api, session } from '../../platform/session.svelte.ts';
import { readStored, writeStored } from '../../platform/storage.ts';

/** Who sat at the table that this browser showed last, and until when by the server's clock. */
interface Sitting {
  playerId?: string;
  until?: number;
}

/** Notes the unfinished game that its player is looking at. A replay or a tab in the background does not count. */
export function noteTable({ details, mine, synced, clockOffset }: LiveState): void {
  if (!mine || !synced || details?.status !== 'playing' || document.hidden) return;
  writeStored('last-game', details.id);
  writeStored('last-sitting', { playerId: details.player.id, until: Date.now() + clockOffset } satisfies Sitting);
}

/** Whether the player is who they were at that table, and has played no other game since, here or elsewhere. */
async function isStillAt(gameId: string, me: Me): Promise<boolean> {
  const { playerId, until = 0 } = Object(readStored('last-sitting')) as Sitting;
  if (playerId !== me.id || until < (me.currentGamePlayedAt ?? 0)) return false;
  const game = await api('GET /games/:id', { params: { id: gameId } }).catch(() => null);
  return game?.status === 'playing';
}

/** The game that "Play" opens: the table left last in this browser, or else the game played last on any device. */
export async function gameToResume(): Promise<string | null> {
  const stored = readStored('last-game');
  const lastId = typeof stored === 'string' ? stored : null;
  try {
    const me = await session.refresh();
    if (!me) return null;
    return lastId && lastId !== me.currentGameId && (await isStillAt(lastId, me)) ? lastId : me.currentGameId;
  } catch (error) {
    // With no connection, the table that this browser kept can still be played.
    if (lastId) return lastId;
    throw error;
  }
}
