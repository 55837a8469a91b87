import type { AnswerOf, HeldLog } from '@spinneret/protocol';
import { Failure } from '../../platform/failure.ts';
import { keptJson } from '../../platform/kept-json.ts';
import { giveWay } from '../../platform/lanes.ts';
import { MAX_FOLLOWS } from '../../platform/limits.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Presence } from '../../platform/realtime/presence.ts';
import { Tally } from '../../platform/tally.ts';
import { SLICE } from '../games/logs.ts';
import type { Access } from '../games/ports.ts';
import type { GameReader, OpenedGame, Queue } from '../games/reader.ts';
import type { GameStore } from '../games/store.ts';
import { type Client, type Follow, type Grant, playerOf } from './io.ts';
import { type Subscribers, watchersKey } from './subscribers.ts';

interface Parts extends Pick<Platform, 'limits' | 'clock'> {
  reader: GameReader;
  store: GameStore;
  presence: Presence;
  subscribers: Subscribers;
}

type Snapshot = AnswerOf<'follow'>;

/** Whether a log is the whole of a game's. The time tells it from one that was lost when a backup was restored. */
function isWhole({ seq, at }: HeldLog, row: OpenedGame['row']): boolean {
  return seq === row.seq && at === (row.lastActionAt ?? row.beganAt).getTime() - row.beganAt.getTime();
}

const mostSeen = ({ table, progress }: Access): Grant['sees'] => (table ? 'table' : progress ? 'progress' : 'nothing');

export function followOf(client: Client, handle: number): Follow | undefined {
  for (const follow of client.data.follows.values()) if (follow.handle === handle) return follow;
  return undefined;
}

/** Lets sockets follow games, as far and as long as the policy allows. */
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

  async follow(client: Client, gameId: string, handle: number, held?: HeldLog | null): Promise<Snapshot> {
    const { limits } = this.parts;
    const { follows, address } = client.data;
    if (followOf(client, handle)?.gameId !== gameId) this.unfollow(client, handle);
    const before = follows.get(gameId);
    if (!before && follows.size >= MAX_FOLLOWS) {
      throw new Failure('too_large', 'error.tooManyFollows', { most: MAX_FOLLOWS });
    }
    const follow: Follow = { socketId: client.id, gameId, handle, refused: false, grant: before?.grant ?? null };
    if (before) before.refused = true;
    follows.set(gameId, follow);
    // What was granted before holds until the policy has answered, under the new handle.
    this.grant(client, follow, follow.grant);
    try {
      const leave = await limits.admit(address);
      const snapshot = await this.snapshot(client, follow, held).finally(leave);
      limits.sent(address, keptJson(snapshot.log)?.length ?? 0);
      return snapshot;
    } catch (error) {
      this.leave(client, follow);
      throw error;
    }
  }

  unfollow(client: Client, handle: number): void {
    const follow = followOf(client, handle);
    if (follow) this.leave(client, follow);
  }

  /** Stops the news of one player's games to a socket that is not theirs. */
  dismissFrom(client: Client, ownerId: string): void {
    if (playerOf(client) === ownerId) return;
    for (const follow of client.data.follows.values()) {
      if (follow.grant?.ownerId === ownerId) this.dismiss(client, follow);
    }
  }

  /** Asks the policy again about everyone who follows another's game in play, since news of a change can be lost. */
  async recheck(): Promise<void> {
    const { reader, subscribers } = this.parts;
    for (const [gameId, { follows, sent }] of [...subscribers.byGame]) {
      const others = [...follows].filter(([client, { grant }]) => grant?.ownerId !== playerOf(client));
      if (others.length === 0 || sent?.status !== 'playing') continue;
      const accesses = await reader.accessByViewer(gameId, new Set(others.map(([client]) => playerOf(client))));
      for (const [client, follow] of others) {
        const access = accesses.get(playerOf(client));
        if (follow.grant && !access?.[follow.grant.sees as 'table' | 'progress']) this.dismiss(client, follow);
      }
    }
  }

  private async snapshot(client: Client, follow: Follow, held?: HeldLog | null): Promise<Snapshot> {
    const { reader, store, presence, subscribers, clock } = this.parts;
    const opened = await this.open(client, follow, held ? 'returning' : 'arriving');
    const { row, access } = opened;
    const mine = row.playerId === playerOf(client);
    const unchanged = (access.table && held && isWhole(held, row)) || undefined;
    // Its next action should not have to wait for the log to be read.
    if (unchanged && mine && row.status === 'playing') await store.warm(row);
    const { game, log } = await reader.withLog(unchanged ? { row, access: { ...access, table: false } } : opened);
    // Sending a long log takes milliseconds, and many may be ready at once.
    if (log && row.seq > SLICE) await giveWay();
    if (access.progress) subscribers.noteSnapshot(row);
    return { game, log, unchanged, mine, watchers: presence.count(watchersKey(row.id)), now: clock() };
  }

  /** Starts the news that the policy allows, and gives the game from which it goes on. */
  private async open(client: Client, follow: Follow, queue: Queue): Promise<OpenedGame> {
    const { reader, store } = this.parts;
    const { gameId } = follow;
    if (client.disconnected) throw new Failure('out_of_step', 'error.followFirst');
    const viewerId = playerOf(client);
    const opened = await reader.open(gameId, viewerId, queue);
    const ownerId = opened.row.playerId;
    const sees = mostSeen(opened.access);
    this.grant(client, follow, { sees, ownerId });
    // Only the owner's other tab can have acted meanwhile. If this node did not see that, the next head will tell.
    const ownTable = ownerId === viewerId && sees === 'table';
    if (ownTable && (store.cached(gameId)?.game.seq ?? 0) <= opened.row.seq) return opened;
    // Read again now that the news is flowing, so that no action falls between the two.
    const again = await reader.open(gameId, viewerId, queue);
    return mostSeen(again.access) === sees ? again : this.open(client, follow, queue);
  }

  /** The socket must follow again, and so meet the policy again. */
  private dismiss(client: Client, follow: Follow): void {
    if (this.leave(client, follow)) client.emit('stale', follow.handle);
  }

  private leave(client: Client, follow: Follow): boolean {
    return this.grant(client, follow, null) && client.data.follows.delete(follow.gameId);
  }

  /** Does nothing, and gives false, for a follow that has since been replaced or left. */
  private grant(client: Client, follow: Follow, given: Grant | null): boolean {
    const { follows, address } = client.data;
    if (follows.get(follow.gameId) !== follow) return false;
    const grant = client.connected ? given : null;
    if (!follow.grant !== !grant) this.byAddress.add(`${address} ${follow.gameId}`, grant ? 1 : -1);
    this.parts.subscribers.set(client, follow, grant);
    return true;
  }
}
