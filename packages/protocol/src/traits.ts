import type { GameOrigin } from './games.ts';

/** What a kind of game means. Code asks for a trait, and never compares a game's `origin`. */
export interface Traits {
  /** It may be ranked when it is made. */
  readonly ranks: boolean;
  /** Its moves were made here, so its times are real and it counts in the player's statistics. */
  readonly playedHere: boolean;
  readonly byPerson: boolean;
  /** It was begun as a game of a daily. */
  readonly daily: boolean;
  /** It is played on a contest's page and by that contest's clock. It cannot be restarted, only undone. */
  readonly contest: boolean;
  /** Others compare themselves with this very game, so giving it up costs more than a loss. */
  readonly compared: boolean;
  /** The list of games to watch shows it by itself. */
  readonly listed: boolean;
  /** What another game on its deal is. An imported position stays one, since it may be anything but a fair deal. */
  readonly copiedAs: GameOrigin;
}

const PRACTICE: Traits = {
  ranks: false,
  playedHere: true,
  byPerson: true,
  daily: false,
  contest: false,
  compared: false,
  listed: true,
  copiedAs: 'copy',
};

const TRAITS: Readonly<Record<GameOrigin, Traits>> = {
  new: { ...PRACTICE, ranks: true },
  seed: PRACTICE,
  copy: PRACTICE,
  import: { ...PRACTICE, playedHere: false, listed: false, copiedAs: 'import' },
  daily: { ...PRACTICE, ranks: true, daily: true, compared: true },
  race: { ...PRACTICE, contest: true, compared: true, listed: false },
  challenge: { ...PRACTICE, compared: true },
  bot: { ...PRACTICE, byPerson: false },
};

/** A page may be older than its server, so a kind that it does not know counts as practice. */
export function traitsOf({ origin }: { origin: string }): Traits {
  return TRAITS[origin as GameOrigin] ?? PRACTICE;
}

/** The origins that pass a test, for a query. */
export function originsWhere(test: (traits: Traits) => boolean): GameOrigin[] {
  return (Object.keys(TRAITS) as GameOrigin[]).filter((origin) => test(TRAITS[origin]));
}
