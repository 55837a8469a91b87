import { PROTOCOL_VERSION } from '@spinneret/protocol';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

/** A bare socket. The client heals lost news unseen, so only this can show that the news itself arrived. */
export function overhear(url: string, token?: string) {
  const socket = io(url, {
    transports: ['websocket'],
    auth: { protocol: PROTOCOL_VERSION, token },
    forceNew: true,
    reconnection: false,
  });
  onTestFinished(() => void socket.disconnect());
  const entries: number[] = [];
  socket.on('entry', (_id, seq) => entries.push(seq));
  return { socket, entries };
}
