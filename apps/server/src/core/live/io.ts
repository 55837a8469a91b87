import type { IncomingMessage } from 'node:http';
import type { ClientEvents, ServerEvents, Topic } from '@spinneret/protocol';
import { Server, type Socket } from 'socket.io';
import { Batches } from '../../platform/batches.ts';
import type { Identity } from '../../platform/http/identity.ts';
import { untilLull } from '../../platform/lanes.ts';
import { MAX_MESSAGE_BYTES } from '../../platform/limits.ts';

/** What the policy lets a follower be sent of a game. */
export interface Grant {
  readonly sees: 'table' | 'progress' | 'nothing';
  readonly ownerId: string;
}

/** One socket's following of one game. A new one is made at each `follow`, which clears a refusal. */
export interface Follow {
  readonly socketId: string;
  readonly gameId: string;
  readonly handle: number;
  refused: boolean;
  /** Null until the policy has answered. */
  grant: Grant | null;
}

interface SocketData {
  identity: Identity | null;
  address: string;
  /** By game id. */
  follows: Map<string, Follow>;
  /** Those that it has, and those that it is asking for. */
  topics: Set<Topic>;
  /** How many messages wait to be sent to it. */
  backlog: number;
}

export type Io = Server<ClientEvents, ServerEvents, never, SocketData>;
export type Client = Socket<ClientEvents, ServerEvents, never, SocketData>;

export const playerOf = (client: Client): string | null => client.data.identity?.playerId ?? null;

const RETURNS_AT_ONCE = 50;

/** After a restart everyone comes back at once. They say so, and are let in when the node has time. */
function newcomersFirst(): (request: IncomingMessage, allow: (error: null, allowed: true) => void) => void {
  const returning = new Batches((all: null[]) => untilLull().then(() => all), { most: RETURNS_AT_ONCE });
  return (request, allow) => {
    if (!/[?&]returning=/.test(request.url ?? '')) return allow(null, true);
    // Nothing else listens while it waits, and an unheard error would end the process.
    request.socket.on('error', () => undefined);
    void returning.ask(null).then(() => allow(null, true));
  };
}

export function createIo(): Io {
  return new Server({
    allowRequest: newcomersFirst(),
    transports: ['websocket'],
    serveClient: false,
    // Well above the limit that is answered with an error; a message past this one closes its socket.
    maxHttpBufferSize: 16 * MAX_MESSAGE_BYTES,
    connectTimeout: 15_000,
    pingInterval: 10_000,
    pingTimeout: 15_000,
  });
}
