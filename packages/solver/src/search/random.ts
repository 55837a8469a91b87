/** Spreads the bits of a 32-bit number, with MurmurHash3's finalizer. */
export function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Numbers from 0 up to 1, the same for a seed on every machine. */
export function randomNumbers(seed: number): () => number {
  let state = mix(seed + 1);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (mix(state) >>> 0) / 2 ** 32;
  };
}
