// What the oldest supported browsers lack. The page loads this before it starts, and a worker imports it first.
import 'core-js/modules/es.array.to-reversed.js';
import 'core-js/modules/es.array.to-sorted.js';
import 'core-js/modules/es.array.to-spliced.js';
import 'core-js/modules/es.array.with.js';

// core-js has nothing for signals.
AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException('The time ran out.', 'TimeoutError')), milliseconds);
  return controller.signal;
};
