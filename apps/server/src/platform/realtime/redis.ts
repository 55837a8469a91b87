import { setTimeout } from 'node:timers/promises';
import { createShardedAdapter } from '@socket.io/redis-adapter';
import type { Logger } from 'pino';
import { createClient } from 'redis';
import type { Server } from 'socket.io';

type Listener = (message: Buffer, channel: Buffer) => void;

interface Subscriber {
  readonly isOpen: boolean;
  sSubscribe(channel: string, listener: Listener, asBuffers: true): Promise<void>;
  sUnsubscribe(channel: string): Promise<void>;
}

const RETRY_DELAY = 500;
/** News for a Redis that has gone silent is dropped past this, so that it cannot fill the memory. */
const MAX_UNSENT = 10_000;
/** Named as the adapter's channels are, so that the same rights cover it. */
const TRIAL_CHANNEL = 'socket.io#/#trial#';

function lacksRights(error: unknown): boolean {
  return error instanceof Error && error.message.startsWith('NOPERM');
}

function refusal(cause: NodeJS.ErrnoException): Error {
  const need = lacksRights(cause)
    ? "'s user needs the rights that ACL SETUSER NAME &socket.io#* +@pubsub +@connection gives"
    : ' must lead to Redis 7 or later';
  return new Error(`REDIS_URL${need}, but: ${cause.message || cause.code}.`, { cause });
}

/**
 * Stands between the adapter and the client. The adapter does not catch a failed subscription, which would end the
 * process, and the client loses a subscription that is asked for while the channel is still being left. So each
 * channel takes one step at a time, and tries until it is as last wanted.
 */
class Subscriptions {
  private readonly wanted = new Map<string, Listener | null>();

  constructor(private readonly client: Subscriber) {}

  sSubscribe(channel: string, listener: Listener): void {
    this.want(channel, listener);
  }

  sUnsubscribe(channel: string): void {
    this.want(channel, null);
  }

  private want(channel: string, listener: Listener | null): void {
    const underWay = this.wanted.has(channel);
    this.wanted.set(channel, listener);
    if (!underWay) void this.settle(channel);
  }

  private async settle(channel: string): Promise<void> {
    while (this.client.isOpen) {
      const listener = this.wanted.get(channel);
      try {
        await (listener ? this.client.sSubscribe(channel, listener, true) : this.client.sUnsubscribe(channel));
        if (this.wanted.get(channel) === listener) break;
      } catch {
        await setTimeout(RETRY_DELAY, undefined, { ref: false });
      }
    }
    this.wanted.delete(channel);
  }
}

/** Joins this node to the others. Redis only carries news, so while it is away the periodic heads stand in. */
export async function joinNodes(io: Pick<Server, 'adapter'>, url: string, log: Logger): Promise<() => Promise<void>> {
  let started = false;
  const socket = { reconnectStrategy: (_retries: number, cause: Error) => (started ? RETRY_DELAY : cause) };
  const publisher = createClient({ url, socket, disableOfflineQueue: true, commandsQueueMaxLength: MAX_UNSENT });
  const subscriber = createClient({ url, socket });
  const close = async (): Promise<void> => {
    // The last news, which is that this node's sockets have left, is given a moment to go out.
    if (publisher.isReady) await Promise.race([publisher.ping().catch(() => undefined), setTimeout(RETRY_DELAY)]);
    for (const client of [publisher, subscriber]) if (client.isOpen) client.destroy();
  };
  let away = false;
  let refused = false;
  subscriber.on('ready', () => (refused = false));
  subscriber.on('error', (error: Error) => {
    if (refused || !lacksRights(error)) return;
    refused = true;
    log.warn(refusal(error).message);
  });
  publisher.on('ready', () => {
    if (away) log.info('Redis is back');
    away = false;
  });
  publisher.on('error', (error: unknown) => {
    if (started && !away) log.warn({ error }, 'Redis is away');
    away = true;
  });
  try {
    await Promise.all([publisher.connect(), subscriber.connect()]);
    // An older Redis, or a user with no rights to channels, would connect and then be refused every piece of news.
    await subscriber.sSubscribe(TRIAL_CHANNEL, () => undefined);
    await publisher.sPublish(TRIAL_CHANNEL, '');
    await subscriber.sUnsubscribe(TRIAL_CHANNEL);
  } catch (error) {
    await close();
    throw refusal(error as Error);
  }
  started = true;
  io.adapter(createShardedAdapter(publisher, new Subscriptions(subscriber)));
  return close;
}
