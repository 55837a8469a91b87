import type { Logger } from 'pino';
import { failureOf } from './failure.ts';

/** Work that repeats in the background. A run that fails is simply tried again at the next turn. */
export class Chores {
  private readonly timers = new Set<NodeJS.Timeout>();
  private readonly runs: (() => Promise<void>)[] = [];
  private stopped = false;

  constructor(private readonly log: Logger) {}

  /** The chore first runs at `start`, and then this long after each run has ended. */
  every(interval: number, chore: () => unknown): void {
    const run = async (): Promise<void> => {
      try {
        await chore();
      } catch (error) {
        if (!this.stopped) failureOf(error, this.log);
      }
      if (this.stopped) return;
      const timer = setTimeout(() => {
        this.timers.delete(timer);
        void run();
      }, interval);
      this.timers.add(timer);
    };
    this.runs.push(run);
  }

  start(): void {
    for (const run of this.runs) void run();
  }

  stop(): void {
    this.stopped = true;
    for (const timer of this.timers) clearTimeout(timer);
  }
}
