/** A value that can be watched. It fits Svelte's store contract, so `$thing` works in a component. */
export class Store<State> {
  private readonly listeners = new Set<(state: State) => void>();

  constructor(private current: State) {}

  get state(): State {
    return this.current;
  }

  /** Calls the listener now and after every change, until the function that it returns is called. */
  subscribe(listener: (state: State) => void): () => void {
    this.listeners.add(listener);
    listener(this.current);
    return () => this.listeners.delete(listener);
  }

  /** Waits for a state that passes a test. */
  until(test: (state: State) => unknown): Promise<State> {
    return new Promise((resolve) => {
      const listener = (state: State): void => {
        if (!test(state)) return;
        this.listeners.delete(listener);
        resolve(state);
      };
      this.subscribe(listener);
    });
  }

  protected update(change: Partial<State>): void {
    this.current = { ...this.current, ...change };
    for (const listener of this.listeners) listener(this.current);
  }
}
