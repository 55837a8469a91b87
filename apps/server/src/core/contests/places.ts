import { byProgress } from '@spinneret/engine';
import { type Topic, traitsOf } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import type { Game as GameRow } from '../../platform/database/generated/client.ts';
import { resultOf } from '../games/endings.ts';

/** Equals are parted by who got there first. */
function byPlace(one: GameRow, other: GameRow): number {
  const reached = (game: GameRow): number => (game.lastActionAt ?? game.beganAt).getTime();
  return byProgress(one, other) || reached(one) - reached(other);
}

/** Gives a winner the next place at once, and places the rest when the last game ends, which finishes the contest. */
export async function givePlaces(transaction: Transaction, ended: GameRow[]): Promise<Topic[]> {
  const dealId = ended.find((game) => traitsOf(game).contest)?.dealId;
  if (!dealId) return [];
  const { id, entrants } = await transaction.contest.findUniqueOrThrow({
    where: { dealId },
    include: { entrants: { include: { game: true }, orderBy: { seat: 'asc' } } },
  });
  const unplaced = entrants.flatMap(({ game, place }) => (game && place === null ? [game] : []));
  const finished = unplaced.every(({ status }) => status !== 'playing');
  const placed = finished ? unplaced.toSorted(byPlace) : unplaced.filter(({ status }) => status === 'won');
  let place = entrants.length - unplaced.length;
  for (const game of placed) await transaction.entrant.update({ where: { gameId: game.id }, data: { place: ++place } });
  if (finished) {
    const finishedAt = new Date(Math.max(...ended.map((game) => resultOf(game).endedAt.getTime())));
    await transaction.contest.update({ where: { id }, data: { finishedAt } });
  }
  return [`race:${id}`];
}
