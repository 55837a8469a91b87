import type { SeenEntry } from '@spinneret/engine';

const LONGEST_THOUGHT = 60_000;
const GAMES_KEPT = 20;

/** How one game's clock stands in this browser. */
export interface Reading {
  readonly gameId: string;
  readonly elapsed: number;
  /** The last action that it has counted, and how it stood then. */
  readonly seq: number;
  readonly elapsedAtAction: number;
}

/** The first release stored a single reading, with no action. */
function readingsIn(stored: unknown): Partial<Reading>[] {
  return [stored ?? []].flat().map((each) => Object(each) as Partial<Reading>);
}

export function readingOf(stored: unknown, gameId: string, savedSeq: number): Reading {
  const kept = readingsIn(stored).find((each) => each.gameId === gameId);
  if (typeof kept?.elapsed !== 'number') return { gameId, elapsed: 0, seq: 0, elapsedAtAction: 0 };
  const { elapsed, seq = savedSeq, elapsedAtAction = elapsed } = kept;
  return { gameId, elapsed, seq, elapsedAtAction };
}

/** What to store: this reading, and those of the games played before it. */
export function withReading(stored: unknown, reading: Reading): Partial<Reading>[] {
  return [reading, ...readingsIn(stored).filter(({ gameId }) => gameId !== reading.gameId)].slice(0, GAMES_KEPT);
}

/** Actions that the clock saw made have been counted. Those made elsewhere take their logged time, less long breaks. */
export function withActions(reading: Reading, entries: readonly SeenEntry[], seq: number, running: boolean): Reading {
  if (seq === reading.seq) return reading;
  const unseen = entries.slice(reading.seq);
  const seenLive = unseen.length === 0 || (running && unseen.length === 1);
  const gaps = unseen.map(({ at }, index) => at - (entries[reading.seq + index - 1]?.at ?? at));
  const logged = gaps.reduce((sum, gap) => sum + Math.min(LONGEST_THOUGHT, gap), reading.elapsedAtAction);
  const elapsed = seenLive ? reading.elapsed : logged;
  return { ...reading, elapsed, seq, elapsedAtAction: elapsed };
}
