import type { ClientEvents, ServerEvents, Topic } from '@spinneret/protocol';
import { Server, type Socket } from 'socket.io';
import { MAX_MESSAGE_BYTES } from '../../platform/limits.ts';
import type { Identity } from '../../platform/http/identity.ts';
import type { PresenceNews } from '../../platform/realtime/presence.ts';

/** What every node must do about one player's sockets or watchers. */
export type Order = 'disconnect' | 'reconsider';

interface NodeEvents {
  presence(...news: PresenceNews): void;
  order(order: Order, playerId: string): void;
}

/** One socket's following of one game. A new one is made at each `follow`, which clears a refusal. */
export interface Follow {
  readonly socketId: string;
  refused: boolean;
  /** Null until the policy has answered. */
  seat: { room: string; ownerId: string; ownerPrivate: boolean; watching: boolean } | null;
}

interface SocketData {
  identity: Identity | null;
  follows: Map<string, Follow>;
  topics: Set<Topic> | null;
}

export type Io = Server<ClientEvents, ServerEvents, NodeEvents, SocketData>;
export type Client = Socket<ClientEvents, ServerEvents, NodeEvents, SocketData>;

export function createIo(): Io {
  return new Server({
    transports: ['websocket'],
    serveClient: false,
    // Well above the limit that is answered with an error; a message past this one closes its socket.
    maxHttpBufferSize: 16 * MAX_MESSAGE_BYTES,
    connectTimeout: 15_000,
    pingInterval: 10_000,
    pingTimeout: 15_000,
  });
}
