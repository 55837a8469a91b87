import type { Topic } from '@spinneret/protocol';
import type { Bus } from '../../platform/realtime/bus.ts';
import type { Presence, PresenceEvents } from '../../platform/realtime/presence.ts';
import type { GameChange, GameNews } from '../games/ports.ts';
import { followersKey } from './subscribers.ts';

/** All that nodes tell each other. Any of it may be lost, so each has a check against the database behind it. */
export interface NodeEvents extends PresenceEvents {
  acted: [change: GameChange, senderId: string | null];
  expired: [gameId: string];
  changed: [topic: Topic];
  accessChanged: [ownerId: string];
  disconnect: [playerId: string];
}

/** Counts and topics can change in bursts; listeners hear of a burst once. */
const SETTLING_TIME = 200;

/** Gives a function that does the work a moment later, once for each key however often it was called. */
export function oncePerBurst<Key>(work: (key: Key) => void): (key: Key) => void {
  const waiting = new Set<Key>();
  return (key) => {
    if (waiting.has(key)) return;
    waiting.add(key);
    setTimeout(() => (waiting.delete(key), work(key)), SETTLING_TIME).unref();
  };
}

/** Makes what has been committed known to every node, each of which tells its own sockets. */
export class News implements GameNews {
  readonly changed = oncePerBurst((topic: Topic) => this.bus.publish('changed', topic));

  constructor(
    private readonly bus: Bus<NodeEvents>,
    private readonly presence: Presence,
  ) {}

  /** Most games are followed on one node only, and their moves stay there. */
  acted(change: GameChange, senderId: string | null = null): void {
    if (this.presence.elsewhere(followersKey(change.gameId)) > 0) this.bus.publish('acted', change, senderId);
    else this.bus.emit('acted', change, senderId);
  }

  expired(gameId: string): void {
    this.bus.publish('expired', gameId);
  }

  /** Others who follow this player's games must follow again, and so meet the policy again. */
  accessChanged(ownerId: string): void {
    this.bus.publish('accessChanged', ownerId);
  }

  /** Cuts this player's sockets, which must show their tokens again. */
  disconnect(playerId: string): void {
    this.bus.publish('disconnect', playerId);
  }
}
