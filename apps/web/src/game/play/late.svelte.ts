import { on } from 'svelte/events';
import type * as Parts from './late-parts.ts';

/** The cards have the network and the processor to themselves for this long. */
const HEAD_START = 2000;

/** The table's dialogs, result and coach. They come before they are wanted, since the connection may be gone by then. */
class LateParts {
  parts = $state.raw<typeof Parts>();
  failed = $state(false);

  async fetch(): Promise<void> {
    if (this.parts) return;
    try {
      this.parts = await import('./late-parts.ts');
      this.failed = false;
    } catch {
      this.failed = true;
    }
  }

  /** Fetches them at the first touch, or in a moment. Returns what calls that off. */
  fetchSoon(): () => void {
    const fetch = (): void => void this.fetch();
    const timer = setTimeout(fetch, HEAD_START);
    const stops = ['pointerdown', 'keydown'].map((type) => on(window, type, fetch, { once: true, capture: true }));
    return () => {
      clearTimeout(timer);
      stops.forEach((stop) => stop());
    };
  }
}

export const late = new LateParts();
