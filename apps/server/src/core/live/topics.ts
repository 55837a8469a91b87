import type { Topic } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { MAX_FOLLOWS } from '../../platform/limits.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Presence } from '../../platform/realtime/presence.ts';
import { type Client, type Io, playerOf } from './io.ts';

export const attendanceKey = (topic: Topic, playerId: string): string => `attends:${topic}:${playerId}`;

interface Subscription {
  topic: Topic;
  playerId: string | null;
}

export interface TopicHooks {
  /** Those of these subscriptions that are to its own topics, and that it does not allow. */
  refusedTopics?<Asked extends Subscription>(database: Database, subscriptions: Asked[]): Promise<Asked[]>;
  /** For each of its own topics among these, a text that changes whenever the topic does. */
  digests?(database: Database, topics: string[]): Promise<{ topic: Topic; digest: string }[]>;
}

interface Parts extends Pick<Platform, 'database' | 'limits'> {
  io: Io;
  presence: Presence;
  hooks: readonly TopicHooks[];
}

/** Tells this node's sockets when a race, a club or a board has changed. Each topic is a room. */
export class Topics {
  /** Topics that change too often for every listener to read each change. Whoever adds one tells its listeners. */
  readonly muted = new Set<Topic>();
  /** As they were at the last check. */
  private digests = new Map<Topic, string>();

  constructor(private readonly parts: Parts) {}

  async subscribe(client: Client, topic: Topic): Promise<void> {
    const { topics, address } = client.data;
    if (!topics.has(topic) && topics.size >= MAX_FOLLOWS) {
      throw new Failure('too_large', 'error.tooManyFollows', { most: MAX_FOLLOWS });
    }
    topics.add(topic);
    try {
      const leave = await this.parts.limits.admit(address);
      const refused = await this.refused([{ topic, playerId: playerOf(client) }]).finally(leave);
      if (refused.length > 0) throw new Failure('forbidden', 'error.clubMembersOnly');
    } catch (error) {
      this.unsubscribe(client, topic);
      throw error;
    }
    if (client.connected && topics.has(topic) && !client.rooms.has(topic)) this.move(client, topic, 1);
  }

  unsubscribe(client: Client, topic: Topic): void {
    client.data.topics.delete(topic);
    if (client.rooms.has(topic)) this.move(client, topic, -1);
  }

  /** Those whom the change has shut out hear of it, and of nothing after. */
  async announce(topic: Topic): Promise<void> {
    if (this.muted.has(topic)) return;
    const { io } = this.parts;
    const ids = [...(io.sockets.adapter.rooms.get(topic) ?? [])];
    const clients = ids.flatMap((id) => io.sockets.sockets.get(id) ?? []);
    await this.dropRefused(clients.map((client) => ({ client, topic, playerId: playerOf(client) })));
    io.to(topic).emit('changed', topic);
  }

  /** Drops the subscriptions that are no longer allowed, in case the news of it was lost. */
  async recheck(): Promise<void> {
    const subscriptions = [...this.parts.io.sockets.sockets.values()].flatMap((client) =>
      [...client.data.topics].map((topic) => ({ client, topic, playerId: playerOf(client) })),
    );
    await this.dropRefused(subscriptions.filter(({ client, topic }) => client.rooms.has(topic)));
  }

  /** Finds the changes whose news was lost. A racer who missed the start would wait in the lobby while the race ran. */
  async announceMissed(): Promise<void> {
    const { io, database, hooks } = this.parts;
    const rooms = [...io.sockets.adapter.rooms.keys()];
    const digests = new Map<Topic, string>();
    for (const hook of hooks) {
      for (const { topic, digest } of (await hook.digests?.(database, rooms)) ?? []) {
        if (this.digests.get(topic) !== digest) await this.announce(topic);
        digests.set(topic, digest);
      }
    }
    this.digests = digests;
  }

  private async refused<Asked extends Subscription>(subscriptions: Asked[]): Promise<Asked[]> {
    const { database, hooks } = this.parts;
    return (await Promise.all(hooks.map(async (hook) => hook.refusedTopics?.(database, subscriptions) ?? []))).flat();
  }

  private async dropRefused(subscriptions: (Subscription & { client: Client })[]): Promise<void> {
    for (const { client, topic } of await this.refused(subscriptions)) {
      if (client.rooms.has(topic)) client.emit('changed', topic);
      this.unsubscribe(client, topic);
    }
  }

  private move(client: Client, topic: Topic, change: 1 | -1): void {
    void (change === 1 ? client.join(topic) : client.leave(topic));
    const playerId = playerOf(client);
    if (playerId && topic.startsWith('race:')) this.parts.presence.add(attendanceKey(topic, playerId), change);
  }
}
