import { type Progress, SET_LENGTH, VARIANTS, byProgress, isNoUndoWin } from '@spinneret/engine';
import type { GameSummary } from '@spinneret/protocol';
import { formatDuration, ordinal } from '../../i18n/index.ts';
import { plural } from '../../ui/format.ts';

/** One side of a race or a challenge, as it stands. */
export interface Rival {
  readonly game: GameSummary;
  readonly you: boolean;
  readonly place: number | null;
  /** Milliseconds to the last action, by the clock of the contest, if that is known. */
  readonly time: number | null;
  readonly away?: boolean;
}

export function setsToWin({ variant }: Pick<GameSummary, 'variant'>): number {
  return VARIANTS[variant].suits.length;
}

/** From 0 to 100: the cards turned and the cards collected, of all that must be. Sets alone would long stay at 0. */
export function percentDone({ sets, turned, hidden }: Progress, allSets: number): number {
  return Math.floor((100 * (turned + SET_LENGTH * sets)) / (turned + hidden + SET_LENGTH * allSets));
}

/** Those who have a place, and then the rest as they would be placed now. */
export function inOrder(rivals: readonly Rival[]): Rival[] {
  const last = Number.MAX_SAFE_INTEGER;
  return rivals.toSorted(
    (one, other) => (one.place ?? last) - (other.place ?? last) || byProgress(one.game.progress, other.game.progress),
  );
}

export function describeStatus({ game, time, away }: Pick<Rival, 'game' | 'time' | 'away'>): string {
  if (game.status === 'won') return time ? `Won in ${formatDuration(time)}` : 'Won';
  return { playing: away ? 'Away' : 'Playing', resigned: 'Resigned', expired: 'Out of time' }[game.status];
}

export function describeProgress(game: GameSummary): string {
  const { sets, turned, hidden, score } = game.progress;
  if (game.status === 'won') return `score ${score}, ${isNoUndoWin(game) ? 'no undo' : plural(game.undos, 'undo')}`;
  const cards = turned + hidden > 0 ? `${turned} turned, ` : '';
  return `${sets} of ${setsToWin(game)} sets, ${cards}score ${score}`;
}

export function nameOf({ you, game }: Rival): string {
  return you ? 'You' : game.player.name;
}

export function describeRival(rival: Rival): string {
  const place = rival.place ? `${ordinal(rival.place)} place. ` : '';
  return `${nameOf(rival)}: ${place}${describeStatus(rival)}, ${describeProgress(rival.game)}.`;
}

/** "Won with 1142 in 8:12", or "5 of 8 sets". */
export function describeResult({ status, score, duration, progress, variant }: GameSummary): string {
  if (status === 'won') return `Won with ${score} in ${formatDuration(duration)}`;
  return `${progress.sets} of ${plural(setsToWin({ variant }), 'set')}`;
}
