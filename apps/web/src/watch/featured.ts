import type { GameSummary, ReplyOf } from '@spinneret/protocol';
import { byProgress } from '../rivals/rival.ts';

/** The games to show as tables: every solo game, and the leader of each race whose tables are on show. */
export function liveGames({ games, races }: ReplyOf<'GET /watch'>): GameSummary[] {
  const leaders = races
    .filter(({ spectators }) => spectators === 'tables')
    .flatMap(({ players }) =>
      players
        .flatMap(({ game }) => (game?.status === 'playing' ? [game] : []))
        .toSorted(byProgress)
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
