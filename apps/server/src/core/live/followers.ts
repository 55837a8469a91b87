import type { Snapshot, Topic } from '@spinneret/protocol';
import { Failure } from '../../platform/failure.ts';
import { MAX_FOLLOWS } from '../../platform/limits.ts';
import type { Presence } from '../../platform/realtime/presence.ts';
import type { Clock } from '../../platform/time.ts';
import type { GameReader } from '../games/reader.ts';
import type { GameStore } from '../games/store.ts';
import type { Client, Follow } from './io.ts';
import { type News, attendanceKey, progressRoom, tableRoom, watchersKey } from './news.ts';

interface Parts {
  reader: GameReader;
  store: GameStore;
  presence: Presence;
  news: News;
  clock: Clock;
}

/** Seats sockets in the rooms whose news they may have. */
export class Followers {
  constructor(private readonly parts: Parts) {}

  async follow(client: Client, gameId: string): Promise<Snapshot> {
    const { reader, store, presence, news, clock } = this.parts;
    const { follows, identity } = client.data;
    const before = follows.get(gameId);
    if (!before && follows.size >= MAX_FOLLOWS)
      throw new Failure('too_large', 'error.tooManyFollows', { most: MAX_FOLLOWS });
    const follow: Follow = { socketId: client.id, refused: false, seat: before?.seat ?? null };
    if (before) before.refused = true;
    follows.set(gameId, follow);
    const isCurrent = (): boolean => follows.get(gameId) === follow;
    try {
      const viewerId = identity?.playerId ?? null;
      let opened = await reader.open(gameId, viewerId);
      const { playerId: ownerId, player } = opened.row;
      const { table } = opened.access;
      const mine = ownerId === viewerId;
      const room = table ? tableRoom(gameId) : progressRoom(gameId);
      const seat = { room, ownerId, ownerPrivate: player.private, watching: table && !mine };
      if (isCurrent()) this.seat(client, gameId, follow, seat);
      // Read again now that the news is flowing, so that no action falls between the two.
      const row = await store.row(gameId);
      if (row.player.private !== player.private) return await this.follow(client, gameId);
      opened = row.status === opened.row.status ? { ...opened, row } : await reader.open(gameId, viewerId);
      if (opened.access.table !== table) return await this.follow(client, gameId);
      const { game, log } = await reader.withLog(opened);
      news.followed(game);
      return { game, log, mine, watchers: presence.count(watchersKey(gameId)), now: clock() };
    } catch (error) {
      if (isCurrent()) this.unfollow(client, gameId);
      throw error;
    }
  }

  unfollow(client: Client, gameId: string): void {
    const follow = client.data.follows.get(gameId);
    if (follow) this.seat(client, gameId, follow, null);
    client.data.follows.delete(gameId);
  }

  /** Stops the news of one player's games to others, who must ask again and so meet the policy again. */
  reconsider(client: Client, ownerId: string): void {
    if (client.data.identity?.playerId === ownerId) return;
    for (const [gameId, { seat }] of client.data.follows) {
      if (seat?.ownerId !== ownerId) continue;
      this.unfollow(client, gameId);
      client.emit('stale', gameId);
    }
  }

  subscribe(client: Client, topic: Topic): void {
    const topics = (client.data.topics ??= new Set());
    if (topics.has(topic) || client.disconnected) return;
    if (topics.size >= MAX_FOLLOWS) throw new Failure('too_large', 'error.tooManyFollows', { most: MAX_FOLLOWS });
    topics.add(topic);
    this.attend(client, topic, 1);
  }

  unsubscribe(client: Client, topic: Topic): void {
    if (client.data.topics?.delete(topic)) this.attend(client, topic, -1);
  }

  leaveAll(client: Client): void {
    for (const gameId of client.data.follows.keys()) this.unfollow(client, gameId);
    for (const topic of client.data.topics ?? []) this.unsubscribe(client, topic);
  }

  private attend(client: Client, topic: Topic, change: 1 | -1): void {
    this.move(client, topic, change);
    const playerId = client.data.identity?.playerId;
    if (playerId && topic.startsWith('race:')) this.parts.presence.add(attendanceKey(topic, playerId), change);
  }

  private seat(client: Client, gameId: string, follow: Follow, seat: Follow['seat']): void {
    const before = follow.seat;
    follow.seat = client.connected ? seat : null;
    if (before?.room !== follow.seat?.room) {
      if (follow.seat) this.move(client, follow.seat.room, 1);
      if (before) this.move(client, before.room, -1);
    }
    const watching = follow.seat?.watching === true;
    if (watching !== (before?.watching === true)) this.parts.presence.add(watchersKey(gameId), watching ? 1 : -1);
  }

  private move(client: Client, room: string, change: 1 | -1): void {
    void (change === 1 ? client.join(room) : client.leave(room));
    this.parts.presence.add(room, change);
  }
}
