import type { Snapshot, Topic } from '@spinneret/protocol';
import { Failure } from '../../platform/failure.ts';
import { keptJson } from '../../platform/kept-json.ts';
import { type Limits, MAX_FOLLOWS } from '../../platform/limits.ts';
import type { Presence } from '../../platform/realtime/presence.ts';
import { Tally } from '../../platform/tally.ts';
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
  limits: Limits;
  clock: Clock;
}

/** Seats sockets in the rooms whose news they may have. */
export class Followers {
  /** How many sockets at each address follow each game. */
  private readonly byAddress = new Tally();

  constructor(private readonly parts: Parts) {}

  /** Watchers elsewhere are not counted, or a crowd could slow a player down. */
  async payForAction(address: string, playerId: string, gameId: string): Promise<void> {
    const { limits } = this.parts;
    if (!limits.enabled) return;
    await limits.spend('actions', playerId);
    await limits.spend('deliveries', address, 1 + this.byAddress.of(`${address} ${gameId}`));
  }

  async follow(client: Client, gameId: string): Promise<Snapshot> {
    const { limits } = this.parts;
    const { follows, address } = client.data;
    const before = follows.get(gameId);
    if (!before && follows.size >= MAX_FOLLOWS) {
      throw new Failure('too_large', 'error.tooManyFollows', { most: MAX_FOLLOWS });
    }
    const follow: Follow = { socketId: client.id, refused: false, seat: before?.seat ?? null };
    if (before) before.refused = true;
    follows.set(gameId, follow);
    try {
      const leave = await limits.admit(address);
      const snapshot = await this.snapshot(client, gameId, follow).finally(leave);
      limits.sent(address, keptJson(snapshot.log)?.length ?? 0);
      return snapshot;
    } catch (error) {
      if (follows.get(gameId) === follow) this.unfollow(client, gameId);
      throw error;
    }
  }

  private async snapshot(client: Client, gameId: string, follow: Follow): Promise<Snapshot> {
    const { reader, store, presence, news, clock } = this.parts;
    const { follows, identity } = client.data;
    if (client.disconnected) throw new Failure('out_of_step', 'error.followFirst');
    const viewerId = identity?.playerId ?? null;
    let opened = await reader.open(gameId, viewerId);
    const { playerId: ownerId, player } = opened.row;
    const { table, progress } = opened.access;
    const mine = ownerId === viewerId;
    const room = table ? tableRoom(gameId) : progress ? progressRoom(gameId) : null;
    const seat = { room, ownerId, ownerPrivate: player.private, watching: table && !mine };
    if (follows.get(gameId) === follow) this.seat(client, gameId, follow, seat);
    // Read again now that the news is flowing, so that no action falls between the two.
    const row = await store.row(gameId);
    if (row.player.private !== player.private) return this.snapshot(client, gameId, follow);
    opened = row.status === opened.row.status ? { ...opened, row } : await reader.open(gameId, viewerId);
    const { access } = opened;
    if (access.table !== table || access.progress !== progress) return this.snapshot(client, gameId, follow);
    const { game, log } = await reader.withLog(opened);
    if (progress) news.followed(game);
    return { game, log, mine, watchers: presence.count(watchersKey(gameId)), now: clock() };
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
      if (follow.seat?.room) this.move(client, follow.seat.room, 1);
      if (before?.room) this.move(client, before.room, -1);
    }
    if (!before !== !follow.seat) this.byAddress.add(`${client.data.address} ${gameId}`, follow.seat ? 1 : -1);
    const watching = follow.seat?.watching === true;
    if (watching !== (before?.watching === true)) this.parts.presence.add(watchersKey(gameId), watching ? 1 : -1);
  }

  private move(client: Client, room: string, change: 1 | -1): void {
    void (change === 1 ? client.join(room) : client.leave(room));
    this.parts.presence.add(room, change);
  }
}
