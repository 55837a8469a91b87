import { type Progress, byProgress, hasPlayed } from '@spinneret/engine';
import type { Challenge, ChallengeAttempt, GameSummary } from '@spinneret/protocol';
import { traitsOf } from '@spinneret/protocol/constants';
import type { Rival } from '../../game/rivals/rival.ts';
import { formatDuration, formatSpan, joinSentences, t } from '../../i18n/index.ts';

/** An imported game's moves have no times, so against one a win is judged by its score alone. */
export function isTimed(ghost: GameSummary): boolean {
  return traitsOf(ghost).playedHere;
}

/** Whole seconds, as they are shown. */
function secondsOf({ duration }: GameSummary): number {
  return Math.floor(duration / 1000);
}

/** As in a race: playing at all comes first, then a win, and the quicker of two wins. Below zero when `one` is ahead. */
function compare(one: GameSummary, other: GameSummary, timed: boolean): number {
  const bothWon = one.status === 'won' && other.status === 'won';
  const played = Number(hasPlayed(other)) - Number(hasPlayed(one));
  return (
    played || (bothWon && timed ? secondsOf(one) - secondsOf(other) : 0) || byProgress(one.progress, other.progress)
  );
}

function marginOf(ahead: GameSummary, behind: GameSummary, timed: boolean): string {
  const seconds = secondsOf(behind) - secondsOf(ahead);
  if (behind.status === 'won' && timed && seconds > 0) {
    return seconds < 60 ? formatSpan(seconds, 'second') : formatDuration(seconds * 1000);
  }
  const leadIn = (measure: keyof Progress): number => ahead.progress[measure] - behind.progress[measure];
  const measure = (['sets', 'turned'] as const).find((each) => leadIn(each) > 0) ?? 'score';
  return t(`challenge.margin.${measure}`, { lead: leadIn(measure) });
}

/** Who did better, and by how much. */
export function verdictOn(attempt: GameSummary, ghost: GameSummary, viewerId: string | undefined): string {
  const order = compare(attempt, ghost, isTimed(ghost));
  if (order === 0) return t('challenge.deadHeat');
  const [ahead, behind] = order < 0 ? [attempt, ghost] : [ghost, attempt];
  const [youAhead, youBehind] = [ahead, behind].map(({ player }) => player.id === viewerId);
  const againstSelf = ahead === attempt ? 'aheadOfGhost' : 'behindGhost';
  const names = { ahead: ahead.player.name, behind: behind.player.name };
  if (hasPlayed(ahead) && !hasPlayed(behind))
    return t('challenge.noMove', { you: String(youBehind), name: names.behind });
  return t('challenge.verdict', {
    ...names,
    sides: youAhead && youBehind ? againstSelf : youAhead ? 'youAhead' : youBehind ? 'youBehind' : 'other',
    margin: marginOf(ahead, behind, isTimed(ghost)),
  });
}

/** Between two people only a first try decides, so that both are told the same. */
export function outcomeOf(
  attempt: GameSummary,
  { ghost, attempts, own }: Challenge,
  viewerId: string | undefined,
): string {
  const isFirst = ({ player, firstTry }: ChallengeAttempt): boolean => firstTry && player.id === attempt.player.id;
  const first = [...own, ...attempts].find(isFirst);
  const practice = ghost.player.id === attempt.player.id || !traitsOf(ghost).byPerson;
  if (practice || first?.id === attempt.id) return verdictOn(attempt, ghost, viewerId);
  const verdict = first?.place ? verdictOn(first, ghost, viewerId) : '';
  return joinSentences([t('challenge.laterTry.verdict'), verdict && t('challenge.firstTry.verdict', { verdict })]);
}

/** The ghost and a page of the games against it, with the viewer's first try wherever that is. */
export function standingsOf({ ghost, attempts, own }: Challenge, viewerId: string | undefined): Rival[] {
  const elsewhere = own.filter(({ id, firstTry }) => firstTry && !attempts.some((listed) => listed.id === id));
  return [ghost, ...attempts, ...elsewhere].map((game) => ({
    game,
    you: game.player.id === viewerId,
    time: game === ghost && !isTimed(ghost) ? null : game.duration,
    place: game.place,
  }));
}
