import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { createClient } from 'redis';
import { SECOND } from '../time.ts';
import type { Channel } from './bus.ts';

const RETRY_DELAY = 500;
/** A Redis that leaves a ping or a greeting unanswered for this long is away. */
const LONGEST_SILENCE = 10 * SECOND;
/** Messages for a Redis that has gone silent are dropped past this, so that they cannot fill the memory. */
const MAX_UNSENT = 10_000;
/** Hosts have given their Redis users the right to channels that begin like this. */
const PREFIX = 'socket.io#';
const CHANNEL = `${PREFIX}spinneret`;

const lacksRights = (error: Error): boolean => error.message.startsWith('NOPERM');

function explain(cause: NodeJS.ErrnoException): string {
  const need = lacksRights(cause)
    ? `'s user needs the rights that ACL SETUSER NAME &${PREFIX}* +@pubsub +@connection gives`
    : ' must lead to a Redis that answers';
  return `REDIS_URL${need}, but: ${cause.message || cause.code}.`;
}

/** Throws if Redis cannot be used now. Once it has returned, it reconnects for ever. */
export async function connectRedis(url: string, log: Logger): Promise<Channel & { close(): Promise<void> }> {
  let started = false;
  /** What was last logged as wrong. */
  let fault: 'away' | 'refused' | null = null;
  let listener: (message: string) => void = () => undefined;
  const publisher = createClient({
    url,
    socket: { socketTimeout: LONGEST_SILENCE, reconnectStrategy: (_retries, cause) => (started ? RETRY_DELAY : cause) },
    pingInterval: 2 * SECOND,
    disableOfflineQueue: true,
    commandsQueueMaxLength: MAX_UNSENT,
  });
  const subscriber = publisher.duplicate();

  // Whatever stops the publisher stops the subscriber too, which reports it.
  publisher.on('error', () => undefined);
  subscriber.on('error', (error: Error) => {
    const kind = lacksRights(error) ? 'refused' : 'away';
    if (started && kind !== fault) log.warn(`Redis is away. ${explain(error)}`);
    fault = kind;
  });
  subscriber.on('ready', () => {
    if (fault) log.info('Redis is back');
    fault = null;
  });

  function receive(message: string): void {
    try {
      listener(message);
    } catch (error) {
      log.error({ error }, 'A message from Redis could not be used');
    }
  }

  async function close(): Promise<void> {
    // The last message, which is that this node's sockets have left, is given a moment to go out.
    if (publisher.isReady) await Promise.race([publisher.ping().catch(() => undefined), setTimeout(RETRY_DELAY)]);
    for (const client of [publisher, subscriber]) if (client.isOpen) client.destroy();
  }

  try {
    await Promise.all([publisher.connect(), subscriber.connect()]);
    // A user with no rights would connect, and then be refused every message.
    await publisher.publish(`${PREFIX}trial`, '');
    await subscriber.subscribe(CHANNEL, receive);
  } catch (error) {
    await close();
    throw new Error(explain(error as Error), { cause: error });
  }
  started = true;
  return {
    send: (message) => void publisher.publish(CHANNEL, message).catch(() => undefined),
    listen: (given) => (listener = given),
    close,
  };
}
