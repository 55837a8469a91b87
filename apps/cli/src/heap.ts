import { setFlagsFromString } from 'node:v8';

/** Suits V8's garbage collector to a server that holds many games. */
export function tuneHeap(): void {
  // Left to itself, V8 lets the heap reach four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=100');
  // Tables made straight in the old space pass over the small gaps between undo steps, so the heap would creep up.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Helper threads cost more than they save on so few young objects.
  setFlagsFromString('--no-parallel-scavenge');
}
