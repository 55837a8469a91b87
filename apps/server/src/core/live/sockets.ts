import { setImmediate } from 'node:timers/promises';
import { parseAction } from '@spinneret/engine';
import {
  type AnswerOf,
  type ArgumentsOf,
  type ClientEventName,
  PROTOCOL_VERSION,
  clientEvents,
  handshake,
} from '@spinneret/protocol';
import { z } from 'zod';
import { Failure, checked, failureOf, valid } from '../../platform/failure.ts';
import type { Cookies } from '../../platform/http/cookies.ts';
import { addressOf, bearerOf, refuseOtherSites } from '../../platform/http/credentials.ts';
import { noIdentity } from '../../platform/http/identity.ts';
import { MAX_MESSAGE_BYTES, MAX_SOCKETS } from '../../platform/limits.ts';
import type { Platform } from '../../platform/platform.ts';
import { Tally } from '../../platform/tally.ts';
import type { Referee } from '../games/referee.ts';
import { identify } from '../players/tokens.ts';
import type { Followers } from './followers.ts';
import type { Client, Io } from './io.ts';
import type { News } from './news.ts';

interface Parts extends Pick<Platform, 'database' | 'limits' | 'log' | 'metrics' | 'settings'> {
  io: Io;
  news: News;
  followers: Followers;
  referee: Referee;
}

type Handlers = {
  [Name in ClientEventName]: (client: Client, ...given: ArgumentsOf<Name>) => Promise<AnswerOf<Name>> | AnswerOf<Name>;
};

/** A socket with this many messages unsent is cut. It reconnects, and a snapshot replaces what it missed. */
const MAX_BACKLOG = 256;

async function introduce(
  client: Client,
  address: string,
  { database, settings }: Parts,
  cookies: Cookies,
): Promise<void> {
  const { headers, auth } = client.handshake;
  const { protocol, token = bearerOf(headers) } = checked(handshake, auth, 'handshake');
  if (protocol > PROTOCOL_VERSION) {
    throw new Failure('unsupported_protocol', 'error.protocol', { most: PROTOCOL_VERSION });
  }
  if (!token) refuseOtherSites(headers, settings);
  const identity = (await cookies.recognise(headers, token, (given) => identify(database, given)))?.identity ?? null;
  if (token && !identity) throw noIdentity();
  client.data = { identity, address, follows: new Map(), topics: null };
}

async function admit(client: Client, connected: Tally, parts: Parts, cookies: Cookies): Promise<void> {
  const { limits, settings } = parts;
  const address = addressOf(client.handshake.headers, client.handshake.address, settings);
  const leave = await limits.admit(address);
  await introduce(client, address, parts, cookies).finally(leave);
  if (limits.enabled && connected.of(address) >= MAX_SOCKETS) {
    throw new Failure('too_fast', 'error.tooManySockets', { most: MAX_SOCKETS });
  }
}

/** socket.io would keep the opening request, with its headers and token, for as long as the socket lives. */
function forgetRequest({ conn, handshake }: Client): void {
  Object.assign(conn, { request: null });
  Object.assign(handshake, { headers: {}, auth: {}, query: {} });
}

function createHandlers({ referee, followers }: Parts): Handlers {
  return {
    follow: (client, gameId) => followers.follow(client, gameId),
    unfollow: (client, gameId) => (followers.unfollow(client, gameId), {}),
    subscribe: (client, topic) => (followers.subscribe(client, topic), {}),
    unsubscribe: (client, topic) => (followers.unsubscribe(client, topic), {}),
    async act(client, gameId, seq, text) {
      const { identity, address, follows } = client.data;
      const sender = follows.get(gameId);
      if (!identity) throw noIdentity();
      if (!sender) throw new Failure('out_of_step', 'error.followFirst');
      const { playerId } = identity;
      await followers.payForAction(address, playerId, gameId);
      const { at, shown } = await referee.act({ playerId, gameId, seq, action: valid(parseAction(text)), sender });
      return { seq, at, shown };
    },
  };
}

