import type { Game } from '@spinneret/engine';
import type { Review, Verdict } from '@spinneret/solver';
import { t } from '../../i18n/index.ts';
import { describePlay } from '../coach/advice.ts';

export interface Stretch {
  verdict: Verdict;
  from: number;
  to: number;
}

/** Joins neighbours that have the same verdict. */
export function stretchesOf(verdicts: readonly Verdict[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [seq, verdict] of verdicts.entries()) {
    const latest = stretches.at(-1);
    if (latest?.verdict === verdict) latest.to = seq;
    else stretches.push({ verdict, from: seq, to: seq });
  }
  return stretches;
}

/** What a review found, claiming no more than it proved. `games` holds the game at the deal and after each move. */
export function summarise({ verdicts, losingSeq }: Review, games: readonly Game[]): string {
  if (games.at(-1)?.status === 'won') {
    if (verdicts.includes('lost')) return t('replay.found.wonAfterLoss');
    return verdicts.includes('unknown') ? t('replay.found.won') : t('replay.found.wonThroughout');
  }
  if (losingSeq !== null) {
    const [before, play] = [games[losingSeq - 1], games[losingSeq]?.done?.play];
    if (before && play) return t('replay.found.losingMove', { move: losingSeq, play: describePlay(before, play) });
  }
  if (verdicts[0] === 'lost') return t('replay.found.hopeless');
  if (verdicts.at(-1) === 'winnable') return t('replay.found.stillWinnable');
  const until = verdicts.lastIndexOf('winnable');
  const lostBy = verdicts.at(-1) === 'lost' ? stretchesOf(verdicts).at(-1)?.from : undefined;
  if (lostBy === undefined) {
    return until < 0 ? t('replay.found.nothing') : t('replay.found.winnableUntil', { until });
  }
  return until < 0 ? t('replay.found.lostBy', { lostBy }) : t('replay.found.between', { until, lostBy });
}
