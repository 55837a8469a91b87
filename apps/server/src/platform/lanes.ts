import { performance } from 'node:perf_hooks';
import { setImmediate, setTimeout } from 'node:timers/promises';
import pLimit, { type LimitFunction, limitFunction } from 'p-limit';

interface Lane {
  limit: LimitFunction;
  /** What is running or waiting. */
  works: Set<Promise<unknown>>;
  /** Shared work that has not begun. */
  next?: Promise<unknown>;
}

const MAX_SPARE = 256;

/** A queue for each key, which runs a few pieces of work at once and holds up no other key. */
export class Lanes {
  private readonly lanes = new Map<string, Lane>();
  /** Emptied lanes are used again, since each move would otherwise pay for making one. */
  private readonly spare: Lane[] = [];

  constructor(private readonly width: number) {}

  size(key: string): number {
    return this.lanes.get(key)?.works.size ?? 0;
  }

  async run<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const lane = this.laneOf(key);
    const answer = lane.limit(work);
    lane.works.add(answer);
    try {
      return await answer;
    } finally {
      lane.works.delete(answer);
      if (lane.works.size === 0) {
        this.lanes.delete(key);
        if (this.spare.length < MAX_SPARE) this.spare.push(lane);
      }
    }
  }

  /** All who ask for a key share one read. Nobody gets one that began before they asked, so it is as fresh as their own. */
  share<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
    const lane = this.laneOf(key);
    lane.next ??= this.run(key, () => {
      lane.next = undefined;
      return read();
    });
    return lane.next as Promise<Value>;
  }

  /** Waits for the work in hand. */
  async drain(): Promise<void> {
    await Promise.allSettled([...this.lanes.values()].flatMap(({ works }) => [...works]));
  }

  private laneOf(key: string): Lane {
    const lane = this.lanes.get(key) ?? this.spare.pop() ?? { limit: pLimit(this.width), works: new Set() };
    this.lanes.set(key, lane);
    return lane;
  }
}

/**
 * Pauses long work between its slices. One caller goes on in each turn of the event loop: with a plain `setImmediate`
 * a turn would hold a slice of every job, and a move waits for several turns.
 */
export const giveWay = limitFunction(() => setImmediate(), { concurrency: 1 });

const LULL = 1;
const LONGEST_WAIT_FOR_LULL = 250;

/**
 * Waits until the node has had nothing to do for a moment, or for a quarter of a second. Node accepts one connection in
 * each turn of its event loop, so while a crowd connects, any work that can wait keeps newcomers at the door.
 */
export async function untilLull(): Promise<void> {
  const since = performance.eventLoopUtilization();
  for (;;) {
    await setTimeout(2 * LULL);
    const { idle, active } = performance.eventLoopUtilization(since);
    if (idle >= LULL || active >= LONGEST_WAIT_FOR_LULL) return;
  }
}
