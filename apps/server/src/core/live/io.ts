import type { ClientEvents, ServerEvents, Topic } from '@spinneret/protocol';
import { Server, type Socket } from 'socket.io';
import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';
import { writeWithKept } from '../../platform/kept-json.ts';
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
  /** Null until the policy has answered. It has no room if the game's progress is withheld. */
  seat: { room: string | null; ownerId: string; ownerPrivate: boolean; watching: boolean } | null;
}

interface SocketData {
  identity: Identity | null;
  address: string;
  follows: Map<string, Follow>;
  topics: Set<Topic> | null;
}

export type Io = Server<ClientEvents, ServerEvents, NodeEvents, SocketData>;
export type Client = Socket<ClientEvents, ServerEvents, NodeEvents, SocketData>;

/** Spares a snapshot's log from being walked and written anew for each follower. */
class SharingEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const reply = packet.type === PacketType.ACK && writeWithKept((packet.data as unknown[])[0]);
    if (!reply) return super.encode(packet);
    return super.encode({ ...packet, data: undefined }).map((header: string) => `${header}[${reply}]`);
  }
}

export function createIo(): Io {
  return new Server({
    parser: { Encoder: SharingEncoder, Decoder },
    transports: ['websocket'],
    serveClient: false,
    // Well above the limit that is answered with an error; a message past this one closes its socket.
    maxHttpBufferSize: 16 * MAX_MESSAGE_BYTES,
    connectTimeout: 15_000,
    pingInterval: 10_000,
    pingTimeout: 15_000,
  });
}
