import type { Game } from '@spinneret/engine';
import type { Review, Verdict } from '@spinneret/solver';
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

/** What a review found, claiming no more than it proved. `games` holds the game at each `seq`. */
export function summarise({ verdicts, losingSeq }: Review, games: readonly Game[]): string {
  if (games.at(-1)?.status === 'won') {
    if (verdicts.includes('lost')) return 'Won, after undoing out of a lost position.';
    return verdicts.includes('unknown') ? 'Won.' : 'Won, and winnable at every move.';
  }
  if (losingSeq !== null) {
    const [before, play] = [games[losingSeq - 1], games[losingSeq]?.done?.play];
    if (before && play) return `Move ${losingSeq} lost the game. ${describePlay(before.table, play)}.`;
  }
  if (verdicts[0] === 'lost') return 'This deal could not be won.';
  if (verdicts.at(-1) === 'winnable') return 'It could still be won when it ended.';
  const winnable = verdicts.lastIndexOf('winnable');
  const lostBy = verdicts.at(-1) === 'lost' ? stretchesOf(verdicts).at(-1)?.from : undefined;
  const known = winnable > 0 ? `Still winnable after move ${winnable}` : 'Winnable at the start';
  if (lostBy === undefined) {
    return winnable < 0 ? 'The solver could not tell whether it could be won.' : `${known}; unknown from there.`;
  }
  return winnable < 0 ? `Lost by move ${lostBy}; unknown before that.` : `${known}, and lost by move ${lostBy}.`;
}
