import type { Topic } from '@spinneret/protocol';
import type { Game as GameRow } from '../../platform/database/generated/client.ts';
import { resultOf } from '../games/endings.ts';
import type { EndingHook } from '../games/policy.ts';

/** Sets, then cards turned, then score. Equals are parted by who got there first. */
function byProgress(a: GameRow, b: GameRow): number {
  const reached = (game: GameRow): number => (game.lastActionAt ?? game.beganAt).getTime();
  return b.sets - a.sets || b.turned - a.turned || b.score - a.score || reached(a) - reached(b);
}

/** Gives a winner the next place at once, and places the rest when the last game ends, which finishes the race. */
export function placesHook(changed: (topic: Topic) => void): EndingHook {
  return async (transaction, ended) => {
    const dealId = ended.find(({ origin }) => origin === 'race')?.dealId;
    if (!dealId) return undefined;
    const { id: raceId, racers } = await transaction.race.findUniqueOrThrow({
      where: { dealId },
      include: { racers: { include: { game: true }, orderBy: { seat: 'asc' } } },
    });
    const unplaced = racers.flatMap(({ game, place }) => (game && place === null ? [game] : []));
    const finished = unplaced.every(({ status }) => status !== 'playing');
    const placed = finished ? unplaced.toSorted(byProgress) : unplaced.filter(({ status }) => status === 'won');
    let place = racers.length - unplaced.length;
    for (const { id } of placed) await transaction.racer.update({ where: { gameId: id }, data: { place: ++place } });
    if (finished) {
      const finishedAt = new Date(Math.max(...ended.map((game) => resultOf(game).endedAt.getTime())));
      await transaction.race.update({ where: { id: raceId }, data: { finishedAt } });
    }
    return () => changed(`race:${raceId}`);
  };
}
