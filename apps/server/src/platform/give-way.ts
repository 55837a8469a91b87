import { setImmediate } from 'node:timers/promises';

let last: Promise<unknown> = Promise.resolve();

/**
 * Pauses long work between its slices. One caller goes on in each turn of the event loop: with a plain `setImmediate`
 * a turn would hold a slice of every job, and a move waits for several turns.
 */
export function giveWay(): Promise<unknown> {
  return (last = last.then(() => setImmediate()));
}
