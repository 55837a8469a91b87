import { byProgress } from '@spinneret/engine';
import type { GameSummary } from '@spinneret/protocol';
import { type Rival } from '../../game/rivals/rival.ts';
import { formatDuration } from '../../i18n/index.ts';
import { plural } from '../../ui/format.ts';

/** An imported game's moves have no times, so against one a win is judged by its score alone. */
export function isTimed(ghost: GameSummary): boolean {
  return ghost.origin !== 'import';
}

/** Whole seconds, as they are shown. */
function secondsOf({ duration }: GameSummary): number {
  return Math.floor(duration / 1000);
}

/** As in a race: a win comes first, and the quicker of two wins. Below zero when `one` is ahead. */
function compare(one: GameSummary, other: GameSummary, timed: boolean): number {
  const bothWon = one.status === 'won' && other.status === 'won';
  return (bothWon && timed ? secondsOf(one) - secondsOf(other) : 0) || byProgress(one.progress, other.progress);
}

function marginOf(ahead: GameSummary, behind: GameSummary, timed: boolean): string {
  const seconds = secondsOf(behind) - secondsOf(ahead);
  if (behind.status === 'won' && timed && seconds > 0) {
    return seconds < 60 ? plural(seconds, 'second') : formatDuration(seconds * 1000);
  }
  const lead = (key: 'sets' | 'turned' | 'score'): number => ahead.progress[key] - behind.progress[key];
  if (lead('sets') > 0) return plural(lead('sets'), 'set');
  return lead('turned') > 0 ? plural(lead('turned'), 'turned card') : plural(lead('score'), 'point');
}

/** Who did better, and by how much. */
export function verdictOn(attempt: GameSummary, ghost: GameSummary, viewerId: string | undefined): string {
  const order = compare(attempt, ghost, isTimed(ghost));
  if (order === 0) return 'A dead heat.';
  const [ahead, behind] = order < 0 ? [attempt, ghost] : [ghost, attempt];
  const named = (game: GameSummary, you: string, yourGhost: string): string => {
    if (game.player.id !== viewerId) return game.player.name;
    return game === ghost && attempt.player.id === viewerId ? yourGhost : you;
  };
  const margin = marginOf(ahead, behind, isTimed(ghost));
  return `${named(ahead, 'You', 'Your ghost')} beat ${named(behind, 'you', 'your ghost')} by ${margin}.`;
}

/** The ghost and the games against it, with places for those that have ended. Equals share a place. */
export function standingsOf(
  ghost: GameSummary,
  attempts: readonly GameSummary[],
  viewerId: string | undefined,
): Rival[] {
  const ended = [ghost, ...attempts].filter(({ status }) => status !== 'playing');
  return [ghost, ...attempts].map((game) => ({
    game,
    you: game.player.id === viewerId,
    time: game === ghost && !isTimed(ghost) ? null : game.duration,
    place: ended.includes(game) ? 1 + ended.filter((other) => compare(other, game, isTimed(ghost)) < 0).length : null,
  }));
}
