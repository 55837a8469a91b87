import { byProgress } from '@spinneret/engine';
import type { GameSummary, ReplyOf } from '@spinneret/protocol';

/** The games to show: every solo game, and of each race whose tables are on show, the featured racer or the leader. */
export function liveGames({ games, races }: ReplyOf<'GET /watch'>, featured: string | null): GameSummary[] {
  const leaders = races
    .filter(({ spectators }) => spectators === 'tables')
    .flatMap(({ players }) =>
      players
        .flatMap(({ game }) => (game?.status === 'playing' ? [game] : []))
        .toSorted(
          (one, other) =>
            Number(other.id === featured) - Number(one.id === featured) || byProgress(one.progress, other.progress),
        )
        .slice(0, 1),
    );
  return [...games, ...leaders];
}

/** The games that are live now, with those on show already kept in their places. */
export function keepPlaces(before: readonly GameSummary[], now: readonly GameSummary[]): GameSummary[] {
  const placeOf = ({ id }: GameSummary): number => {
    const place = before.findIndex((game) => game.id === id);
    return place < 0 ? before.length : place;
  };
  return now.toSorted((one, other) => placeOf(one) - placeOf(other));
}
