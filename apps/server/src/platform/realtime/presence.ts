import { SECOND } from '../time.ts';
import type { Bus } from './bus.ts';

export const PRESENCE_INTERVAL = 5 * SECOND;
const NODE_LIFETIME = 3 * PRESENCE_INTERVAL;

export interface PresenceEvents {
  presence: [nodeId: string, complete: boolean, counts: [key: string, count: number][]];
}

interface OtherNode {
  counts: Map<string, number>;
  heardAt: number;
}

/**
 * Counts who is where, across nodes: following a game, watching one, in a lobby. Nodes tell each other of changes at once
 * and of everything now and then, so lost news heals and a dead node is forgotten.
 */
export class Presence {
  private readonly own = new Map<string, number>();
  private readonly others = new Map<string, OtherNode>();
  private readonly changed = new Set<string>();
  private readonly listeners: ((key: string) => void)[] = [];

  constructor(private readonly bus: Bus<PresenceEvents>) {
    bus.on('presence', (nodeId, complete, counts) => nodeId === bus.nodeId || this.hear(nodeId, complete, counts));
  }

  onChange(listener: (key: string) => void): void {
    this.listeners.push(listener);
  }

  add(key: string, change: number): void {
    if (change === 0) return;
    const count = this.here(key) + change;
    if (count > 0) this.own.set(key, count);
    else this.own.delete(key);
    this.notify(key);
    if (this.changed.size === 0) setImmediate(() => this.tellChanges());
    this.changed.add(key);
  }

  here(key: string): number {
    return this.own.get(key) ?? 0;
  }

  elsewhere(key: string): number {
    let count = 0;
    for (const { counts } of this.others.values()) count += counts.get(key) ?? 0;
    return count;
  }

  count(key: string): number {
    return this.here(key) + this.elsewhere(key);
  }

  tellAll(): void {
    this.bus.publish('presence', this.bus.nodeId, true, [...this.own]);
    for (const [nodeId, { counts, heardAt }] of this.others) {
      if (performance.now() - heardAt < NODE_LIFETIME) continue;
      this.others.delete(nodeId);
      for (const key of counts.keys()) this.notify(key);
    }
  }

  private notify(key: string): void {
    for (const listener of this.listeners) listener(key);
  }

  private tellChanges(): void {
    const counts = [...this.changed].map((key): [string, number] => [key, this.here(key)]);
    this.changed.clear();
    this.bus.publish('presence', this.bus.nodeId, false, counts);
  }

  private hear(nodeId: string, complete: boolean, told: [string, number][]): void {
    const known = this.others.get(nodeId);
    const counts = known?.counts ?? new Map<string, number>();
    this.others.set(nodeId, { counts, heardAt: performance.now() });
    const updates = new Map(told);
    if (complete) for (const key of counts.keys()) if (!updates.has(key)) updates.set(key, 0);
    for (const [key, count] of updates) {
      if ((counts.get(key) ?? 0) === count) continue;
      if (count > 0) counts.set(key, count);
      else counts.delete(key);
      this.notify(key);
    }
    // A node that has just started knows of nobody yet.
    if (!known) this.tellAll();
  }
}
