import type { Race, RaceSettings } from '@spinneret/protocol';
import type { Rival } from '../../game/rivals/rival.ts';
import { ordinal, variantName } from '../../i18n/index.ts';
import { plural } from '../../ui/format.ts';

export function describeLimit(seconds: number): string {
  if (seconds % 3600 === 0) return plural(seconds / 3600, 'hour');
  return seconds % 60 === 0 ? plural(seconds / 60, 'minute') : plural(seconds, 'second');
}

export function describeTerms({ variant, timeLimit, undoAllowed }: RaceSettings): string {
  return `${variantName(variant)} · ${describeLimit(timeLimit)} · ${undoAllowed ? 'undo allowed' : 'no undo'}`;
}

/** The headline of a race that has a winner. */
export function describeWinner(rivals: readonly Rival[]): string | undefined {
  const winner = rivals.find(({ place }) => place === 1);
  return winner && (winner.you ? 'You take the race' : `${winner.game.player.name} takes the race`);
}

/** What is worth telling about the others since the last look. An ending is `major`; a set is not. */
export function newsOf(before: readonly Rival[], now: readonly Rival[]): { text: string; major: boolean }[] {
  return now.flatMap(({ game, place, you }) => {
    const earlier = before.find((rival) => rival.game.id === game.id);
    const { name } = game.player;
    if (you || !earlier) return [];
    if (game.status === 'won') {
      if (!place || earlier.place) return [];
      return {
        text: place === 1 ? `${name} has won the race.` : `${name} has finished ${ordinal(place)}.`,
        major: true,
      };
    }
    if (game.status === 'resigned' && earlier.game.status === 'playing') {
      return { text: `${name} has resigned.`, major: true };
    }
    const { sets } = game.progress;
    return sets > earlier.game.progress.sets ? { text: `${name} has ${plural(sets, 'set')}.`, major: false } : [];
  });
}

/** Who has come to a lobby or left it. */
export function comingsOf(before: Race['players'], now: Race['players']): string {
  const only = (some: Race['players'], others: Race['players']): string[] =>
    some
      .filter(({ player }) => !others.some((other) => other.player.id === player.id))
      .map(({ player }) => player.name);
  return [
    ...only(now, before).map((name) => `${name} has joined.`),
    ...only(before, now).map((name) => `${name} has left.`),
  ].join(' ');
}
