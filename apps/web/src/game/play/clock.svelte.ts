import type { SeenEntry } from '@spinneret/engine';
import { readStored, writeStored } from '../../platform/storage.ts';
import { type Reading, readingOf, withActions, withReading } from './readings.ts';

const TICK = 500;
const LONGEST_TICK = 2000;

/** The clock that a solo player sees. It counts only while the table is in view; ranked time is the server's. */
export class PlayClock {
  elapsed = $state(0);
  #reading: Reading;
  /** When it last advanced, while it runs. */
  #tickedAt: number | undefined;

  constructor(gameId: string, entries: readonly SeenEntry[], seq: number) {
    this.#reading = readingOf(readStored('clock'), gameId, entries.length);
    this.follow(entries, seq);
  }

  /** Takes in the game's saved actions, and its `seq` with those that are not yet saved. */
  follow(entries: readonly SeenEntry[], seq: number): void {
    this.#advance();
    this.#set(withActions(this.#reading, entries, seq, this.#tickedAt !== undefined));
  }

  /** Runs until the returned function is called. */
  run(): () => void {
    this.#tickedAt = performance.now();
    const save = (): void => writeStored('clock', withReading(readStored('clock'), this.#reading));
    const timer = setInterval(() => this.#advance(), TICK);
    addEventListener('pagehide', save);
    return () => {
      this.#advance();
      this.#tickedAt = undefined;
      clearInterval(timer);
      removeEventListener('pagehide', save);
      save();
    };
  }

  #advance(): void {
    if (this.#tickedAt === undefined) return;
    const now = performance.now();
    // A computer that slept was not being played on.
    this.#set({ ...this.#reading, elapsed: this.#reading.elapsed + Math.min(now - this.#tickedAt, LONGEST_TICK) });
    this.#tickedAt = now;
  }

  #set(reading: Reading): void {
    this.#reading = reading;
    this.elapsed = reading.elapsed;
  }
}
