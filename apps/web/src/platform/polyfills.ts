// What a page needs in the oldest supported browsers.

// core-js has nothing for signals.
AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException('', 'TimeoutError')), milliseconds);
  return controller.signal;
};

/** They would be a twelfth of a first visit's script, so only a browser that needs them fetches them. */
export function loadArrayPolyfills(): Promise<object> | undefined {
  return 'toSorted' in [] && 'toReversed' in [] ? undefined : import('./array-polyfills.ts');
}
