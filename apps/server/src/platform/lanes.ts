interface Lane {
  running: number;
  waiting: (() => void)[];
}

/** Lets each key have a few pieces of work in hand. The rest wait in order, and hold up no other key. */
export class Lanes {
  private readonly lanes = new Map<string, Lane>();

  constructor(private readonly width: number) {}

  waiting(key: string): number {
    return this.lanes.get(key)?.waiting.length ?? 0;
  }

  /** Waits for a place, and gives the way to leave it. Leaving twice does no harm. */
  async enter(key: string): Promise<() => void> {
    const lane = this.lanes.get(key) ?? { running: 0, waiting: [] };
    this.lanes.set(key, lane);
    if (lane.running < this.width) lane.running++;
    else await new Promise<void>((resolve) => lane.waiting.push(resolve));
    let left = false;
    return () => {
      if (left) return;
      left = true;
      const next = lane.waiting.shift();
      // On the event loop's next turn, so that other people's messages come between.
      if (next) setImmediate(next);
      else if (--lane.running === 0) this.lanes.delete(key);
    };
  }

  async run<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const leave = await this.enter(key);
    return work().finally(leave);
  }
}
