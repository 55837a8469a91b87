import type { Services } from '../services.ts';
import { Followers } from './followers.ts';

const RACE = 'race:';

/** Redis can lose what one node tells another. As heads do for moves, these checks find the rest in the database. */
export class LostNews {
  private readonly followers: Followers;
  /** A digest of each race that is listened to here, as it was at the last check. */
  private races = new Map<string, string>();

  constructor(private readonly services: Services) {
    this.followers = new Followers(services);
  }

  /** A racer who missed the start would wait in the lobby while the race ran. */
  async announceRaces(): Promise<void> {
    const { io, database } = this.services;
    const rooms = [...io.sockets.adapter.rooms.keys()];
    const ids = rooms.flatMap((room) => (room.startsWith(RACE) ? room.slice(RACE.length) : []));
    if (ids.length === 0) return this.races.clear();
    const rows = await database.$queryRaw<{ id: string; digest: string }[]>`
      SELECT id, md5(races::text || string_agg(racers::text, '' ORDER BY seat)) AS digest
      FROM races JOIN racers ON race_id = id WHERE id = ANY(${ids}) GROUP BY id`;
    for (const { id, digest } of rows) {
      if (this.races.get(id) !== digest) io.local.to(RACE + id).emit('changed', `${RACE}${id}`);
    }
    this.races = new Map(rows.map(({ id, digest }) => [id, digest]));
  }

  /** A watcher must not keep the table of a player who has gone private. */
  async reconsiderWatchers(): Promise<void> {
    const { io, database } = this.services;
    const watchers = [...io.sockets.sockets.values()].flatMap((client) =>
      [...client.data.follows.values()].flatMap(({ seat }) =>
        seat?.watching && !seat.ownerPrivate ? { client, ownerId: seat.ownerId } : [],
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
