import type { GameStatus } from '@spinneret/protocol';
import type { Queries } from '../../platform/database/direct.ts';
import type { Presence } from '../../platform/realtime/presence.ts';
import type { GameChange } from '../games/ports.ts';
import { type Client, type Follow, type Grant, playerOf } from './io.ts';

export const followersKey = (gameId: string): string => `followers:${gameId}`;
export const watchersKey = (gameId: string): string => `watchers:${gameId}`;

interface GameHead {
  id: string;
  seq: number;
  status: GameStatus;
}

interface FollowedGame {
  readonly follows: Map<Client, Follow>;
  /** The latest head that they are known to have been sent. Null until one has had a snapshot. */
  sent: GameHead | null;
  /** Whether a commit has shown that head to be the stored one, since heads were last compared. */
  upToDate: boolean;
}

/** The sockets on this node that are sent each game's news. Each has its own handle for it, so a room would not do. */
export class Subscribers {
  readonly byGame = new Map<string, FollowedGame>();

  constructor(private readonly presence: Presence) {}

  /** Starts, changes or, with null, stops the news that a follow brings. */
  set(client: Client, follow: Follow, grant: Grant | null): void {
    const { gameId, grant: before } = follow;
    follow.grant = grant;
    const game = this.byGame.get(gameId) ?? { follows: new Map(), sent: null, upToDate: false };
    const { size } = game.follows;
    if (grant && grant.sees !== 'nothing') game.follows.set(client, follow);
    else game.follows.delete(client);
    if (game.follows.size > 0) this.byGame.set(gameId, game);
    else this.byGame.delete(gameId);

    const watches = (given: Grant | null): number =>
      Number(given?.sees === 'table' && given.ownerId !== playerOf(client));
    this.presence.add(followersKey(gameId), game.follows.size - size);
    this.presence.add(watchersKey(gameId), watches(grant) - watches(before));
  }

  of(gameId: string): Iterable<[Client, Follow]> {
    return this.byGame.get(gameId)?.follows ?? [];
  }

  /** `senderId` names a socket that learns of it by its acknowledgement. */
  tellAction({ gameId, seq, status, progress, entry }: GameChange, senderId: string | null): void {
    const game = this.byGame.get(gameId);
    if (game?.sent?.seq === seq - 1) {
      game.sent = { id: gameId, seq, status };
      game.upToDate = true;
    }
    for (const [client, { handle, grant }] of this.of(gameId)) {
      if (grant?.sees !== 'table') client.emit('progress', handle, seq, status, progress);
      else if (client.id !== senderId) client.emit('entry', handle, seq, entry.action, entry.at, ...entry.shown);
    }
  }

  tellWatcherCount(gameId: string): void {
    const count = this.presence.count(watchersKey(gameId));
    for (const [client, { handle, grant }] of this.of(gameId)) {
      if (grant?.sees === 'table') client.emit('watchers', handle, count);
    }
  }

  /** Notes the head that a new follower was given. The oldest counts, so that whatever they missed is announced. */
  noteSnapshot({ id, seq, status }: GameHead): void {
    const game = this.byGame.get(id);
    if (!game || (game.sent && game.sent.seq < seq)) return;
    game.sent = { id, seq, status };
    game.upToDate = false;
  }

  /** Announces each followed game whose stored head is ahead of what was sent, which catches lost news. */
  async announceHeads(queries: Queries): Promise<void> {
    const known: GameHead[] = [];
    for (const game of this.byGame.values()) {
      if (game.sent?.status === 'playing' && !game.upToDate) known.push(game.sent);
      game.upToDate = false;
    }
    if (known.length === 0) return;
    const moved = await queries.$queryRaw<GameHead[]>`
      SELECT games.id, games.seq, games.status::text
      FROM json_to_recordset(${JSON.stringify(known)}::json) AS known (id text, seq int)
        JOIN games ON games.id = known.id
      WHERE games.seq > known.seq OR games.status <> 'playing'`;
    for (const head of moved) {
      const game = this.byGame.get(head.id);
      if (!game?.sent || game.sent.seq > head.seq) continue;
      if (game.sent.seq === head.seq && game.sent.status === head.status) continue;
      game.sent = head;
      for (const [client, { handle }] of game.follows) client.emit('head', handle, head.seq, head.status);
    }
  }
}
