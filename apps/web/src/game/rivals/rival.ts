import { type Progress, SET_LENGTH, VARIANTS, byProgress, hasPlayed } from '@spinneret/engine';
import type { GameSummary } from '@spinneret/protocol';
import { importKindOf } from '@spinneret/protocol/constants';
import { formatDuration, t } from '../../i18n/index.ts';

/** With more rivals than this, a page shows and tells of only some. */
export const CROWD = 8;

const UNPLACED = Number.MAX_SAFE_INTEGER;

/** One side of a race or a challenge, as it stands. */
export interface Rival {
  readonly game: GameSummary;
  readonly you: boolean;
  readonly place: number | null;
  /** Milliseconds to the last action, by the clock of the contest, if that is known. */
  readonly time: number | null;
  /** Where they stand, if only some of a large race's rivals are at hand. */
  readonly rank?: number;
  readonly away?: boolean;
  /** Says more of an ended game than its status does. */
  readonly ending?: 'left' | 'stopped' | 'unplayed';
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
  return rivals.toSorted(
    (one, other) =>
      (one.rank ?? 0) - (other.rank ?? 0) ||
      (one.place ?? UNPLACED) - (other.place ?? UNPLACED) ||
      Number(hasPlayed(other.game)) - Number(hasPlayed(one.game)) ||
      byProgress(one.game.progress, other.game.progress),
  );
}

/** The same, each with their rank, and whether some before them are left out. */
export function withRanks(rivals: readonly Rival[]): { rival: Rival; rank: number; afterGap: boolean }[] {
  return inOrder(rivals).map((rival, index, all) => {
    const rank = rival.rank ?? index + 1;
    return { rival, rank, afterGap: rank > (all[index - 1]?.rank ?? rank) + 1 };
  });
}

/** As many as fit, in order, each with their rank: you, the leader, and then those nearest to you, ahead first. */
export function aroundYou(rivals: readonly Rival[], count: number): { rival: Rival; rank: number }[] {
  const ranked = withRanks(rivals);
  const own = ranked.find(({ rival }) => rival.you)?.rank ?? 1;
  const distance = ({ rank }: { rank: number }): number => (rank === 1 ? 0 : Math.abs(rank - own));
  const nearest = ranked.toSorted((one, other) => distance(one) - distance(other)).slice(0, count);
  return ranked.filter((each) => nearest.includes(each));
}

export function describeStatus({ game, time, away, ending }: Pick<Rival, 'game' | 'time' | 'away' | 'ending'>): string {
  if (game.status === 'won' && time) return t('rival.status.wonIn', { time: formatDuration(time) });
  return t(`rival.status.${ending ?? (away && game.status === 'playing' ? 'away' : game.status)}`);
}

export function describeProgress(game: GameSummary): string {
  const { sets, turned, hidden, score } = game.progress;
  const all = setsToWin(game);
  if (game.status === 'won') return t('rival.progress.won', { score, undos: game.undos });
  return turned + hidden > 0
    ? t('rival.progress.turned', { sets, all, turned, score })
    : t('rival.progress.open', { sets, all, score });
}

export function nameOf({ you, game }: Rival): string {
  return you ? t('rival.you') : game.player.name;
}

export function describeRival(rival: Rival): string {
  const values = { name: nameOf(rival), status: describeStatus(rival), progress: describeProgress(rival.game) };
  return rival.place ? t('rival.describedPlaced', { ...values, place: rival.place }) : t('rival.described', values);
}

/** "Won with 1,142 in 8:12", or "5 of 8 sets". */
export function describeResult(game: GameSummary): string {
  const { status, score, duration, progress } = game;
  if (status !== 'won') return t('rival.result.sets', { sets: progress.sets, all: setsToWin(game) });
  const imported = importKindOf(game);
  return imported
    ? t(`rival.result.${imported}`, { score })
    : t('rival.result.won', { score, time: formatDuration(duration) });
}
