import type { GameOrigin } from './games.ts';

/** What a kind of game means. Code asks for a trait, and never compares a game's `origin`. */
export interface Traits {
  /** It may be ranked when it is made. */
  readonly ranks: boolean;
  /** Its moves were made at one of our tables, so it has times and counts in the player's statistics. */
  readonly playedHere: boolean;
  /** The server timed its moves, so its dates can prove something: a streak, or who copied whom. */
  readonly witnessed: boolean;
  readonly byPerson: boolean;
  /** It was begun as a game of a daily. */
  readonly daily: boolean;
  /** It is played on a contest's page and by that contest's clock. It cannot be restarted, only undone. */
  readonly contest: boolean;
  /** Others compare themselves with this very game, so giving it up costs more than a loss. */
  readonly compared: boolean;
  /** The list of games to watch shows it by itself. */
  readonly listed: boolean;
  /** It is played beside the ghost of an earlier game, and its result reaches that game's player. */
  readonly ghost: boolean;
  /** The clock that its player sees stops during a pause. */
  readonly pauses: boolean;
  /** Its end shows the results of its day. */
  readonly dailyResult: boolean;
  /** It is played on the deal of a club's round. */
  readonly round: boolean;
  /** What another game on its deal is. An imported position stays one, since it may be anything but a fair deal. */
  readonly copiedAs: GameOrigin;
}

const PRACTICE: Traits = {
  ranks: false,
  playedHere: true,
  witnessed: true,
  byPerson: true,
  daily: false,
  contest: false,
  compared: false,
  listed: true,
  ghost: false,
  pauses: true,
  dailyResult: false,
  round: false,
  copiedAs: 'copy',
};

/** What a restart or a carried-on game keeps of the kind that it came from. */
const INHERITED: Readonly<Partial<Record<GameOrigin, Partial<Traits>>>> = {
  daily: { dailyResult: true },
  challenge: { ghost: true, pauses: false },
  round: { round: true, pauses: false },
};

const TRAITS: Readonly<Record<GameOrigin, Traits>> = {
  new: { ...PRACTICE, ranks: true },
  seed: PRACTICE,
  copy: PRACTICE,
  import: { ...PRACTICE, playedHere: false, witnessed: false, listed: false, copiedAs: 'import' },
  daily: { ...PRACTICE, ...INHERITED.daily, ranks: true, daily: true, compared: true },
  race: { ...PRACTICE, contest: true, compared: true, listed: false, pauses: false },
  challenge: { ...PRACTICE, ...INHERITED.challenge, compared: true },
  bot: { ...PRACTICE, byPerson: false },
  offline: { ...PRACTICE, witnessed: false, listed: false },
  round: { ...PRACTICE, ...INHERITED.round, ranks: true, compared: true, listed: false },
};

/** A page may be older than its server, so a kind that it does not know counts as practice. */
export function traitsOf(game: { origin: string; cameFrom?: string | null }): Traits {
  return { ...(TRAITS[game.origin as GameOrigin] ?? PRACTICE), ...INHERITED[game.cameFrom as GameOrigin] };
}

/** The origins that pass a test, for a query. */
export function originsWhere(test: (traits: Traits) => boolean): GameOrigin[] {
  return (Object.keys(TRAITS) as GameOrigin[]).filter((origin) => test(TRAITS[origin]));
}

/**
 * What to call a game that is not `playedHere`. An imported record's moves all arrive at once, so it ends in no time.
 * Any other is practice, from a position or from moves that may be someone else's.
 */
export function importKindOf(game: { origin: string; status: string; duration: number }): 'record' | 'practice' | null {
  if (traitsOf(game).playedHere) return null;
  return game.status !== 'playing' && game.duration === 0 ? 'record' : 'practice';
}
