import { createShardedAdapter } from '@socket.io/redis-adapter';
import type { ClientEvents, ServerEvents, Topic } from '@spinneret/protocol';
import type { Logger } from 'pino';
import { createClient } from 'redis';
import { Server, type Socket } from 'socket.io';
import { MAX_MESSAGE_BYTES } from '../limits.ts';
import type { Identity } from '../players/tokens.ts';

/** What every node must do about one player's sockets or watchers. */
export type Order = 'disconnect' | 'reconsider';

interface NodeEvents {
  presence(nodeId: string, complete: boolean, counts: [key: string, count: number][]): void;
  order(order: Order, playerId: string): void;
}

/** One socket's following of one game. A new one is made at each `follow`, which clears a refusal. */
export interface Follow {
  readonly socketId: string;
  refused: boolean;
  /** Null until the policy has answered. */
  seat: { room: string; ownerId: string; watching: boolean } | null;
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

/** Joins this node to the others. Redis only carries news, so while it is away the periodic heads stand in. */
export async function joinNodes(io: Io, url: string, log: Logger): Promise<() => void> {
  let started = false;
  const publisher = createClient({
    url,
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (_retries, cause) => (started ? 500 : cause) },
  });
  const subscriber = publisher.duplicate({ disableOfflineQueue: false });
  const close = (): void => [publisher, subscriber].forEach((client) => client.isOpen && client.destroy());
  let away = false;
  subscriber.on('error', () => undefined);
  publisher.on('ready', () => (away = false));
  publisher.on('error', (error: unknown) => {
    if (started && !away) log.warn({ error }, 'Redis is away');
    away = true;
  });
  try {
    await Promise.all([publisher.connect(), subscriber.connect()]);
  } catch (error) {
    close();
    throw new Error(`Redis at REDIS_URL cannot be reached: ${String(error)}.`, { cause: error });
  }
  started = true;

  // The adapter awaits neither its subscriptions nor their failures, which would end the process.
  const patient = {
    sSubscribe: (...all: Parameters<typeof subscriber.sSubscribe>): Promise<void> =>
      subscriber.sSubscribe(...all).catch(async () => {
        await new Promise((resolve) => setTimeout(resolve, 500).unref());
        if (subscriber.isOpen) await patient.sSubscribe(...all);
      }),
    sUnsubscribe: (channel: string) => subscriber.sUnsubscribe(channel).catch(() => undefined),
  };
  io.adapter(createShardedAdapter(publisher, patient));
  return close;
}