const ARGUMENTS = new Map<unknown, z.ZodType<unknown[]>>(
  Object.entries(clientEvents).map(([name, event]) => [name, z.compile(event.arguments)]),
);

/** Answers socket events. What it returns answers the actions in hand, and then closes every socket. */
export function serveSockets(parts: Parts, cookies: Cookies): () => Promise<void> {
  const { io, news, limits, log, metrics, referee, followers } = parts;
  let stopping = false;
  const handlers = createHandlers(parts);
  const connected = new Tally();

  async function answer(client: Client, name: unknown, given: unknown[]): Promise<unknown> {
    try {
      if (stopping) throw new Failure('unavailable', 'error.restarting');
      if (given.some((item) => typeof item === 'string' && item.length > MAX_MESSAGE_BYTES)) {
        throw new Failure('too_large', 'error.messageTooLarge', { kilobytes: MAX_MESSAGE_BYTES / 1024 });
      }
      if (name !== 'act') await limits.spend('events', client.id);
      const schema = ARGUMENTS.get(name);
      if (!schema) throw new Failure('invalid_input', 'error.noSuchEvent');
      const event = name as ClientEventName;
      const handler = handlers[event] as (client: Client, ...given: unknown[]) => unknown;
      return await handler(client, ...checked(schema, given, event));
    } catch (error) {
      const failure = failureOf(error, log);
      metrics.refused(failure.code);
      // Refusing is work too.
      await limits.spend('refusals', client.id).catch(() => client.conn.close(true));
      return failure.toReply();
    }
  }

  io.use((client, next) => {
    admit(client, connected, parts, cookies).then(
      () => next(),
      (error: unknown) => {
        const refusal = failureOf(error, log).toReply().error;
        next(Object.assign(new Error(refusal.message), { data: refusal }));
      },
    );
  });

  io.on('connection', (client) => {
    forgetRequest(client);
    connected.add(client.data.address, 1);
    client.onAny((name: unknown, ...given: unknown[]) => {
      const reply = typeof given.at(-1) === 'function' ? (given.pop() as (answer: unknown) => void) : undefined;
      void answer(client, name, given).then(reply);
    });
    client.on('disconnecting', () => {
      connected.add(client.data.address, -1);
      followers.leaveAll(client);
    });
  });

  news.onOrder((order, playerId) => {
    for (const client of io.sockets.sockets.values()) {
      if (order === 'reconsider') followers.reconsider(client, playerId);
      else if (client.data.identity?.playerId === playerId) client.disconnect(true);
    }
  });

  return async () => {
    stopping = true;
    await referee.drain();
    // The last acknowledgements are written on the next turn of the event loop.
    await setImmediate();
    io.engine.close();
  };
}

export function cutSlowSockets({ io }: Pick<Parts, 'io'>): void {
  for (const { conn } of io.sockets.sockets.values()) {
    // engine.io has no public measure of its backlog.
    if ((conn['writeBuffer'] as unknown[]).length > MAX_BACKLOG) conn.close(true);
  }
}

/** Cuts the sockets of revoked tokens, in case the order to do so was lost between nodes. */
export async function cutRevokedSockets({ io, database }: Pick<Parts, 'io' | 'database'>): Promise<void> {
  const clients = [...io.sockets.sockets.values()];
  const held = clients.flatMap((client) => client.data.identity ?? []);
  if (held.length === 0) return;
  const revoked = await database.$queryRaw<{ tokenId: string }[]>`
    SELECT "tokenId" FROM json_to_recordset(${JSON.stringify(held)}::json) AS held ("tokenId" text, "playerId" text)
    WHERE NOT EXISTS (SELECT FROM tokens WHERE id = "tokenId" AND player_id = "playerId")`;
  const ids = new Set(revoked.map(({ tokenId }) => tokenId));
  for (const client of clients) if (ids.has(client.data.identity?.tokenId ?? '')) client.disconnect(true);
}
