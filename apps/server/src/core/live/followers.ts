import type { AnswerOf, HeldLog, Topic } from '@spinneret/protocol';
import { Failure } from '../../platform/failure.ts';
import { keptJson } from '../../platform/kept-json.ts';
import { type Limits, MAX_FOLLOWS } from '../../platform/limits.ts';
import type { Presence } from '../../platform/realtime/presence.ts';
import { Tally } from '../../platform/tally.ts';
import type { Clock } from '../../platform/time.ts';
import type { GameReader, OpenedGame } from '../games/reader.ts';
import type { GameStore } from '../games/store.ts';
import { tell } from './audiences.ts';
import type { Client, Follow } from './io.ts';
import { type News, attendanceKey, watchersKey } from './news.ts';

interface Parts {
  reader: GameReader;
  store: GameStore;
  presence: Presence;
  news: News;
  limits: Limits;
  clock: Clock;
}

type Snapshot = AnswerOf<2, 'follow'>;

/** Whether a log is the whole of a game's. The time tells it from one that was lost when a backup was restored. */
function isWhole({ seq, at }: HeldLog, row: OpenedGame['row']): boolean {
  return seq === row.seq && at === (row.lastActionAt ?? row.beganAt).getTime() - row.beganAt.getTime();
}

/** The follow that a socket means by a game's id in protocol 1, or by a handle in protocol 2. */
export function followNamed({ data: { follows } }: Client, name: Follow['name']): Follow | undefined {
  if (typeof name === 'string') return follows.get(name);
  for (const follow of follows.values()) if (follow.name === name) return follow;
  return undefined;
}

/** Gives sockets the news of games and topics that they may have. */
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

  async follow(client: Client, gameId: string, name: Follow['name'], held?: HeldLog | null): Promise<Snapshot> {
    const { limits } = this.parts;
    const { follows, address } = client.data;
    if (followNamed(client, name)?.gameId !== gameId) this.unfollow(client, name);
    const before = follows.get(gameId);
    if (!before && follows.size >= MAX_FOLLOWS) {
      throw new Failure('too_large', 'error.tooManyFollows', { most: MAX_FOLLOWS });
    }
    const follow: Follow = { socketId: client.id, gameId, name, refused: false, seat: before?.seat ?? null };
    if (before) before.refused = true;
    follows.set(gameId, follow);
    try {
      const leave = await limits.admit(address);
      const snapshot = await this.snapshot(client, follow, held).finally(leave);
      limits.sent(address, keptJson(snapshot.log)?.length ?? 0);
      return snapshot;
    } catch (error) {
      if (follows.get(gameId) === follow) this.leave(client, follow);
      throw error;
    }
  }

  private async snapshot(client: Client, follow: Follow, held?: HeldLog | null): Promise<Snapshot> {
    const { reader, store, presence, news, limits, clock } = this.parts;
    const opened = await limits.inQueue('follows', () => this.open(client, follow));
    const { row, access } = opened;
    const mine = row.playerId === client.data.identity?.playerId;
    const unchanged = (access.table && held && isWhole(held, row)) || undefined;
    // Its next action should not have to wait for the log to be read.
    if (unchanged && mine && row.status === 'playing') await store.warm(row);
    const { game, log } = await reader.withLog(unchanged ? { row, access: { ...access, table: false } } : opened);
    if (!game.withheld) news.followed(game);
    return { game, log, unchanged, mine, watchers: presence.count(watchersKey(row.id)), now: clock() };
  }

  /** Seats the socket as the policy allows, and gives the game from which its news goes on. */
  private async open(client: Client, follow: Follow): Promise<OpenedGame> {
    const { reader, store } = this.parts;
    const { follows, identity } = client.data;
    const { gameId } = follow;
    if (client.disconnected) throw new Failure('out_of_step', 'error.followFirst');
    const viewerId = identity?.playerId ?? null;
    let opened = await reader.open(gameId, viewerId);
    const { playerId: ownerId, player } = opened.row;
    const { table, progress } = opened.access;
    const mine = ownerId === viewerId;
    const sight = table ? 'table' : progress ? 'progress' : null;
    if (follows.get(gameId) === follow) {
      this.seat(client, follow, { sight, ownerId, ownerPrivate: player.private, watching: table && !mine });
    }
    // Only the owner's other tab can have acted meanwhile. If this node did not see that, the next head will tell.
    if (mine && table && (store.cached(gameId)?.game.seq ?? 0) <= opened.row.seq) return opened;
    // Read again now that the news is flowing, so that no action falls between the two.
    const row = await store.row(gameId);
    if (row.player.private !== player.private) return this.open(client, follow);
    opened = row.status === opened.row.status ? { ...opened, row } : await reader.open(gameId, viewerId);
    const { access } = opened;
    return access.table === table && access.progress === progress ? opened : this.open(client, follow);
  }

  unfollow(client: Client, name: Follow['name']): void {
    const follow = followNamed(client, name);
    if (follow) this.leave(client, follow);
  }

  /** Stops the news of one player's games to others, who must ask again and so meet the policy again. */
  reconsider(client: Client, ownerId: string): void {
    if (client.data.identity?.playerId === ownerId) return;
    for (const follow of client.data.follows.values()) {
      if (follow.seat?.ownerId !== ownerId) continue;
      this.leave(client, follow);
      tell(client, follow.name, ['stale', follow.gameId]);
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
    for (const follow of client.data.follows.values()) this.leave(client, follow);
    for (const topic of client.data.topics ?? []) this.unsubscribe(client, topic);
  }

  private attend(client: Client, topic: Topic, change: 1 | -1): void {
    void (change === 1 ? client.join(topic) : client.leave(topic));
    this.parts.presence.add(topic, change);
    const playerId = client.data.identity?.playerId;
    if (playerId && topic.startsWith('race:')) this.parts.presence.add(attendanceKey(topic, playerId), change);
  }

  private leave(client: Client, follow: Follow): void {
    this.seat(client, follow, null);
    client.data.follows.delete(follow.gameId);
  }

  private seat(client: Client, follow: Follow, seat: Follow['seat']): void {
    const { gameId, seat: before } = follow;
    follow.seat = client.connected ? seat : null;
    this.parts.news.audiences.move(client, gameId, before?.sight ?? null, follow.seat?.sight ?? null);
    if (!before !== !follow.seat) this.byAddress.add(`${client.data.address} ${gameId}`, follow.seat ? 1 : -1);
    const watching = follow.seat?.watching === true;
    if (watching !== (before?.watching === true)) this.parts.presence.add(watchersKey(gameId), watching ? 1 : -1);
  }
}
