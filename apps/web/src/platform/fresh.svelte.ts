import { ApiError } from '@spinneret/client';

const RETRY_DELAY = 2000;

/** An answer of the server's that is asked for again and again. The last good one stays while the server is away. */
export class Fresh<Value> {
  value = $state.raw<Value>();
  error = $state.raw<unknown>();
  /** Whether the server has said no, so that asking again is of no use. */
  readonly refused = $derived(this.error instanceof ApiError && [400, 403, 404].includes(this.error.status));
  readonly #ask: () => Promise<Value>;
  readonly #nextIn: (value: Value) => number | undefined;
  #latest: Promise<void> = Promise.resolve();
  #queued = false;
  #stopped = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Make it while a component starts. `nextIn` says in how many milliseconds a value grows old, if ever. */
  constructor(ask: () => Promise<Value>, nextIn: (value: Value) => number | undefined) {
    this.#ask = ask;
    this.#nextIn = nextIn;
    $effect(() => {
      void this.refresh();
      document.addEventListener('visibilitychange', this.#refreshIfSeen);
      return () => {
        this.#stopped = true;
        clearTimeout(this.#timer);
        document.removeEventListener('visibilitychange', this.#refreshIfSeen);
      };
    });
  }

  /** Questions go out one at a time, so an old answer never replaces a newer one. */
  readonly refresh = (): Promise<void> => {
    if (!this.#queued) this.#latest = this.#latest.then(() => this.#load());
    this.#queued = true;
    return this.#latest;
  };

  readonly #refreshIfSeen = (): void => {
    if (!document.hidden) void this.refresh();
  };

  async #load(): Promise<void> {
    this.#queued = false;
    clearTimeout(this.#timer);
    let delay: number | undefined;
    try {
      this.value = await this.#ask();
      this.error = undefined;
      delay = this.#nextIn(this.value);
    } catch (error) {
      this.error = error;
      if (this.refused) this.value = undefined;
      else delay = RETRY_DELAY;
    }
    if (delay !== undefined && !this.#stopped) this.#timer = setTimeout(this.#refreshIfSeen, delay);
  }
}
