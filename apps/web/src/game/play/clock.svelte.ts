import type { SeenEntry } from '@spinneret/engine';
import { readStored, writeStored } from '../../platform/storage.ts';

const LONGEST_THOUGHT = 60_000;

/** The clock that a solo player sees. It counts only while the table is in view; ranked time is the server's. */
export class PlayClock {
  elapsed = $state(0);
  readonly #gameId: string;

  constructor(gameId: string, entries: readonly SeenEntry[]) {
    this.#gameId = gameId;
    const stored = Object(readStored('clock')) as { gameId?: unknown; elapsed?: unknown };
    // A game begun elsewhere has no clock here, so take its log without the long breaks.
    const gaps = entries.map(({ at }, index) => Math.min(LONGEST_THOUGHT, at - (entries[index - 1]?.at ?? at)));
    this.elapsed =
      stored.gameId === gameId && typeof stored.elapsed === 'number'
        ? stored.elapsed
        : gaps.reduce((sum, gap) => sum + gap, 0);
  }

  /** Runs until the returned function is called. */
  run(): () => void {
    let last = performance.now();
    const advance = (): void => {
      const now = performance.now();
      // A computer that slept was not being played on.
      this.elapsed += Math.min(now - last, 2000);
      last = now;
    };
    const save = (): void => writeStored('clock', { gameId: this.#gameId, elapsed: this.elapsed });
    const timer = setInterval(advance, 500);
    addEventListener('pagehide', save);
    return () => {
      clearInterval(timer);
      removeEventListener('pagehide', save);
      save();
    };
  }
}
