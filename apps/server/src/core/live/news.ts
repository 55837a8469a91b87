import type { GameStatus, Topic } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import type { GameChange, GameNews } from '../games/ports.ts';
import type { Io, Order } from './io.ts';
import type { Presence } from '../../platform/realtime/presence.ts';

export const tableRoom = (gameId: string): string => `table:${gameId}`;
export const progressRoom = (gameId: string): string => `progress:${gameId}`;
export const watchersKey = (gameId: string): string => `watchers:${gameId}`;
export const attendanceKey = (topic: Topic, playerId: string): string => `attends:${topic}:${playerId}`;

interface Head {
  id: string;
  seq: number;
  status: GameStatus;
}

/** Counts and topics can change in bursts; listeners hear of a burst once. */
const SETTLING_TIME = 200;

/** Tells sockets, here and on other nodes, what has been committed. */
export class News implements GameNews {
  /** For each game followed on this node, the latest head that its followers are known to have been sent. */
  private readonly heads = new Map<string, Head>();
  private readonly settling = new Map<string, () => void>();
  private obey: (order: Order, playerId: string) => void = () => undefined;

  constructor(
    private readonly io: Io,
    private readonly presence: Presence,
    private readonly shared: boolean,
  ) {
    presence.onChange((key) => this.onPresence(key));
    io.on('order', (order, playerId) => this.obey(order, playerId));
  }

  acted({ gameId, seq, status, progress, entry }: GameChange, except?: string): void {
    const table = tableRoom(gameId);
    const onlySender =
      except && this.presence.count(table) === 1 && this.io.sockets.adapter.rooms.get(table)?.has(except);
    if (!onlySender)
      this.to(table)
        ?.except(except ?? [])
        .emit('entry', gameId, seq, entry);
    const rest = progressRoom(gameId);
    this.to(rest)?.emit('progress', gameId, seq, status, progress);
    const head = this.heads.get(gameId);
    // What went through Redis may have been lost, so there the head is left to be announced.
    if (head?.seq === seq - 1 && this.presence.elsewhere(table) + this.presence.elsewhere(rest) === 0) {
      head.seq = seq;
      head.status = status;
    }
  }

  expired(gameId: string): void {
    for (const room of [tableRoom(gameId), progressRoom(gameId)]) this.to(room)?.emit('stale', gameId);
  }

  changed(topic: Topic): void {
    this.settle(topic, () => this.to(topic)?.emit('changed', topic));
  }

  order(order: Order, playerId: string): void {
    this.obey(order, playerId);
    if (this.shared) this.io.serverSideEmit('order', order, playerId);
  }

  onOrder(obey: (order: Order, playerId: string) => void): void {
    this.obey = obey;
  }

  /** Notes the head that a new follower was given. */
  followed({ id, seq, status }: Head): void {
    if (!this.heads.has(id) && this.isFollowed(id)) this.heads.set(id, { id, seq, status });
  }

  /** Announces each followed game whose stored head is ahead of what was sent, which catches lost news. */
  async announceHeads(database: Database): Promise<void> {
    if (this.heads.size === 0) return;
    const known = JSON.stringify([...this.heads.values()].filter(({ status }) => status === 'playing'));
    const moved = await database.$queryRaw<Head[]>`
      SELECT games.id, games.seq, games.status::text
      FROM json_to_recordset(${known}::json) AS known (id text, seq int) JOIN games ON games.id = known.id
      WHERE games.seq > known.seq OR games.status <> 'playing'`;
    for (const head of moved) {
      const sent = this.heads.get(head.id);
      if (!sent || sent.seq > head.seq || (sent.seq === head.seq && sent.status === head.status)) continue;
      this.heads.set(head.id, head);
      this.io.local.to([tableRoom(head.id), progressRoom(head.id)]).emit('head', head.id, head.seq, head.status);
    }
  }

  private isFollowed(gameId: string): boolean {
    return this.presence.here(tableRoom(gameId)) + this.presence.here(progressRoom(gameId)) > 0;
  }

  /** A room's audience. Redis is used only when some of it is on another node. */
  private to(room: string): ReturnType<Io['to']> | undefined {
    if (this.presence.elsewhere(room) > 0) return this.io.to(room);
    return this.presence.here(room) > 0 ? this.io.local.to(room) : undefined;
  }

  private onPresence(key: string): void {
    const [kind, id = '', topicId] = key.split(':');
    if (kind === 'watchers') {
      this.settle(key, () => this.io.local.to(tableRoom(id)).emit('watchers', id, this.presence.count(key)));
    } else if (kind === 'attends') {
      const topic = `${id}:${topicId}` as Topic;
      this.settle(`here:${topic}`, () => this.io.local.to(topic).emit('changed', topic));
    } else if (!this.isFollowed(id)) {
      this.heads.delete(id);
    }
  }

  private settle(key: string, announce: () => void): void {
    if (this.settling.size === 0) {
      setTimeout(() => {
        const due = [...this.settling.values()];
        this.settling.clear();
        for (const run of due) run();
      }, SETTLING_TIME).unref();
    }
    this.settling.set(key, announce);
  }
}
