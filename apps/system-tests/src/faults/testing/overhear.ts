import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

/** A bare socket. The client heals lost news unseen, so only this can show that the news itself arrived. */
export function overhear(url: string, token?: string) {
  const socket = io(url, {
    transports: ['websocket'],
    auth: { protocol: 2, token },
    forceNew: true,
    reconnection: false,
  });
  onTestFinished(() => void socket.disconnect());
  const entries: number[] = [];
  socket.on('entry', (_handle, seq) => entries.push(seq));
  return { socket, entries };
}
