import { on } from 'svelte/events';

/** The cards have the network and the processor to themselves for this long. */
const HEAD_START = 2000;

/** Parts of a table that a first visit can do without. They come before they are wanted, since the connection may be gone by then. */
export class LateParts<Parts> {
  parts = $state.raw<Parts>();
  wanted = $state(false);
  failed = $state(false);

  constructor(private readonly load: () => Promise<Parts>) {}

  async fetch(): Promise<void> {
    if (this.parts) return;
    this.wanted = true;
    try {
      this.parts = await this.load();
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

/** The dialogs and the result. */
export const late = new LateParts(() => import('./late-parts.ts'));
