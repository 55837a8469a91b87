import type { IncomingHttpHeaders } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { PROTOCOL_VERSION, type Topic, handshake } from '@spinneret/protocol';
import { Batches, GATHERING_TIME } from '../../platform/batches.ts';
import { Failure, checked, failureOf } from '../../platform/failure.ts';
import type { Cookies, Credential } from '../../platform/http/cookies.ts';
import { addressOf, bearerOf, refuseOtherSites } from '../../platform/http/credentials.ts';
import { noIdentity } from '../../platform/http/identity.ts';
import { MAX_SOCKETS } from '../../platform/limits.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Bus } from '../../platform/realtime/bus.ts';
import type { Presence } from '../../platform/realtime/presence.ts';
import { Tally } from '../../platform/tally.ts';
import { identify } from '../players/tokens.ts';
import { type EventParts, Events } from './events.ts';
import { type Client, type Io, playerOf } from './io.ts';
import { type NodeEvents, oncePerBurst } from './news.ts';
import type { Subscribers } from './subscribers.ts';

interface Parts extends EventParts, Pick<Platform, 'database' | 'direct' | 'settings'> {
  io: Io;
  bus: Bus<NodeEvents>;
  presence: Presence;
  subscribers: Subscribers;
}

/** A socket with this many messages unsent is cut. It reconnects, and a snapshot replaces what it missed. */
const MAX_BACKLOG = 256;

type Recognise = (headers: IncomingHttpHeaders, token: string | undefined) => Promise<Credential | null>;

async function introduce(client: Client, address: string, { settings }: Parts, recognise: Recognise): Promise<void> {
  const { headers, auth } = client.handshake;
  const { protocol, token = bearerOf(headers) } = checked(handshake, auth, 'handshake');
  if (protocol !== PROTOCOL_VERSION) {
    throw new Failure('unsupported_protocol', 'error.protocol', { version: PROTOCOL_VERSION });
  }
  if (!token) refuseOtherSites(headers, settings);
  const identity = (await recognise(headers, token))?.identity ?? null;
  if (token && !identity) throw noIdentity();
  client.data = { identity, address, follows: new Map(), topics: new Set(), backlog: 0 };
}

async function admit(client: Client, connected: Tally, parts: Parts, recognise: Recognise): Promise<void> {
  const { limits, settings } = parts;
  const address = addressOf(client.handshake.headers, client.handshake.address, settings);
  const leave = await limits.admit(address);
  await introduce(client, address, parts, recognise).finally(leave);
  if (limits.enabled && connected.of(address) >= MAX_SOCKETS) {
    throw new Failure('too_fast', 'error.tooManySockets', { most: MAX_SOCKETS });
  }
}

/** socket.io would keep the opening request, with its headers and token, for as long as the socket lives. */
function forgetRequest({ conn, handshake }: Client): void {
  Object.assign(conn, { request: null });
  Object.assign(handshake, { headers: {}, auth: {}, query: {} });
}

/** Tells this node's sockets what any node has made known. */
function passOnNews({ io, bus, presence, subscribers, followers, topics, log }: Parts): void {
  const announce = (topic: Topic): void => void topics.announce(topic).catch((error: unknown) => failureOf(error, log));
  bus.on('changed', announce);
  bus.on('acted', (change, senderId) => subscribers.tellAction(change, senderId));
  bus.on('expired', (gameId) => {
    for (const [client, { handle }] of subscribers.of(gameId)) client.emit('stale', handle);
  });
  bus.on('accessChanged', (ownerId) => {
    for (const client of io.sockets.sockets.values()) followers.dismissFrom(client, ownerId);
  });
  bus.on('disconnect', (playerId) => {
    for (const client of io.sockets.sockets.values()) if (playerOf(client) === playerId) client.disconnect(true);
  });

  const watchersChanged = oncePerBurst((gameId: string) => subscribers.tellWatcherCount(gameId));
  const attendanceChanged = oncePerBurst(announce);
  presence.onChange((key) => {
    const [kind, id = '', topicId] = key.split(':');
    if (kind === 'watchers') watchersChanged(id);
    if (kind === 'attends') attendanceChanged(`${id}:${topicId}` as Topic);
  });
}

/** Answers socket events. What it returns answers the actions in hand, and then closes every socket. */
export function serveSockets(parts: Parts, cookies: Cookies): () => Promise<void> {
  const { io, log, referee, followers, topics } = parts;
  const events = new Events(parts);
  const connected = new Tally();
  const identities = new Batches((tokens: string[]) => identify(parts.direct, tokens), { gatherFor: GATHERING_TIME });
  const recognise: Recognise = (headers, token) => cookies.recognise(headers, token, (given) => identities.ask(given));

  io.use((client, next) => {
    admit(client, connected, parts, recognise).then(
      () => next(),
      (error: unknown) => {
        const refusal = failureOf(error, log).toReply().error;
        next(Object.assign(new Error(refusal.message), { data: refusal }));
      },
    );
  });

  io.on('connection', (client) => {
    client.onAny((name: unknown, ...given: unknown[]) => {
      const reply = typeof given.at(-1) === 'function' ? (given.pop() as (answer: unknown) => void) : undefined;
      void events.answer(client, name, given).then(reply);
    });
    client.conn.on('packetCreate', () => client.data.backlog++).on('drain', () => (client.data.backlog = 0));
    forgetRequest(client);
    connected.add(client.data.address, 1);
    client.on('disconnecting', () => {
      connected.add(client.data.address, -1);
      for (const { handle } of client.data.follows.values()) followers.unfollow(client, handle);
      for (const topic of client.data.topics) topics.unsubscribe(client, topic);
    });
  });

  passOnNews(parts);

  return async () => {
    events.stopping = true;
    await referee.drain();
    // The last acknowledgements are written on the next turn of the event loop.
    await setImmediate();
    io.engine.close();
  };
}

export function cutSlowSockets({ io }: Pick<Parts, 'io'>): void {
  for (const client of io.sockets.sockets.values()) if (client.data.backlog > MAX_BACKLOG) client.conn.close(true);
}

/** Cuts the sockets of revoked tokens, in case the news of it was lost. */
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
