import { performance } from 'node:perf_hooks';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { limitFunction } from 'p-limit';

interface Lane {
  /** How many pieces of work are running or waiting. */
  size: number;
  waiting: (() => void)[];
  /** Shared work that has not begun. */
  next?: Promise<unknown>;
}

/** A queue for each key, which runs a few pieces of work at once and holds up no other key. */
export class Lanes {
  private readonly lanes = new Map<string, Lane>();

  constructor(private readonly width: number) {}

  size(key: string): number {
    return this.lanes.get(key)?.size ?? 0;
  }

  /** Every move passes through here, and `p-limit` would spend five more promises on each. */
  async run<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const lane = this.laneOf(key);
    if (lane.size++ >= this.width) await new Promise<void>((begin) => lane.waiting.push(begin));
    try {
      return await work();
    } finally {
      if (--lane.size === 0) this.lanes.delete(key);
      lane.waiting.shift()?.();
    }
  }

  /** All who ask for a key share one read. Nobody gets one that began before they asked, so it is as fresh as their own. */
  share<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
    const lane = this.laneOf(key);
    lane.next ??= this.run(key, async () => {
      // Others who ask in this same turn may still join.
      await Promise.resolve();
      lane.next = undefined;
      return read();
    });
    return lane.next as Promise<Value>;
  }

  /** Waits for a turn behind the work in hand, so with a width of one all that work has ended. */
  async drain(): Promise<void> {
    await Promise.all([...this.lanes.keys()].map((key) => this.run(key, () => Promise.resolve())));
  }

  private laneOf(key: string): Lane {
    const lane = this.lanes.get(key) ?? { size: 0, waiting: [] };
    if (lane.size === 0) this.lanes.set(key, lane);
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
