/** Round values, about `count` steps apart, that take in `low` and `high`. No step is smaller than 1. */
export function ticksFor(low: number, high: number, count = 4): number[] {
  const rough = Math.max(1, (high - low) / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const steps = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}

/** Maps one range onto another. A range with no width maps to the middle. */
export function scale(low: number, high: number, from: number, to: number): (value: number) => number {
  return (value) => from + (to - from) * (high === low ? 0.5 : (value - low) / (high - low));
}
