import { DIFFICULTIES, VARIANT_IDS } from '@spinneret/engine';

/** The values that each setting may take. The first is its default. */
export const OPTIONS = {
  theme: ['system', 'light', 'dark'],
  felt: ['green', 'blue', 'wine', 'slate'],
  back: ['blue', 'red', 'plum', 'ink'],
  largePrint: [false, true],
  fourColours: [false, true],
  leftHanded: [false, true],
  dimCards: [true, false],
  oneTap: [false, true],
  showClock: [true, false],
  showScore: [true, false],
  /** The chance to win, during play. A game in which hints matter still asks first. */
  showChance: [false, true],
  sound: [true, false],
  /** The game last chosen. */
  variant: VARIANT_IDS,
  winnable: [true, false],
  difficulty: ['none', ...DIFFICULTIES],
  undoAllowed: [true, false],
  /** Whose results the boards show. */
  among: ['people', 'unaided', 'everyone'],
  guided: [false, true],
  /** The lessons that have been finished. */
  learntMoving: [false, true],
  learntRuns: [false, true],
  learntTurning: [false, true],
  learntStock: [false, true],
  learntEmpty: [false, true],
  learntSet: [false, true],
  learntSuits: [false, true],
  learntTidying: [false, true],
} as const;

export type Settings = { -readonly [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name][number] };

/** Keeps what is valid in stored settings, which may come from another release. */
export function parseSettings(stored: unknown): Settings {
  const given = Object(stored) as Record<string, unknown>;
  const entries = Object.entries(OPTIONS).map(([name, values]: [string, readonly unknown[]]) => [
    name,
    values.includes(given[name]) ? given[name] : values[0],
  ]);
  return Object.fromEntries(entries) as Settings;
}
