import { fork } from 'node:child_process';
import { once } from 'node:events';
import { type Socket, io } from 'socket.io-client';
import { gather } from './crowds.ts';

const GAME_ID = '0123456789abcdef';

export interface Echo {
  pid: number;
  /** Opens more sockets, which stay open until the end. */
  connect(count: number): Promise<Socket[]>;
  stop(): void;
}

export async function startEcho(): Promise<Echo> {
  const child = fork(new URL('echo-server.ts', import.meta.url));
  const [port] = (await once(child, 'message')) as [number];
  const sockets: Socket[] = [];
  const open = (): Promise<Socket> =>
    new Promise((resolve, reject) => {
      const socket = io(`http://127.0.0.1:${port}`, { transports: ['websocket'], forceNew: true, reconnection: false });
      sockets.push(socket);
      socket.on('connect', () => resolve(socket)).on('connect_error', reject);
    });
  return {
    pid: child.pid ?? NaN,
    connect: (count) => gather(count, open),
    stop() {
      for (const socket of sockets) socket.disconnect();
      child.kill();
    },
  };
}

/** Sends what a player would, and waits for the answer. */
export function echoMove(socket: Socket, seq: number): Promise<unknown> {
  return socket.emitWithAck('act', GAME_ID, seq, '3>5:2');
}
