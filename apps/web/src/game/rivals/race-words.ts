import type { Race, RaceSettings } from '@spinneret/protocol';
import { formatList, formatSpan, t, variantName } from '../../i18n/index.ts';
import type { Rival } from './rival.ts';

export function describeLimit(seconds: number): string {
  if (seconds % 3600 === 0) return formatSpan(seconds / 3600, 'hour');
  return seconds % 60 === 0 ? formatSpan(seconds / 60, 'minute') : formatSpan(seconds, 'second');
}

export function describeRules({ variant, timeLimit, undoAllowed, hintsAllowed }: RaceSettings): string {
  const values = { game: variantName(variant), limit: describeLimit(timeLimit) };
  if (!hintsAllowed) return t(undoAllowed ? 'rival.termsNoHints' : 'rival.termsNoHelp', values);
  return t(undoAllowed ? 'rival.terms' : 'rival.termsNoUndo', values);
}

/** "Ann, Bob and Cy", or "Ann, Bob, Cy and 47 others". */
export function namesOf(racers: readonly Pick<Race['players'][number], 'player'>[], most = 4): string {
  const names = racers.map(({ player }) => player.name);
  if (names.length <= most) return formatList(names);
  return formatList([...names.slice(0, most - 1), t('rival.others', { count: names.length - most + 1 })]);
}

/** The headline of a race that has been decided. */
export function describeOutcome({ status }: Pick<Race, 'status'>, rivals: readonly Rival[]): string | undefined {
  const winner = rivals.find(({ place }) => place === 1);
  if (!winner) return status === 'finished' ? t('rival.noWinner') : undefined;
  return winner.you ? t('rival.winnerYou') : t('rival.winner', { name: winner.game.player.name });
}
