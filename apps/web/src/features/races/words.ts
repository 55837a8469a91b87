import type { Racer } from '@spinneret/protocol';
import { CROWD, type Rival } from '../../game/rivals/rival.ts';
import { t } from '../../i18n/index.ts';

interface News {
  text: string;
  /** Worth showing, and not only speaking. */
  major: boolean;
}

function newsOfOne(earlier: Rival, { game, place }: Rival): News | undefined {
  const { name } = game.player;
  if (game.status === 'won') {
    if (!place || earlier.place) return undefined;
    const text = place === 1 ? t('race.news.won', { name }) : t('race.news.finished', { name, place });
    return { text, major: true };
  }
  if (game.status === 'resigned' && earlier.game.status === 'playing') {
    return { text: t('race.news.resigned', { name }), major: true };
  }
  const { sets } = game.progress;
  return sets > earlier.game.progress.sets ? { text: t('race.news.sets', { name, sets }), major: false } : undefined;
}

/** What is worth telling about the others since the last look. Of a crowd, that is only its winner. */
export function newsOf(before: readonly Rival[], now: readonly Rival[]): News[] {
  return now.flatMap((rival) => {
    const earlier = before.find(({ game }) => game.id === rival.game.id);
    const ofNote = !rival.you && (now.length <= CROWD || rival.place === 1);
    return (ofNote && earlier && newsOfOne(earlier, rival)) || [];
  });
}

/** Who has come to a lobby or left it. */
export function describeArrivals(before: Racer[], now: Racer[]): string {
  const only = (some: Racer[], others: Racer[]): string[] =>
    some
      .filter(({ player }) => !others.some((other) => other.player.id === player.id))
      .map(({ player }) => player.name);
  return [
    ...only(now, before).map((name) => t('race.news.joined', { name })),
    ...only(before, now).map((name) => t('race.news.left', { name })),
  ].join(' ');
}
