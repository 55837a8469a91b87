import { type Position, type Variant, dealFromSeed, parseSeed, unwrap } from '@spinneret/engine';

export { playByAdvice } from '@spinneret/solver/bench';

/** The deal of the seed `SERIES-INDEX`. */
export function dealOf(variant: Variant, series: string, index: number): Position {
  return dealFromSeed(variant, unwrap(parseSeed(`${series}-${index}`)));
}

/** The processor time of this process in milliseconds. Unlike the clock, it stands still while others run. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
