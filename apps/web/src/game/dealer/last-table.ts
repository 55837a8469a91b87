import type { LiveState } from '@spinneret/client';
import type { Me } from '@spinneret/protocol';
import { api, connection, session } from '../../platform/session.svelte.ts';
import { readStored, writeStored } from '../../platform/storage.ts';

/** Who sat at the table that this browser showed last, and until when by the server's clock. */
interface LastVisit {
  playerId?: string;
  until?: number;
}

/** Notes the unfinished game that its player is looking at. A replay or a tab in the background does not count. */
export function noteTable({ details, mine, synced, pending, clockOffset }: LiveState): void {
  // A move is noted when it is acknowledged, which spares the frame that draws it.
  if (!mine || !synced || pending > 0 || details?.status !== 'playing' || document.hidden) return;
  writeStored('last-game', details.id);
  writeStored('last-device-table', null);
  // In a race with made-up names, the game does not bear its player's id.
  const playerId = session.me?.id ?? details.player.id;
  writeStored('last-sitting', { playerId, until: Date.now() + clockOffset } satisfies LastVisit);
}

function readText(key: string): string | null {
  const stored = readStored(key);
  return typeof stored === 'string' ? stored : null;
}

export function lastServerGame(): string | null {
  return readText('last-game');
}

/** The path of a game on the device, if that was the table left last. */
export function lastDeviceTable(): string | null {
  return readText('last-device-table');
}

export function noteDeviceTable(path: string, inProgress: boolean): void {
  if (inProgress) writeStored('last-device-table', path);
  else if (lastDeviceTable() === path) writeStored('last-device-table', null);
}

/** Whether the player is who they were at that table, and has played no other game since, here or elsewhere. */
async function isStillAt(gameId: string, me: Me): Promise<boolean> {
  const { playerId, until = 0 } = Object(readStored('last-sitting')) as LastVisit;
  if (playerId !== me.id || until < (me.currentGamePlayedAt ?? 0)) return false;
  const game = await api('GET /games/:id', { params: { id: gameId } }).catch(() => null);
  return game?.status === 'playing';
}

/** The game that "Play" opens: the table left last in this browser, or else the game played last on any device. */
export async function gameToResume(): Promise<string | null> {
  const lastId = lastServerGame();
  const me = await session.confirm();
  if (!me) return null;
  return lastId && lastId !== me.currentGameId && (await isStillAt(lastId, me)) ? lastId : me.currentGameId;
}

/**
 * The table to open with no word from the server: the device's, unless that would take someone from a game that they
 * are playing on with no connection, or from one that a line which is only slow will soon bring back.
 */
export function tableWithoutServer(line: 'dead' | 'slow'): string {
  const lastId = lastServerGame();
  if (!lastId) return '/offline';
  const live = connection.follow(lastId);
  const { details, pending } = live.state;
  live.close();
  const begun = details?.status === 'playing' && details.seq > 0;
  return pending > 0 || (line === 'slow' && begun) ? `/game/${lastId}` : '/offline';
}
