import type { Race, RaceSettings, Racer } from '@spinneret/protocol';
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

/** The rules, after the title if there is one. */
export function describeRace(race: Race): string {
  return race.title ? t('rival.titled', { title: race.title, rules: describeRules(race) }) : describeRules(race);
}

/** "Ann, Bob and Cy", or "Ann, Bob, Cy and 47 others". The racers given may be only the first of the total. */
export function namesOf(racers: readonly Pick<Racer, 'player'>[], most = 4, total = racers.length): string {
  const names = racers.map(({ player }) => player.name);
  if (total <= most) return formatList(names);
  const named = names.slice(0, most - 1);
  return formatList([...named, t('rival.others', { count: total - named.length })]);
}

/** A match that ends level gives both the first place. */
export function isDrawn(racers: readonly { place?: number | null }[]): boolean {
  return racers.filter(({ place }) => place === 1).length > 1;
}

/** The headline of a race that has been decided. */
export function describeOutcome({ status }: Pick<Race, 'status'>, rivals: readonly Rival[]): string | undefined {
  if (isDrawn(rivals)) return t('rival.drawn');
  const winner = rivals.find(({ place }) => place === 1);
  if (!winner) return status === 'finished' ? t('rival.noWinner') : undefined;
  return winner.you ? t('rival.winnerYou') : t('rival.winner', { name: winner.game.player.name });
}
