import type { Topic } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import type { Followers } from './followers.ts';
import type { Io } from './io.ts';

export interface TopicHooks {
  /** For each of its own topics among these rooms, a text that changes whenever the topic does. */
  digests?(database: Database, rooms: string[]): Promise<{ topic: Topic; digest: string }[]>;
}

/** Redis can lose what one node tells another. As heads do for moves, these checks find the rest in the database. */
export class LostNews {
  /** As they were at the last check. */
  private digests = new Map<Topic, string>();

  constructor(
    private readonly io: Io,
    private readonly database: Database,
    private readonly followers: Followers,
    private readonly hooks: readonly TopicHooks[],
  ) {}

  /** A racer who missed the start would wait in the lobby while the race ran. */
  async announceTopics(): Promise<void> {
    const rooms = [...this.io.sockets.adapter.rooms.keys()];
    const digests = new Map<Topic, string>();
    for (const hooks of this.hooks) {
      for (const { topic, digest } of (await hooks.digests?.(this.database, rooms)) ?? []) {
        if (this.digests.get(topic) !== digest) this.io.local.to(topic).emit('changed', topic);
        digests.set(topic, digest);
      }
    }
    this.digests = digests;
  }

  /** A watcher must not keep the table, or the score, of a player who has gone private. */
  async reconsiderWatchers(): Promise<void> {
    const { io, database } = this;
    const watchers = [...io.sockets.sockets.values()].flatMap((client) =>
      [...client.data.follows.values()].flatMap(({ seat }) =>
        seat && !seat.ownerPrivate && seat.ownerId !== client.data.identity?.playerId
          ? { client, ownerId: seat.ownerId }
          : [],
      ),
    );
    if (watchers.length === 0) return;
    const owners = [...new Set(watchers.map(({ ownerId }) => ownerId))];
    const rows = await database.$queryRaw<
      { id: string }[]
    >`SELECT id FROM players WHERE id = ANY(${owners}) AND private`;
    const gone = new Set(rows.map(({ id }) => id));
    for (const { client, ownerId } of watchers) if (gone.has(ownerId)) this.followers.reconsider(client, ownerId);
  }
}
